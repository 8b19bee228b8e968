format: 1
id: high-magic
name: {en: High Magic, fr: Haute Magie}
version: 1.0.0
languages: [en, fr]
accent: "#1f5f8b"
units:
  point: {one: {en: point, fr: point}, many: {en: points, fr: points}}
  target: {one: {en: target, fr: cible}, many: {en: targets, fr: cibles}}
