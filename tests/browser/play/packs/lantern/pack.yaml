format: 1
id: lantern
name: {en: Lantern, fr: Lanterne}
version: 1.0.0
languages: [en, fr]
