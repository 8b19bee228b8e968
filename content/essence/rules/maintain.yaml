kind: rule
name: {en: Maintain a spell, fr: Maintenir un sort}
description:
  en: >-
    Concentration lasts as many minutes as the caster has Willpower. To go on, they make a new [[cast|casting roll]]
    and pay again, choosing the boost afresh. The GM may also call for the roll after a wound, a faint, sleep or any
    other serious distraction. A failure ends the spell.
  fr: >-
    La concentration tient autant de minutes que le lanceur a de Volonté. Pour continuer, il refait un
    [[cast|jet de lancement]] et paie de nouveau, avec la majoration de son choix. Le MJ peut aussi exiger ce
    jet après une blessure, une syncope, un assoupissement ou toute autre distraction sérieuse. Un échec met fin au
    sort.
include: [cast]
inputs:
  vol: {type: integer, min: 0, symbol: VOL, label: {en: Willpower (VOL), fr: Volonté (VOL)}}
  maintained:
    type: integer
    min: 1
    default: 1
    label: {en: Spells maintained, fr: Sorts maintenus}
    help: {en: Including this one., fr: Y compris celui-ci.}
  renewal:
    type: boolean
    default: true
    label: {en: Renewal, fr: Renouvellement}
    help:
      en: Yes when the period runs out. No for a check after a distraction, which is free.
      fr: Oui à la fin d’une période. Non pour un jet dû à une distraction, qui est gratuit.
refuse:
  - id: not-maintained
    when: spell.duration != "maintained"
    because:
      en: Only a maintained spell needs this roll.
      fr: Seul un sort maintenu demande ce jet.
  - id: no-essence
    when: not terms.has_essence
    because:
      en: Nobody maintains a spell without Essence.
      fr: Sans Essence, nul ne maintient de sort.
  - id: nothing-to-boost
    when: terms.idle_boost
    because:
      en: This spell allows no resistance, so there is nothing to boost.
      fr: Ce sort n’admet pas de résistance, il n’y a donc rien à majorer.
steps:
  terms: call("casting-terms", spell, ess, magic, boost)
  roll: call("roll", maintained, modifier, criticals)
  total: {formula: roll.result + terms.base, label: {en: Total, fr: Total}}
  difficulty: {formula: terms.difficulty, quiet: true, label: {en: Difficulty, fr: Difficulté}}
  kept: {formula: 'call("beat", total, difficulty).success', label: {en: Spell kept, fr: Sort conservé}}
  period: {formula: vol, label: {en: Minutes until renewal, fr: Minutes avant renouvellement}}
  cost: {formula: if renewal then terms.cost else 0, label: {en: Cost, fr: Coût}}
  paid: call("pay", cost, mana)
outputs: [kept, period, paid.mana_left, paid.hp_lost]
examples:
  - id: renewal
    name: {en: Keeping the corridor dark, fr: Garder le couloir dans le noir}
    description:
      en: The period has run out. The spell’s own upkeep counts against the roll.
      fr: La période est écoulée. Le sort pèse lui-même sur le jet qui le prolonge.
    given: {spell: spilt-ink, ess: 4, magic: 4, vol: 5, mana: 12}
    dice: [6]
    expect: {kept: true, period: 5, mana_left: 8}
  - id: distraction
    name: {en: An arrow in the shoulder, fr: Une flèche dans l’épaule}
    description:
      en: >-
        With a second spell to keep up, the same die is no longer enough. The darkness lifts, but the check costs no
        mana.
      fr: >-
        Avec un second sort à maintenir, le même dé ne suffit plus. Les ténèbres se dissipent, mais ce jet ne coûte
        pas de mana.
    given: {spell: spilt-ink, ess: 4, magic: 4, vol: 5, mana: 8, maintained: 2, renewal: false}
    dice: [6]
    expect: {kept: false, mana_left: 8}
rulings:
  - id: price
    text:
      en: >-
        A renewal is paid for even if it fails. A check after a distraction is free, and does not start a new
        period.
      fr: >-
        Un renouvellement se paie même s’il échoue. Le jet dû à une distraction est gratuit et n’ouvre pas de
        nouvelle période.
    reason:
      en: >-
        The source calls a renewal a casting roll, and those are always paid for. It gives no cost for a
        distraction.
      fr: >-
        La source fait du renouvellement un jet de lancement, et ceux-ci se paient toujours. Elle ne donne aucun
        coût pour une distraction.
  - id: own-upkeep
    text:
      en: The spell being kept up counts towards the penalty on its own roll.
      fr: Le sort que l’on prolonge compte dans le malus de son propre jet.
    reason:
      en: The source adjusts the roll for all the spells being maintained, and makes no exception.
      fr: La source ajuste ce jet selon tous les sorts maintenus, sans faire d’exception.
  - id: letting-go
    text:
      en: A caster may let a maintained spell go at any time, with no action.
      fr: Un lanceur peut lâcher un sort maintenu à tout moment, sans y consacrer d’action.
    reason:
      en: The source makes the spell last while the caster concentrates, and charges no action for that.
      fr: La source fait durer le sort tant que le lanceur se concentre, ce qui ne lui prend aucune action.
