format: 1
name: {en: Barrow, fr: Tumulus}
version: "1.0"
languages: [en, fr]
description:
  en: A small game of tomb robbers, with monsters, initiative and conditions that wear off.
  fr: Un petit jeu de pilleurs de tombes, avec des monstres, une initiative et des états qui se dissipent.
