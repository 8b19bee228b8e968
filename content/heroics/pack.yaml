format: 1
id: heroics
name: {en: Heroics, fr: Héroïsme}
version: 1.0.0
languages: [en, fr]
accent: "#b3261e"
