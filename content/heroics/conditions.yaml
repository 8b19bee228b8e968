- kind: condition
  id: fresh
  name: {en: Fresh, fr: Dispos}
  after_effort: fatigued

- kind: condition
  id: fatigued
  name: {en: Fatigued, fr: Fatigué}
  after_effort: exhausted
  after_recovery: fresh

- kind: condition
  id: exhausted
  name: {en: Exhausted, fr: Épuisé}
  after_effort: incapacitated
  after_recovery: fatigued

- kind: condition
  id: incapacitated
  name: {en: Incapacitated, fr: Hors de combat}

- kind: condition
  id: dazed
  name: {en: Dazed, fr: Hébété}
  after_recovery: fresh

- kind: condition
  id: stunned
  name: {en: Stunned, fr: Étourdi}
  after_recovery: fresh

- kind: condition
  id: controlled
  name: {en: Controlled, fr: Contrôlé}

- kind: condition
  id: compelled
  name: {en: Compelled, fr: Contraint}
