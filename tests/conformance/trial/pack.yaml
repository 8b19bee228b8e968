format: 1
id: trial
name: {en: Trial, fr: Essai}
version: 1.0.0
languages: [en, fr]
