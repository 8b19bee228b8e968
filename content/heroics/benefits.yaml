- kind: benefit
  id: action
  name: {en: Extra action, fr: Action en plus}
  lasts: this-turn
  effect:
    en: One more standard action.
    fr: Une action standard de plus.
  description:
    en: >-
      The hero takes one more standard action during their own turn. Like any other, it may be traded for a move
      action.
    fr: >-
      Le héros joue une action standard de plus pendant son propre tour. Comme toute autre, elle peut s’échanger
      contre une action de mouvement.

- kind: benefit
  id: bonus
  name: {en: Bonus, fr: Bonus}
  lasts: one-roll
  improves_roll: true
  effect:
    en: +{{ lookup("circumstances", 0).improved }} on a roll, or a modifier one step better.
    fr: +{{ lookup("circumstances", 0).improved }} à un jet, ou un modificateur amélioré d’un cran.
  description:
    en: >-
      One roll gets a circumstance bonus of +{{ lookup("circumstances", 0).improved }}, or climbs one step of
      [[circumstances|the scale]]. A hero who already had a bonus gets a major one,
      +{{ lookup("circumstances", 2).improved }}. A lesser penalty vanishes, and a major one eases to
      {{ lookup("circumstances", -5).improved }}.
    fr: >-
      Un jet reçoit +{{ lookup("circumstances", 0).improved }} au titre des circonstances, ou gravit un cran de
      [[circumstances|l’échelle]]. Un héros déjà avantagé passe au bonus majeur, soit
      +{{ lookup("circumstances", 2).improved }}. Un malus simple disparaît ; un malus majeur est ramené à
      {{ lookup("circumstances", -5).improved }}.

- kind: benefit
  id: power
  name: {en: Power, fr: Pouvoir}
  lasts: next-action
  ranks: 1
  strains_power: true
  effect:
    en: +{{ ranks }} rank in one power.
    fr: +{{ ranks }} rang dans un pouvoir.
  description:
    en: >-
      The hero forces one power {{ ranks }} rank past its usual limit: the blast burns hotter, the shield spreads
      wider. A permanent power cannot be pushed.
    fr: >-
      Le héros pousse un pouvoir {{ ranks }} rang au-delà de sa limite : le rayon chauffe plus fort, le bouclier
      s’élargit. Un pouvoir permanent ne se force pas.

- kind: benefit
  id: stunt
  name: {en: Stunt, fr: Prouesse}
  lasts: scene
  strains_power: true
  effect:
    en: One power gains an alternate effect.
    fr: Un pouvoir gagne un effet alternatif.
  description:
    en: >-
      With an alternate effect, the hero turns a power to a purpose that it was not made for, such as freezing a
      bridge with an ice ray. The new effect ends with the scene, or sooner if the power itself runs out. A permanent
      power cannot be bent.
    fr: >-
      Le héros tire d’un pouvoir un effet alternatif : son rayon de glace jette un pont, par exemple. Ce nouvel effet
      cesse avec la scène, ou plus tôt si le pouvoir lui-même prend fin. Un pouvoir permanent ne se détourne pas.

- kind: benefit
  id: resistance
  name: {en: Resistance, fr: Résistance}
  lasts: instant
  defers_fatigue: true
  effect:
    en: An immediate check to resist an effect.
    fr: Un jet immédiat pour résister à un effet.
  description:
    en: >-
      The hero rolls at once to resist an effect that already has hold of them. If they are [[controlled|controlled]]
      or [[compelled|compelled]], the fatigue waits until that effect is over.
    fr: >-
      Le héros jette aussitôt le dé pour résister à un effet qui le tient déjà. S’il est [[controlled|contrôlé]] ou
      [[compelled|contraint]], la fatigue attend que cette emprise ait cessé.

- kind: benefit
  id: speed
  name: {en: Speed, fr: Vitesse}
  lasts: next-turn
  ranks: 1
  effect:
    en: +{{ ranks }} rank of Speed.
    fr: +{{ ranks }} rang de Vitesse.
  description:
    en: >-
      The hero’s Speed goes up by {{ ranks }} rank: a last burst, to catch the train or whoever is falling from it.
    fr: >-
      La Vitesse du héros gagne {{ ranks }} rang : un dernier coup de reins, pour rattraper le train ou celui qui en
      tombe.

- kind: benefit
  id: strength
  name: {en: Strength, fr: Force}
  lasts: next-turn
  ranks: 1
  effect:
    en: +{{ ranks }} rank of Strength.
    fr: +{{ ranks }} rang de Force.
  description:
    en: The hero’s Strength goes up by {{ ranks }} rank, just long enough to lift what was too heavy.
    fr: La Force du héros gagne {{ ranks }} rang, juste le temps de soulever ce qui était trop lourd.
