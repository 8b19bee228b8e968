kind: rule
name: {en: Resist a spell, fr: Résister à un sort}
description:
  en: >-
    The target rolls the die, adds the stat that the spell names or its own Essence, and needs only to reach the
    threshold. [[distance|Distance]] and action points help[[resist#action-points]]. Skills, wounds and upkeep do not
    count.
  fr: >-
    La cible jette le dé, y ajoute la caractéristique indiquée par le sort ou sa propre Essence, et n’a qu’à atteindre
    le seuil. La [[distance|distance]] et les points d’action l’y aident[[resist#action-points]]. Compétences, blessures
    et sorts maintenus ne comptent pas.
inputs:
  spell: {to: spell, label: {en: Spell, fr: Sort}}
  stat:
    type: integer
    label: {en: Stat, fr: Caractéristique}
    help:
      en: The target’s current score in the stat that the spell names.
      fr: Le score actuel de la cible dans la caractéristique indiquée par le sort.
  ess:
    type: integer
    min: 0
    default: 0
    symbol: ESS
    label: {en: Essence, fr: Essence}
    help:
      en: The target’s own. If it has any, it replaces a lower stat.
      fr: Celle de la cible. Si elle en a, elle remplace une caractéristique plus faible.
  distance: {type: number, min: 0, default: 0, label: {en: Distance (m), fr: Distance (m)}}
  boost:
    type: integer
    min: 0
    max: 5
    default: 0
    label: {en: Boost, fr: Majoration}
    help: {en: As chosen by the caster., fr: Celle qu’a choisie le lanceur.}
  action_points:
    type: integer
    min: 0
    default: 0
    label: {en: Action points, fr: Points d’action}
    help: {en: Each one spent adds one to the roll., fr: Chaque point dépensé s’ajoute au jet.}
  modifier:
    type: integer
    default: 0
    label: {en: Modifier, fr: Modificateur}
    help:
      en: A protective spell or object. Never wounds or upkeep.
      fr: Sort ou objet protecteur. Jamais les blessures ni le maintien.
include: [die]
refuse:
  - id: no-resistance
    when: not has(spell.resistance)
    because:
      en: This spell allows no resistance.
      fr: Ce sort n’admet pas de résistance.
steps:
  band: {formula: 'lookup("distance", distance)', quiet: true}
  die: {formula: 'call("die", criticals)', label: {en: Resistance, fr: Résistance}}
  stat_or_essence:
    label: {en: Stat or Essence, fr: Caractéristique ou Essence}
    formula: if ess > 0 then max(stat, ess) else stat
  total:
    label: {en: Resistance roll, fr: Jet de résistance}
    formula: die.result + stat_or_essence + (band.bonus otherwise 0) + action_points + modifier
  threshold: {formula: spell.resistance.threshold + boost, label: {en: Threshold, fr: Seuil}}
  resisted: {formula: band.automatic or total >= threshold, label: {en: Resisted, fr: La cible résiste}}
outputs: [resisted]
examples:
  - id: just-enough
    name: {en: The guard stays awake, fr: Le garde tient bon}
    description:
      en: His total equals the boosted threshold, and that is enough.
      fr: Son total égale le seuil majoré, et cela suffit.
    given: {spell: catching-yawn, stat: 5, boost: 2}
    dice: [9]
    expect: {resisted: true}
  - id: with-essence
    name: {en: One mage against another, fr: Mage contre mage}
    description:
      en: She resists with her Essence, which is higher than her Willpower, and spends an action point.
      fr: La magicienne résiste avec son Essence, meilleure que sa Volonté, et dépense un point d’action.
    given: {spell: catching-yawn, stat: 3, ess: 6, action_points: 1}
    dice: [5]
    expect: {resisted: true}
  - id: far-away
    name: {en: A rider on the far ridge, fr: Un cavalier sur la crête}
    description:
      en: Close up, this roll would have failed by a long way.
      fr: De près, ce jet aurait été très loin du compte.
    given: {spell: steeple-bolt, stat: 4, distance: 250}
    dice: [6]
    expect: {resisted: true}
  - id: too-far
    name: {en: Beyond the last band, fr: Au-delà de la dernière tranche}
    given: {spell: steeple-bolt, stat: 1, distance: 501}
    odds: {resisted: {true: 1}}
rulings:
  - id: action-points
    text:
      en: Each action point spent adds one to the roll.
      fr: Chaque point d’action dépensé ajoute un au jet.
    reason:
      en: >-
        The source lets the target spend action points, but leaves their effect to general rules that we do not
        have.
      fr: >-
        La source permet à la cible de dépenser des points d’action, mais renvoie pour leur effet à des règles
        générales que nous n’avons pas.
  - id: willing
    text:
      en: A target that knows what is coming may choose not to resist.
      fr: Une cible prévenue peut choisir de ne pas résister.
    reason:
      en: The source does not consider willing targets, and a companion should not have to fail a roll to be helped.
      fr: >-
        La source n’envisage pas les cibles consentantes, et un compagnon ne devrait pas avoir à rater un jet pour
        qu’on l’aide.
