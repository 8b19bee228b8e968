format: 1
id: cookbook
name: {en: Dice cookbook, fr: Recettes de dés}
version: 1.0.0
languages: [en, fr]
description:
  en: Twenty-eight dice mechanics in common use, each as a rule that you can roll, solve and copy.
  fr: Vingt-huit mécaniques de dés courantes, chacune sous la forme d’une règle à lancer, à calculer et à recopier.
contents: [checks, special-dice, counting, sorting, rounds, cards-and-tables]
