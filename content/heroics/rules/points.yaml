- kind: rule
  id: spend-point
  name: {en: Spend a hero point, fr: Dépenser un point de héros}
  description:
    en: >-
      Each point buys one [[kind/use|use]]. It takes no time, may usually be spent outside the hero’s turn, and
      several may go at once.
    fr: >-
      Chaque point paie un [[kind/use|usage]]. La dépense est instantanée, se fait en général même hors du tour du
      héros, et peut porter sur plusieurs points à la fois.
  inputs:
    points:
      type: integer
      min: 0
      default: 1
      label: {en: Hero points, fr: Points de héros}
      help: {en: Those that the hero has before spending., fr: Ceux que possède le héros avant la dépense.}
  refuse:
    - id: no-point
      when: points = 0
      because:
        en: The hero has no point to spend.
        fr: Le héros n’a plus de point à dépenser.
  steps:
    points_left: {formula: points - 1, label: {en: Hero points left, fr: Points de héros restants}}
  outputs: [points_left]
  examples:
    - id: last-point
      name: {en: The last point, fr: Le dernier point}
      given: {points: 1}
      expect: {points_left: 0}
    - id: none-left
      name: {en: Out of luck, fr: À court de chance}
      given: {points: 0}
      refused: no-point

- kind: table
  id: reroll-bonus
  name: {en: Bonus to a reroll, fr: Bonus de relance}
  description:
    en: What is added to the new die of a [[reroll|heroic reroll]].
    fr: Ce qui s’ajoute au nouveau dé d’une [[reroll|relance héroïque]].
  die: 1d20
  columns:
    bonus: {type: integer, signed: true, label: {en: Bonus, fr: Bonus}}
  rows:
    - {roll: 1-10, bonus: 10}
    - {roll: 11-20, bonus: 0}

- kind: rule
  id: reroll
  name: {en: Heroic reroll, fr: Relance héroïque}
  description:
    en: >-
      For a hero point, roll the d20 again, [[reroll-bonus|raise it if it is low]], and keep the better of the two
      results. The point must be spent before the GM gives the outcome.
    fr: >-
      Contre un point de héros, relancez le d20, [[reroll-bonus|majorez-le s’il est bas]], et gardez le meilleur des
      deux résultats. Il faut dépenser le point avant de connaître le verdict du MJ.
  inputs:
    first:
      type: integer
      min: 1
      max: 20
      label: {en: First die, fr: Premier dé}
      help: {en: The face rolled with no modifier., fr: La face obtenue sans modificateur.}
  include: [spend-point]
  steps:
    spent: call("spend-point", points)
    die: {formula: 1d20, label: {en: New die, fr: Nouveau dé}}
    second:
      label: {en: Second result, fr: Second résultat}
      formula: die + lookup("reroll-bonus", die).bonus
    result: {formula: "max(first, second)", label: {en: Result kept, fr: Résultat gardé}}
  outputs: [result, spent.points_left]
  examples:
    - id: low-die
      name: {en: A low die made good, fr: Un petit dé rattrapé}
      description:
        en: Kestrel is about to cut the wrong wire. Her player speaks up before the GM does.
        fr: Crécerelle s’apprête à couper le mauvais fil. Sa joueuse intervient avant que le MJ ne parle.
      given: {first: 4}
      dice: [7]
      expect: {result: 17, points_left: 0}
    - id: first-was-better
      name: {en: The first die stands, fr: Le premier dé l’emporte}
      given: {first: 14}
      dice: [12]
      expect: {result: 14}
  rulings:
    - id: natural
      text:
        en: The result that is kept counts as the face of the die, for a sure hit and for the threat range.
        fr: Le résultat gardé compte comme la face du dé, pour toucher d’office comme pour la plage de menace.
      reason:
        en: The source has it replace the roll, and makes no exception.
        fr: La source en fait le nouveau résultat du jet, sans prévoir d’exception.

- kind: rule
  id: recover
  name: {en: Recover at once, fr: Récupérer sur-le-champ}
  description:
    en: >-
      For a hero point and no action, a hero stops being [[dazed|dazed]], [[stunned|stunned]] or
      [[fatigued|fatigued]], or goes from [[exhausted|exhausted]] to fatigued.
    fr: >-
      Contre un point de héros, et sans agir, le héros cesse d’être [[dazed|hébété]], [[stunned|étourdi]] ou
      [[fatigued|fatigué]], ou bien remonte d’[[exhausted|épuisé]] à fatigué.
  inputs:
    condition: {to: condition, label: {en: Condition, fr: État}}
  include: [spend-point]
  refuse:
    - id: beyond-recovery
      when: not has(condition.after_recovery)
      because:
        en: A hero point does nothing for this condition.
        fr: Un point de héros ne change rien à cet état.
  steps:
    spent: call("spend-point", points)
    condition_after: condition.after_recovery
  outputs: [condition_after, spent.points_left]
  examples:
    - id: second-wind
      name: {en: Catching her breath, fr: Reprendre son souffle}
      description:
        en: The first point eases Kestrel’s exhaustion. She would need the other to be rid of it.
        fr: Le premier point soulage Crécerelle. Il lui faudrait l’autre pour être tout à fait remise.
      given: {condition: exhausted, points: 2}
      expect: {condition_after: fatigued, points_left: 1}
    - id: too-late
      name: {en: Too late, fr: Trop tard}
      given: {condition: incapacitated}
      refused: beyond-recovery
  rulings:
    - id: one-condition
      text:
        en: A point treats one condition. A hero who was both dazed and fatigued keeps the other.
        fr: Un point ne traite qu’un état. Le héros à la fois hébété et fatigué garde l’autre.
      reason:
        en: The source has the hero recover from one condition of its list. “Fresh” here only means rid of that one.
        fr: La source fait récupérer d’un seul état de sa liste. « Dispos » signifie ici débarrassé de celui-là.
