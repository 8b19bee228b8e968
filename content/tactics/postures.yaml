- kind: posture
  id: neutral
  name: {en: Neutral, fr: Neutre}

- kind: posture
  id: aid
  name: {en: Aid, fr: Aide}
  base: {healing: 2, modifiers: {help: 30}, bans: [attack]}
  improved: {healing: 3, modifiers: {help: 50}}

- kind: posture
  id: offensive
  name: {en: Offensive, fr: Offensive}
  base: {critical: 10, damage_per: 5, modifiers: {help: -10, other: -10}, bans: [dodge, soak]}
  improved: {damage: 3, modifiers: {help: -20, other: -20}}

- kind: posture
  id: defensive
  name: {en: Defensive, fr: Défensive}
  base: {modifiers: {dodge: 15, soak: 15, attack: -15}}
  improved: {modifiers: {dodge: 30, soak: 30, attack: -30}}

- kind: posture
  id: focus
  name: {en: Focus, fr: Focus}
  base: {every_test: 5, eclat: -1, bans: [dodge]}
  improved: {every_test: 10, eclat: -2}
