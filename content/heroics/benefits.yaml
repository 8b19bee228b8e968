- kind: benefit
  id: action
  name: {en: Extra action, fr: Action en plus}

- kind: benefit
  id: bonus
  name: {en: Bonus, fr: Bonus}

- kind: benefit
  id: power
  name: {en: Power, fr: Pouvoir}
  strains_power: true

- kind: benefit
  id: stunt
  name: {en: Stunt, fr: Prouesse}
  strains_power: true

- kind: benefit
  id: resistance
  name: {en: Resistance, fr: Résistance}
  defers_fatigue: true

- kind: benefit
  id: speed
  name: {en: Speed, fr: Vitesse}

- kind: benefit
  id: strength
  name: {en: Strength, fr: Force}
