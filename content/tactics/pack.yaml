format: 1
id: tactics
name: {en: Lines and Postures, fr: Lignes et postures}
version: 1.0.0
languages: [en, fr]
accent: "#2f6b3a"
