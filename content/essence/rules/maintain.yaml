kind: rule
name: {en: Maintain a spell, fr: Maintenir un sort}
description:
  en: >-
    Concentration lasts as many minutes as the caster has Willpower. To go on, they make a new [[cast|casting roll]]
    and pay again, choosing the boost afresh. The GM may also call for the roll after a wound, a faint, sleep or any
    other serious distraction. A failure ends the spell.
  fr: >-
    La concentration tient autant de minutes que le lanceur a de Volonté. Pour continuer, il refait un
    [[cast|jet de lancement]] et paie de nouveau, en choisissant à neuf sa majoration. Le MJ peut aussi exiger ce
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
steps:
  cast: call("cast", spell, ess, magic, mana, boost, maintained, modifier, criticals)
  # House rules written against this rule may read these two.
  total: {formula: cast.total, quiet: true}
  difficulty: {formula: total - cast.margin, quiet: true, label: {en: Difficulty, fr: Difficulté}}
  kept: {formula: cast.success, label: {en: Spell kept, fr: Sort conservé}}
  period: {formula: vol, label: {en: Minutes until renewal, fr: Minutes avant renouvellement}}
  free: {formula: not renewal, label: {en: Cost waived, fr: Coût annulé}}
  mana_left: {formula: if free then mana else cast.mana_left, label: {en: Mana left, fr: Mana restant}}
  hp_lost: {formula: if free then 0 else cast.hp_lost, label: {en: Hit points lost, fr: Points de vie perdus}}
outputs: [kept, period, mana_left, hp_lost]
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
  - text:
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
  - text:
      en: The spell being kept up counts towards the penalty on its own roll.
      fr: Le sort que l’on prolonge compte dans le malus de son propre jet.
    reason:
      en: The source adjusts the roll for all the spells being maintained, and makes no exception.
      fr: La source ajuste ce jet selon tous les sorts maintenus, sans faire d’exception.
