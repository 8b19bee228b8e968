kind: rule
name: {en: Cast a spell, fr: Lancer un sort}
description:
  en: >-
    Casting takes one action. The die, Essence and Magic together must beat the spell’s difficulty; what they beat
    it by is the margin. The caster [[pay|pays]] whether or not the spell works.
  fr: >-
    Lancer un sort prend une action. Le dé, l’Essence et la Magie doivent ensemble dépasser sa difficulté ;
    l’excédent est la marge. Que le sort réussisse ou non, le lanceur [[pay|le paie]].
inputs:
  spell: {to: spell, label: {en: Spell, fr: Sort}}
  ess: {type: integer, min: 0, symbol: ESS, label: {en: Essence, fr: Essence}}
  magic:
    type: integer
    min: 0
    label: {en: Magic, fr: Magie}
    help: {en: The Magic skill of the caster’s tradition., fr: La compétence Magie de la tradition du lanceur.}
  mana:
    type: integer
    min: 0
    label: {en: Mana, fr: Mana}
    help: {en: What the caster has before paying., fr: Ce dont le lanceur dispose avant de payer.}
  boost:
    type: integer
    min: 0
    max: 5
    default: 0
    label: {en: Boost, fr: Majoration}
    help:
      en: Each point adds one to the difficulty, the cost and the resistance threshold.
      fr: Chaque point augmente d’autant la difficulté, le coût et le seuil de résistance.
include: [roll]
refuse:
  - id: no-essence
    when: not terms.has_essence
    because:
      en: Nobody casts a spell without Essence.
      fr: Sans Essence, nul ne lance de sort.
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
  success: {formula: 'call("beat", total, difficulty).success', label: {en: Success, fr: Réussite}}
  margin: {formula: total - difficulty, label: {en: Margin, fr: Marge}}
  paid: call("pay", cost=terms.cost, mana)
outputs: [success, total, margin, paid.mana_left, paid.hp_lost]
examples:
  - id: first-spell
    name: {en: A novice tends a wound, fr: Une novice soigne une plaie}
    given: {spell: mend-wounds, ess: 3, magic: 3, mana: 15}
    dice: [7]
    expect: {success: true, total: 13, margin: 2, mana_left: 11, hp_lost: 0}
  - id: tie
    name: {en: A tie is not enough, fr: L’égalité ne suffit pas}
    description:
      en: The total only equals the difficulty. Nothing happens, and the mana is gone.
      fr: >-
        Le total égale tout juste la difficulté : rien ne se passe, et le mana est perdu.
    given: {spell: mend-wounds, ess: 3, magic: 3, mana: 15}
    dice: [5]
    expect: {success: false, margin: 0, mana_left: 11}
  - id: beginner
    name: {en: A beginner’s chances, fr: Les chances d’un débutant}
    description:
      en: A new caster succeeds with a first-level spell four times in five.
      fr: Un lanceur tout juste créé réussit un sort de premier niveau quatre fois sur cinq.
    given: {spell: hornet-dart, ess: 3, magic: 3, mana: 15}
    odds: {success: {true: 4/5}}
  - id: boosted
    name: {en: Making sure of the guard, fr: Pour endormir le garde à coup sûr}
    description:
      en: The mage boosts the spell. It is harder to cast and costs more, but will be harder to resist.
      fr: >-
        Le mage majore son sort : il sera plus dur à lancer et plus cher, mais on y résistera moins bien.
    given: {spell: catching-yawn, ess: 4, magic: 4, mana: 20, boost: 2}
    dice: [8]
    expect: {success: true, margin: 1, mana_left: 12}
  - id: no-gift
    name: {en: Skill without the gift, fr: Le savoir sans le don}
    given: {spell: firefly, ess: 0, magic: 3, mana: 0}
    refused: no-essence
rulings:
  - id: essence
    text:
      en: A character with no Essence cannot cast, even by paying in hit points.
      fr: Un personnage sans Essence ne peut pas lancer de sort, même en payant de ses points de vie.
    reason:
      en: >-
        The source makes Essence what allows casting, and has those who start without it wait for a teacher or an
        event.
      fr: >-
        La source fait de l’Essence ce qui permet de lancer les sorts, et laisse ceux qui en sont privés attendre un
        maître ou un événement.
  - id: boost
    text:
      en: A spell that allows no resistance cannot be boosted.
      fr: Un sort sans résistance ne peut pas être majoré.
    reason:
      en: A boost only raises the resistance threshold, so the caster would pay for nothing.
      fr: >-
        La majoration ne fait qu’élever le seuil de résistance : le lanceur paierait pour rien.
  - id: margin
    text:
      en: The margin is counted from the boosted difficulty.
      fr: La marge se compte à partir de la difficulté majorée.
    reason:
      en: The source uses the margin without defining it, and a boost raises the difficulty itself.
      fr: La source se sert de la marge sans la définir, et la majoration élève la difficulté elle-même.
