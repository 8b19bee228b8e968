- kind: rule
  id: die
  name: {en: The die, fr: Le dé}
  description:
    en: >-
      Every roll uses one ten-sided die[[die#same-die]]. A 10 is a critical success: roll a second die and add it. A 1
      is a critical failure: roll a second die and subtract it[[die#criticals]].
    fr: >-
      Tous les jets se font avec un dé à dix faces[[die#same-die]]. Un 10 est une réussite critique : on ajoute un
      second dé. Un 1 est un échec critique : on retranche un second dé[[die#criticals]].
  inputs:
    criticals:
      type: boolean
      default: true
      label: {en: Criticals, fr: Critiques}
      help:
        en: A 10 adds a second die, and a 1 subtracts one.
        fr: Un 10 ajoute un second dé, un 1 en retranche un.
  steps:
    first: {formula: 1d10, label: {en: Die, fr: Dé}}
    result:
      label: {en: Die with criticals, fr: Dé avec critiques}
      symbol: {en: Die, fr: Dé}
      formula: >
        if criticals and first = 10 then first + 1d10
        else if criticals and first = 1 then first - 1d10
        else first
  outputs: [result]
  examples:
    - id: critical-success
      name: {en: A critical success, fr: Une réussite critique}
      dice: [10, 4]
      expect: {result: 14}
    - id: critical-failure
      name: {en: A critical failure, fr: Un échec critique}
      description:
        en: The result can fall below zero.
        fr: Le résultat peut descendre sous zéro.
      dice: [1, 6]
      expect: {result: -5}
  rulings:
    - id: same-die
      text:
        en: Casting and learning use the same die as resisting.
        fr: On lance et on apprend les sorts avec le même dé que pour y résister.
      reason:
        en: The source names the die only for resistance rolls.
        fr: La source ne précise le dé que pour les jets de résistance.
    - id: criticals
      text:
        en: >-
          A critical adds or subtracts one more die, which is never a critical itself. It does not succeed or fail
          automatically.
        fr: >-
          Un critique ajoute ou retranche un seul dé, qui n’est jamais critique à son tour. Il n’entraîne ni
          réussite ni échec automatique.
      reason:
        en: The source says that criticals apply, but leaves them to general rules that we do not have.
        fr: La source dit que les critiques s’appliquent, mais s’en remet à des règles générales que nous n’avons pas.

- kind: rule
  id: upkeep
  name: {en: Upkeep penalty, fr: Malus de maintien}
  description:
    en: >-
      Each spell that a caster is maintaining hampers all their rolls, whether to cast, to fight or to climb a wall.
      Only [[resist|resistance rolls]] are spared.
    fr: >-
      Chaque sort maintenu gêne tous les jets de son lanceur, qu’il s’agisse de magie, d’escrime ou d’escalade.
      Seuls les [[resist|jets de résistance]] y échappent.
  inputs:
    maintained: &maintained
      type: integer
      min: 0
      default: 0
      label: {en: Spells maintained, fr: Sorts maintenus}
      help:
        en: Those already being maintained as the die is rolled.
        fr: Ceux que l’on maintient déjà au moment du jet.
  steps:
    penalty: {formula: 2 * maintained, quiet: true, label: {en: Upkeep penalty, fr: Malus de maintien}}
  outputs: [penalty]
  examples:
    - id: three-spells
      name: {en: Juggling three spells, fr: Trois sorts de front}
      given: {maintained: 3}
      expect: {penalty: 6}

- kind: rule
  id: roll
  name: {en: A caster’s roll, fr: Jet du lanceur}
  description:
    en: >-
      What casting, maintaining and learning have in common: [[die|the die]], plus any modifier, less the
      [[upkeep|upkeep penalty]].
    fr: >-
      La part commune au lancement, au maintien et à l’apprentissage : [[die|le dé]], plus un éventuel modificateur,
      moins le [[upkeep|malus de maintien]].
  inputs:
    maintained: *maintained
    modifier:
      type: integer
      default: 0
      label: {en: Modifier, fr: Modificateur}
      help:
        en: Wounds, a specialist’s bonus, or whatever the GM sees fit.
        fr: Blessures, bonus de spécialiste ou tout ce que le MJ juge bon.
  include: [die]
  steps:
    die: call("die", criticals)
    upkeep: {formula: 'call("upkeep", maintained)', quiet: true}
    result: {formula: die.result + modifier - upkeep.penalty, label: {en: Roll, fr: Jet}}
  outputs: [result]
  examples:
    - id: busy-mind
      name:
        en: Wounded, with a spell to keep up
        fr: Blessé, avec un sort à maintenir
      given: {maintained: 1, modifier: -1}
      dice: [7]
      expect: {result: 4}
