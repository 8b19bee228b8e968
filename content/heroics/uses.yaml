- kind: use
  id: advantage
  name: {en: Borrowed advantage, fr: Avantage emprunté}

- kind: use
  id: dramatic-edit
  name: {en: Dramatic edit, fr: Retouche dramatique}

- kind: use
  id: counter
  name: {en: Counter, fr: Contre}

- kind: use
  id: inspiration
  name: {en: Inspiration, fr: Inspiration}

- kind: use
  id: second-chance
  name: {en: Reroll, fr: Relance}

- kind: use
  id: recovery
  name: {en: Recovery, fr: Récupération}
