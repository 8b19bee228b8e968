format: 1
id: tides
name: {en: Tides, fr: Marées}
version: 1.2.0
languages: [en, fr]
license: CC0-1.0
source: A game made up to use every part of format 1.
authors: [The Sortilège maintainers]
description: {en: "Start with [[sailing]].", fr: "Commencez par [[sailing]]."}
contents: [sailing]
screen: [weather, sing]
accent: "#1f5f8b"
units:
  cable: {one: {en: cable, fr: encablure}, many: {en: cables, fr: encablures}, equals: 200 m, also: [cb]}
