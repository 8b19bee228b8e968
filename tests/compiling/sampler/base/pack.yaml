# A small pack that uses every feature, for tests to break in every way.
format: 1
id: base
name: {en: Base, fr: Base}
version: 1.10
languages: [en]
description: See [[intro]].
authors: [Sortilège]
license: CC0-1.0
contents: [intro]
screen: [wounds]
accent: "#7a3fa0"
logo: mark.svg
units:
  pace: {one: pace, many: paces, equals: 1.5 m, also: [pas]}
