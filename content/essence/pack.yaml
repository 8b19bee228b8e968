format: 1
id: essence
name: {en: Essence and Mana, fr: Essence et Mana}
version: 1.0.0
languages: [en, fr]
accent: "#6a3fa0"
