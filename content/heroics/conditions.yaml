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
  description:
    en: >-
      The first step of fatigue, which one hero point removes. The GM decides what it hinders, and how much rest ends
      it.
    fr: >-
      Le premier cran de fatigue, qu’un point de héros efface. Le MJ décide de la gêne qu’il cause, et du repos qui y
      met fin.

- kind: condition
  id: exhausted
  name: {en: Exhausted, fr: Épuisé}
  after_effort: incapacitated
  after_recovery: fatigued
  description:
    en: >-
      The second step of fatigue, which takes two hero points to remove. One more effort is possible, and will put the
      hero out of action. The GM decides the rest.
    fr: >-
      Le deuxième cran de fatigue, qui demande deux points de héros pour disparaître. Un dernier effort reste
      possible, qui mettra le héros hors de combat. Le MJ décide du reste.

- kind: condition
  id: incapacitated
  name: {en: Incapacitated, fr: Hors de combat}
  description:
    en: >-
      The end of the road for an exhausted hero who makes another effort. No effort is possible now[[extra-effort#incapacitated]], and no hero point
      helps. The GM decides when they come round.
    fr: >-
      Le sort du héros épuisé qui a forcé une fois de trop. Plus aucun effort n’est possible[[extra-effort#incapacitated]], et les points de héros
      n’y font rien. Le MJ décide quand il se relève.

- kind: condition
  id: dazed
  name: {en: Dazed, fr: Hébété}
  after_recovery: fresh
  description:
    en: >-
      One hero point ends this condition. The source says no more about it: the GM decides what causes it and what a
      dazed hero can still do.
    fr: >-
      Un point de héros met fin à cet état. La source n’en dit pas plus : le MJ décide de ce qui le provoque, et de ce
      qu’un héros hébété peut encore faire.

- kind: condition
  id: stunned
  name: {en: Stunned, fr: Étourdi}
  after_recovery: fresh
  description:
    en: >-
      One hero point ends this condition, with no action needed. The source does not define it: the GM decides its
      causes and effects.
    fr: >-
      Un point de héros met fin à cet état, sans qu’il faille agir. La source ne le définit pas : ses causes et ses
      effets relèvent du MJ.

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
