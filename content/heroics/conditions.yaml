- kind: condition
  id: fresh
  name: {en: Fresh, fr: Dispos}
  after_effort: fatigued
  description:
    en: The hero’s normal state, with no fatigue.
    fr: L’état normal du héros, sans aucune fatigue.

- kind: condition
  id: fatigued
  name: {en: Fatigued, fr: Fatigué}
  after_effort: exhausted
  after_recovery: fresh
  hindrance: -2
  description:
    en: >-
      The first step of fatigue, which one hero point removes. Unless the GM decides otherwise, it gives
      {{ hindrance }} on every d20 until the hero rests[[kind/condition#hindrance]].
    fr: >-
      Le premier cran de fatigue, qu’un point de héros efface. Sauf avis contraire du MJ, il vaut
      {{ hindrance }} à chaque d20 jusqu’à ce que le héros se repose[[kind/condition#hindrance]].

- kind: condition
  id: exhausted
  name: {en: Exhausted, fr: Épuisé}
  after_effort: incapacitated
  after_recovery: fatigued
  hindrance: -5
  description:
    en: >-
      The second step of fatigue, which takes two hero points to remove. One more effort is possible, and will put the
      hero out of action. Unless the GM decides otherwise, it gives {{ hindrance }} on every
      d20[[kind/condition#hindrance]].
    fr: >-
      Le deuxième cran de fatigue, qui demande deux points de héros pour disparaître. Un dernier effort reste
      possible, qui mettra le héros hors de combat. Sauf avis contraire du MJ, il vaut {{ hindrance }} à chaque
      d20[[kind/condition#hindrance]].

- kind: condition
  id: incapacitated
  name: {en: Incapacitated, fr: Hors de combat}
  short_by: 10
  stops_actions: true
  description:
    en: >-
      The end of the road for an exhausted hero who makes another effort. No effort is possible
      now[[extra-effort#incapacitated]], and no hero point helps. The GM decides when they come round.
    fr: >-
      Le sort du héros épuisé qui a forcé une fois de trop. Plus aucun effort n’est
      possible[[extra-effort#incapacitated]], et les points de héros n’y font rien. Le MJ décide quand il se relève.

- kind: condition
  id: dazed
  name: {en: Dazed, fr: Hébété}
  short_by: 1
  after_recovery: fresh
  hindrance: -2
  description:
    en: >-
      One hero point ends this condition. Unless the GM decides otherwise, it gives {{ hindrance }} on every d20, and
      wears off at the end of the hero’s next turn[[kind/condition#hindrance]].
    fr: >-
      Un point de héros met fin à cet état. Sauf avis contraire du MJ, il vaut {{ hindrance }} à chaque d20, et se
      dissipe au terme du prochain tour du héros[[kind/condition#hindrance]].

- kind: condition
  id: stunned
  name: {en: Stunned, fr: Étourdi}
  short_by: 5
  stops_actions: true
  after_recovery: fresh
  description:
    en: >-
      One hero point ends this condition, with no action needed. Unless the GM decides otherwise, the hero can
      only resist and spend points until their next turn has ended[[kind/condition#hindrance]].
    fr: >-
      Un point de héros met fin à cet état, sans qu’il faille agir. Sauf avis contraire du MJ, le héros ne peut que
      résister et dépenser des points jusqu’au terme de son prochain tour[[kind/condition#hindrance]].

- kind: condition
  id: controlled
  name: {en: Controlled, fr: Contrôlé}
  description:
    en: >-
      A hero point does not end it, but an effort of [[resistance|resistance]] may, and its fatigue waits until the
      control is over. The GM decides how far the control goes.
    fr: >-
      Un point de héros n’en libère pas, mais un effort de [[resistance|résistance]] le peut, et sa fatigue attend la
      fin de l’emprise. Le MJ décide jusqu’où va celle-ci.

- kind: condition
  id: compelled
  name: {en: Compelled, fr: Contraint}
  description:
    en: >-
      These rules treat it like [[controlled|controlled]]: the hero may make an effort of [[resistance|resistance]],
      and tires only afterwards. The GM decides how the two differ.
    fr: >-
      Ces règles le traitent comme l’état [[controlled|contrôlé]] : le héros peut fournir un effort de
      [[resistance|résistance]], et ne se fatigue qu’après coup. Au MJ de dire ce qui les distingue.
