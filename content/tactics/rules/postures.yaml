- kind: rule
  id: stance
  name: {en: Figures of a posture, fr: Valeurs d’une posture}
  description:
    en: All that a posture changes, in its base form or with its improved form laid over it.
    fr: Tout ce que change une posture, sous sa forme de base ou une fois améliorée.
  inputs:
    posture: {to: posture, default: neutral, label: {en: Posture, fr: Posture}}
    improved:
      type: boolean
      default: false
      label: {en: Improved form, fr: Forme améliorée}
      help: {en: If the GM has granted it., fr: Si le MJ l’a accordée.}
  steps:
    figures:
      label: {en: Posture, fr: Posture}
      formula: if improved then merge(posture.base, posture.improved) else posture.base
  outputs: [figures]
  examples:
    - id: improved-offensive
      name: {en: What an improved form keeps, fr: Ce que garde une forme améliorée}
      given: {posture: offensive, improved: true}
      expect: {figures: {critical: 10, damage: 3, bans: [dodge, soak]}}

- kind: rule
  id: raw-damage
  name: {en: Raw damage, fr: Dégâts bruts}
  description:
    en: The raw damage that a posture adds to a weapon’s own. Only full multiples of the weapon’s damage count.
    fr: Les dégâts bruts qu’une posture ajoute à ceux de l’arme. Seules comptent les tranches complètes.
  inputs:
    weapon: {type: integer, min: 0, label: {en: Weapon damage, fr: Dégâts de l’arme}}
  include: [stance]
  refuse:
    - id: banned
      when: '"attack" in (figures.bans otherwise [])'
      because:
        en: This posture allows no attack.
        fr: Cette posture interdit d’attaquer.
  steps:
    figures: &figures {formula: 'call("stance", posture, improved).figures', quiet: true}
    bonus:
      signed: true
      label: {en: Extra raw damage, fr: Dégâts bruts en plus}
      says:
        en: the posture’s points for each full step of weapon damage, plus its flat bonus
        fr: les points de la posture par tranche entière de dégâts, plus son bonus fixe
      formula: >
        (if has(figures.damage_per) then floor(weapon / figures.damage_per) else 0) + (figures.damage otherwise 0)
  outputs: [bonus]
  examples:
    - id: halberd
      name: {en: Maud’s halberd, fr: La hallebarde de Maud}
      given: {weapon: 12, posture: offensive}
      expect: {bonus: 2}
    - id: improved-halberd
      name: {en: The same blow improved, fr: Le même coup en forme améliorée}
      given: {weapon: 12, posture: offensive, improved: true}
      expect: {bonus: 5}

- kind: rule
  id: heal
  name: {en: Heal, fr: Soigner}
  description:
    en: The healing that a character gives, multiplied by their posture.
    fr: Les soins que prodigue un personnage, multipliés par sa posture.
  inputs:
    amount: {type: integer, min: 0, label: {en: Base healing, fr: Soins de base}}
  include: [stance]
  steps:
    figures: *figures
    healing: {formula: amount * (figures.healing otherwise 1), label: {en: Healing given, fr: Soins prodigués}}
  outputs: [healing]
  examples:
    - id: field-dressing
      name: {en: A field dressing, fr: Un pansement de fortune}
      description:
        en: Anselm the surgeon puts down his crossbow and sees to Maud.
        fr: Anselme le chirurgien pose son arbalète pour s’occuper de Maud.
      given: {amount: 6, posture: aid}
      expect: {healing: 12}
  rulings:
    - id: healer
      text:
        en: The healer’s posture counts, not the patient’s.
        fr: C’est la posture du soigneur qui compte, non celle du blessé.
      reason:
        en: The source multiplies healing without saying whose, in a posture made for helping others.
        fr: La source multiplie les soins sans dire lesquels, dans une posture faite pour secourir autrui.

- kind: rule
  id: eclat
  name: {en: Spend éclat, fr: Dépenser de l’éclat}
  description:
    en: >-
      What a cost in éclat comes to in a posture. Éclat is a resource that characters spend; what it buys is up to
      your game.
    fr: >-
      Ce que devient un coût en éclat selon la posture. L’éclat est une ressource que dépensent les personnages ;
      votre jeu dit à quoi elle sert.
  inputs:
    cost: {type: integer, min: 0, label: {en: Base cost, fr: Coût de base}}
  include: [stance]
  steps:
    figures: *figures
    cost_after:
      label: {en: Éclat to pay, fr: Éclat à payer}
      formula: max(cost + (figures.eclat otherwise 0), 0)
  outputs: [cost_after]
  examples:
    - id: cheaper
      name: {en: A cheaper trick, fr: Une ruse à prix réduit}
      given: {cost: 3, posture: focus}
      expect: {cost_after: 2}
    - id: free
      name: {en: Free but no better, fr: "Gratuit, mais pas moins"}
      given: {cost: 1, posture: focus, improved: true}
      expect: {cost_after: 0}
  rulings:
    - id: floor
      text:
        en: A cost may fall to 0, and no lower.
        fr: Un coût peut tomber à 0, mais pas plus bas.
      reason:
        en: The source sets no floor, and a negative cost would create éclat.
        fr: La source ne fixe pas de plancher, et un coût négatif créerait de l’éclat.

- kind: rule
  id: posture-in-words
  name: {en: A posture in words, fr: Une posture en quelques mots}
  description:
    en: Gives one cell of [[postures-at-a-glance]].
    fr: Donne une case de la table [[postures-at-a-glance]].
  inputs:
    posture: {to: posture, label: {en: Posture, fr: Posture}}
    side:
      label: {en: Effect, fr: Effet}
      options:
        benefit: {en: Benefit, fr: Avantage}
        drawback: {en: Drawback, fr: Inconvénient}
        upgrade: {en: Once improved, fr: Une fois améliorée}
  steps:
    words:
      label: {en: Summary, fr: Résumé}
      formula: >
        if side = "benefit" then posture.benefit else if side = "drawback" then posture.drawback else posture.upgrade
  outputs: [words]
  examples:
    - id: neutral
      name: {en: Nothing to say of neutral, fr: Rien à dire de la posture neutre}
      given: {posture: neutral, side: drawback}
      expect: {words: null}

- kind: grid
  id: postures-at-a-glance
  name: {en: Postures at a glance, fr: Les postures en un coup d’œil}
  description:
    en: An improved form keeps whatever it does not name[[kind/posture#improved]].
    fr: Une forme améliorée conserve tout ce qu’elle ne cite pas[[kind/posture#improved]].
  rule: posture-in-words
  rows: posture
  columns: side
  show: words
