kind: kind
name: {en: Spell, fr: Sort}
plural: {en: Spells, fr: Sorts}
description:
  en: >-
    A spell is learnt once, then cast as often as its caster can pay for it. [[reading-a-spell]] explains each of
    its figures.
  fr: >-
    Un sort s’apprend une fois, puis se lance aussi souvent qu’on peut le payer. Le chapitre [[reading-a-spell]]
    explique chacune de ses valeurs.
rules: [cast, cast-at, counter, resist, maintain, learn]
variables:
  ESS: {type: integer, min: 0, symbol: ESS, label: {en: Essence, fr: Essence}}
  margin:
    type: integer
    symbol: {en: margin, fr: marge}
    label: {en: Margin of success, fr: Marge de réussite}
fields:
  level: {type: integer, min: 1, filter: true, label: {en: Level, fr: Niveau}}
  arcanes: {type: list, of: {to: arcane}, min: 1, filter: true, label: {en: Arcanes, fr: Arcanes}}
  mana: {type: integer, min: 0, filter: true, label: {en: Mana, fr: Mana}}
  difficulty:
    type: integer
    filter: true
    label: {en: Difficulty, fr: Difficulté}
    help:
      en: The score to beat, both to cast and to learn.
      fr: Le score à dépasser, pour lancer comme pour apprendre.
  range:
    type: measure
    dimension: length
    variables: [ESS]
    dice: false
    keywords:
      self: {label: {en: Self, fr: Personnelle}, equals: 0 m}
      touch: {label: {en: Touch, fr: Toucher}, equals: 0 m}
    filter: true
    label: {en: Range, fr: Portée}
  duration:
    type: measure
    dimension: time
    keywords:
      instant: {label: {en: Instant, fr: Instantanée}}
      maintained: {label: {en: Maintained, fr: Maintenue}}
      permanent: {label: {en: Permanent, fr: Permanente}}
    filter: true
    label: {en: Duration, fr: Durée}
  ongoing:
    type: boolean
    default: false
    label: {en: Keeps working, fr: Reste actif}
    help:
      en: For a permanent spell that goes on acting, and so can be countered.
      fr: Pour un sort permanent qui continue d’agir, et qu’on peut donc contrer.
  resistance:
    optional: true
    label: {en: Resistance, fr: Résistance}
    help:
      en: The stat that a target adds to its die, and the total that it must reach.
      fr: La caractéristique que la cible ajoute à son dé, et le total qu’elle doit atteindre.
    fields:
      stat:
        type: choice
        open: true
        label: {en: Stat, fr: Caractéristique}
        options:
          REF: {en: REF, fr: REF}
          CON: {en: CON, fr: CON}
          INT: {en: INT, fr: INT}
          VOL: {en: VOL, fr: VOL}
      threshold: {type: integer, label: {en: Threshold, fr: Seuil}}
  damage: {type: formula, optional: true, label: {en: Damage, fr: Dégâts}}
  ignores_armour: {type: boolean, default: false, label: {en: Ignores armour, fr: Ignore l’armure}}
  healing: {type: formula, optional: true, label: {en: Healing, fr: Soins}}
  area: {type: measure, dimension: length, optional: true, label: {en: Radius, fr: Rayon}}
  targets: {type: formula, optional: true, label: {en: Targets, fr: Cibles}}
  counters:
    type: formula
    dice: false
    optional: true
    label: {en: Cancels up to level, fr: Annule jusqu’au niveau}
  counters_only:
    type: list
    of: {to: arcane}
    optional: true
    label: {en: Cancels only, fr: N’annule que}
    help:
      en: For a counterspell that works on spells of these arcanes alone.
      fr: Pour un contresort qui n’agit que sur les sorts de ces arcanes.
  effects:
    type: map
    of: formula
    optional: true
    label: {en: Effects, fr: Effets}
    help:
      en: Any other figure. One that is not listed takes a label and a formula.
      fr: Toute autre valeur chiffrée. Hors de la liste, donnez-lui un label et une formule.
    keys:
      type: choice
      open: true
      options:
        armour: {en: Armour, fr: Armure}
        bonus: {en: Bonus, fr: Bonus}
        penalty: {en: Penalty, fr: Malus}
        hit_points: {en: Hit points, fr: Points de vie}
        strength: {en: Strength, fr: Force}
        attack: {en: Attack, fr: Attaque}
        blow: {en: Damage per blow, fr: Dégâts par coup}
        weight: {en: Weight (kg), fr: Poids (kg)}
        length: {en: Length (m), fr: Longueur (m)}
        distance: {en: Distance (m), fr: Distance (m)}
        speed: {en: Speed (m a round), fr: Vitesse (m par round)}
checks:
  - id: mana-off-guide
    at: mana
    when: >
      level <= 10
      and (mana * 2 < lookup("level-guide", level).mana or mana > 2 * lookup("level-guide", level).mana)
    message:
      en: A level {{ level }} spell usually costs about {{ lookup("level-guide", level).mana }} mana, not {{ mana }}.
      fr: >-
        Un sort de niveau {{ level }} coûte d’ordinaire environ {{ lookup("level-guide", level).mana }} points de
        mana, et non {{ mana }}.
  - id: difficulty-off-guide
    at: difficulty
    when: level <= 10 and abs(difficulty - lookup("level-guide", level).difficulty) > 3
    message:
      en: >-
        A level {{ level }} spell usually has a difficulty near {{ lookup("level-guide", level).difficulty }}, not
        {{ difficulty }}.
      fr: >-
        Un sort de niveau {{ level }} a d’ordinaire une difficulté proche de
        {{ lookup("level-guide", level).difficulty }}, et non de {{ difficulty }}.
rulings:
  - id: self
    text:
      en: A spell may have the range Self. Like Touch, it reaches no distance at all.
      fr: Un sort peut avoir une portée personnelle. Comme le toucher, elle correspond à une distance nulle.
    reason:
      en: The source describes touch and ranged spells, and has no word for those that act on or around their caster.
      fr: >-
        La source décrit les sorts de contact et les sorts à distance, mais ne nomme pas ceux qui agissent sur le
        lanceur ou autour de lui.
  - id: armour
    text:
      en: Armour is subtracted from a spell’s damage at any range, unless the spell ignores armour.
      fr: L’armure se retranche des dégâts d’un sort quelle que soit sa portée, sauf s’il ignore l’armure.
    reason:
      en: >-
        The source lets armour work against physical damage, under touch spells, without saying how. Harm such as
        suffocation needs an exception.
      fr: >-
        À propos des sorts de contact, la source oppose l’armure aux dégâts physiques, sans dire comment. Il fallait
        une exception pour des atteintes comme l’asphyxie.
  - id: sight
    text:
      en: Unless a spell says otherwise, the caster must see or touch its target, or the centre of its area.
      fr: Sauf mention contraire du sort, le lanceur doit voir ou toucher sa cible, ou le centre de la zone.
    reason:
      en: The source gives ranges, and says nothing of what may stand in the way.
      fr: La source donne des portées, sans rien dire des obstacles.
  - id: stacking
    text:
      en: Two castings of one spell on the same target do not add up. The newer replaces the older.
      fr: >-
        Deux lancements d’un même sort sur une même cible ne se cumulent pas : le plus récent remplace l’autre.
    reason:
      en: The source is silent, and a cheap spell cast ten times should not outdo a great one.
      fr: La source se tait, et un petit sort lancé dix fois ne devrait pas en valoir un grand.
  - id: summons
    text:
      en: >-
        A creature made or called by a spell acts just after its caster. Its attack score stands for stat and skill
        together.
      fr: >-
        Une créature façonnée ou appelée par un sort agit juste après son lanceur. Son score d’attaque réunit
        caractéristique et compétence.
    reason:
      en: The source has an arcane of Invocation, but no rule for what it calls.
      fr: La source connaît une arcane d’Invocation, mais ne règle pas le sort de ce qu’elle appelle.
