- kind: rule
  id: understand
  name: {en: Understand a spell, fr: Comprendre un sort}
  description:
    en: To [[learn|learn]] a spell, a caster needs a Theory at least equal to its level.
    fr: Pour [[learn|apprendre]] un sort, il faut une Théorie au moins égale à son niveau.
  inputs:
    spell: &spell {to: spell, label: {en: Spell, fr: Sort}}
    theory: &theory
      type: integer
      min: 0
      label: {en: Theory, fr: Théorie}
      help: {en: The Theory skill of the caster’s tradition., fr: La compétence Théorie de la tradition du lanceur.}
  steps:
    needed: {formula: spell.level, label: {en: Theory needed, fr: Théorie requise}}
    understood: {formula: theory >= needed, label: {en: Understood, fr: Compris}}
  outputs: [understood, needed]
  examples:
    - id: just-enough
      name: {en: Just enough Theory, fr: Juste assez de Théorie}
      given: {spell: fire-seed, theory: 4}
      expect: {understood: true, needed: 4}

- kind: rule
  id: may-learn
  name: {en: Within a caster’s reach, fr: À la portée d’un lanceur}
  description:
    en: A caster may study a spell if they have [[access|access]] to it and [[understand|enough Theory]].
    fr: Un lanceur peut étudier un sort s’il y a [[access|accès]] et si [[understand|sa Théorie suffit]].
  include: [access]
  inputs:
    theory: *theory
  steps:
    access: call("access", spell, archetype, domains, chosen, barred, minor)
    learnable:
      label: {en: May be learnt, fr: Peut être appris}
      formula: access.allowed and call("understand", spell, theory).understood
  outputs: [learnable]
  examples:
    - id: young-druid
      name:
        en: The right arcane, but too soon
        fr: La bonne arcane, mais trop tôt
      given: {spell: borrowed-pelt, archetype: druid, theory: 3}
      expect: {learnable: false}

- kind: rule
  id: learn
  name: {en: Learn a spell, fr: Apprendre un sort}
  description:
    en: >-
      The die, Intelligence and Theory together must beat the spell’s difficulty. Study then takes as many days as
      the difficulty less the margin, one at the least, with no break between them.
    fr: >-
      Le dé, l’Intelligence et la Théorie doivent ensemble dépasser la difficulté du sort. L’étude prend alors
      autant de jours que la difficulté moins la marge, un au moins, et se fait d’une traite.
  inputs:
    spell: *spell
    int: {type: integer, min: 0, symbol: INT, label: {en: Intelligence, fr: Intelligence}}
    theory: *theory
  include: [roll]
  refuse:
    - id: theory-too-low
      when: not study.understood
      because:
        en: This spell needs Theory {{ study.needed }}.
        fr: Ce sort demande {{ study.needed }} en Théorie.
  steps:
    study: {formula: 'call("understand", spell, theory)', quiet: true}
    roll: call("roll", maintained, modifier, criticals)
    total: {formula: roll.result + int + theory, label: {en: Total, fr: Total}}
    learned: {formula: 'call("beat", total, difficulty=spell.difficulty).success', label: {en: Learnt, fr: Appris}}
    days:
      label: {en: Days of study, fr: Jours d’étude}
      formula: if learned then max(spell.difficulty - (total - spell.difficulty), 1) else spell.difficulty
  outputs: [learned, total, days]
  examples:
    - id: good-student
      name: {en: A good student, fr: Une élève douée}
      description:
        en: Each point of margin saves her a day.
        fr: Chaque point de marge lui épargne un jour.
      given: {spell: lasting-lock, int: 5, theory: 3}
      dice: [8]
      expect: {learned: true, total: 16, days: 10}
    - id: wasted-days
      name: {en: Wasted days, fr: Des journées perdues}
      given: {spell: lasting-lock, int: 5, theory: 3}
      dice: [4]
      expect: {learned: false, days: 13}
    - id: too-advanced
      name: {en: Too advanced, fr: Trop savant}
      given: {spell: fire-seed, int: 5, theory: 3}
      refused: theory-too-low
  rulings:
    - id: failure
      text:
        en: A failed attempt takes as many days as the difficulty. The student may then try again.
        fr: Une tentative manquée prend autant de jours que la difficulté. L’élève peut ensuite recommencer.
      reason:
        en: >-
          The source gives the time only for a success. If failure were free, a player would simply roll until it
          worked.
        fr: >-
          La source ne donne la durée qu’en cas de réussite. Si l’échec ne coûtait rien, il suffirait de relancer
          jusqu’à réussir.

- kind: rule
  id: convert
  name: {en: Convert a spell, fr: Convertir un sort}
  description:
    en: >-
      Long research can rework a spell for another arcane, if it plausibly fits there. The copy is clumsier than the
      original, and one level higher[[convert#level]]. This is rare, needs the GM’s consent, and is not normally open to
      players.
    fr: >-
      De longues recherches peuvent transposer un sort dans une autre arcane, s’il y a vraisemblablement sa place. Moins
      élégante que l’original, la copie prend un niveau[[convert#level]]. La chose est rare, soumise à l’accord du MJ,
      et d’ordinaire hors de portée des joueurs.
  inputs:
    spell: *spell
    arcane:
      to: arcane
      label: {en: Arcane, fr: Arcane}
      help: {en: The one that the spell is to join., fr: Celle où l’on veut faire entrer le sort.}
  steps:
    level:
      label: {en: Level once converted, fr: Niveau après conversion}
      formula: if arcane in spell.arcanes then spell.level else spell.level + 1
  outputs: [level]
  examples:
    - id: forecast
      name: {en: A forecast for an air mage, fr: La météo d’un mage de l’air}
      description:
        en: Weather is Nature’s business, but it is easy to argue that it is the wind’s too.
        fr: Le temps qu’il fait relève de la Nature, mais on admet sans peine qu’il concerne aussi le vent.
      given: {spell: read-the-sky, arcane: air}
      expect: {level: 2}
    - id: already-listed
      name: {en: Nothing to convert, fr: Rien à convertir}
      given: {spell: fire-seed, arcane: combat}
      expect: {level: 4}
  rulings:
    - id: level
      text:
        en: >-
          A spell keeps its level in any arcane that it already lists, and gains one in any other, however many it
          lists.
        fr: >-
          Un sort garde son niveau dans toute arcane qu’il cite déjà et en prend un dans toute autre, quel que soit
          le nombre de ses arcanes.
      reason:
        en: >-
          The source exempts spells that have several arcanes. Read literally, that would let them move anywhere for
          free.
        fr: >-
          La source exempte les sorts à plusieurs arcanes. À la lettre, ils pourraient alors passer partout sans
          rien coûter.
    - id: cost
      text:
        en: Conversion changes only the level. Cost and difficulty stay as they are, unless the GM revises them.
        fr: >-
          La conversion ne change que le niveau. Le coût et la difficulté restent les mêmes, à moins que le MJ ne
          les révise.
      reason:
        en: The level is the only change that the source mentions.
        fr: Le niveau est le seul changement que mentionne la source.
