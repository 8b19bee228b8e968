- kind: affinity
  id: black
  name: {en: Black, fr: Noire}
