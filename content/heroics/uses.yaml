- kind: use
  id: advantage
  name: {en: Borrowed advantage, fr: Avantage emprunté}
  lasts: end-of-next-turn
  effect:
    en: Gain an advantage that the hero lacks.
    fr: Obtenir un avantage que le héros n’a pas.
  description:
    en: >-
      The hero gains an advantage that they lack, until their next turn ends. They must meet all its prerequisites,
      and it cannot be a fortune advantage.
    fr: >-
      Le héros profite d’un avantage qui lui manque, jusqu’au terme de son prochain tour. Il doit en remplir
      toutes les conditions, et les avantages de fortune sont exclus.

- kind: use
  id: dramatic-edit
  name: {en: Dramatic edit, fr: Retouche dramatique}
  lasts: for-good
  effect:
    en: Add a detail to the scene, or change one.
    fr: Ajouter un détail à la scène, ou en changer un.
  description:
    en: >-
      The player adds a detail to the scene, or changes one: an awning happens to hang below the window. Any detail
      will do, within two limits. It cannot contradict what the GM has established, and it cannot undo what an action
      has done, such as damage taken or the effect of a power.
    fr: >-
      Le joueur glisse un détail dans la scène, ou en change un : un auvent pend justement sous la fenêtre. Tout
      détail convient, à deux réserves près. Il ne peut démentir ce que le MJ a posé, ni revenir sur le résultat d’une
      action, comme une blessure reçue ou l’effet d’un pouvoir.

- kind: use
  id: counter
  name: {en: Counter, fr: Contre}
  lasts: instant
  moment: targeted
  effect:
    en: Try to counter an effect, as a reaction.
    fr: Tenter de contrer un effet, en réaction.
  description:
    en: >-
      The hero tries to counter an effect aimed at them, there and then. The point buys the attempt, not its success,
      and the GM says what to roll.
    fr: >-
      Le héros tente de contrer, sur-le-champ, un effet qui le vise. Le point paie la tentative, non sa réussite, et le
      MJ indique le jet à faire.

- kind: use
  id: inspiration
  name: {en: Inspiration, fr: Inspiration}
  lasts: instant
  effect:
    en: Get a hint from the GM.
    fr: Recevoir un indice du MJ.
  description:
    en: >-
      Something about the present situation suddenly makes sense to the hero. The GM chooses what, but must make it
      worth the point.
    fr: >-
      Quelque chose, dans la situation, s’éclaire soudain pour le héros. Le MJ choisit quoi, mais l’indice doit valoir
      le point dépensé.

- kind: use
  id: second-chance
  name: {en: Reroll, fr: Relance}
  lasts: one-roll
  moment: rolled
  own_rule: true
  effect:
    en: Roll a d20 again, and keep the better result.
    fr: Relancer un d20 et garder le meilleur résultat.
  description:
    en: >-
      Roll a d20 again and keep the better result. The [[reroll|new die]] gains +{{ lookup("reroll-bonus", 1).bonus }}
      if it falls in its lower half, so it is never bad. The player must decide before the GM says how the action
      turned out.
    fr: >-
      Relancez un d20 et gardez le meilleur résultat. Le [[reroll|nouveau dé]] reçoit
      +{{ lookup("reroll-bonus", 1).bonus }} s’il tombe dans sa moitié basse : il n’est donc jamais mauvais. Le joueur
      doit se décider avant de connaître le verdict du MJ.

- kind: use
  id: recovery
  name: {en: Recovery, fr: Récupération}
  lasts: instant
  own_rule: true
  effect:
    en: Stop being dazed, stunned or fatigued.
    fr: Cesser d’être hébété, étourdi ou fatigué.
  description:
    en: >-
      With no action spent, the hero stops being [[dazed|dazed]], [[stunned|stunned]] or [[fatigued|fatigued]]. An
      [[exhausted|exhausted]] hero only [[recover|recovers]] as far as fatigued, and needs a second point to be
      [[fresh|fresh]] again.
    fr: >-
      Sans y consacrer d’action, le héros cesse d’être [[dazed|hébété]], [[stunned|étourdi]] ou [[fatigued|fatigué]].
      [[exhausted|Épuisé]], il ne [[recover|remonte]] qu’à l’état fatigué, et il lui faut un second point pour être
      [[fresh|dispos]].
