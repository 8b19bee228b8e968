format: 1
id: road
name: {en: The Road, fr: La Route}
version: 1.2.0
languages: [en, fr]
license: CC0-1.0
