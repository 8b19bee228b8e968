format: 1
id: essence
name: {en: Essence and Mana, fr: Essence et Mana}
version: 1.0.0
languages: [en, fr]
accent: "#6a3fa0"
description:
  en: >-
    Spell magic for a game played with one ten-sided die. Casters study their spells, pay for them in mana, and pay
    in blood when the mana runs out. Comes with a grimoire of original spells.
  fr: >-
    Une magie à sorts pour un jeu qui se joue avec un dé à dix faces. On y étudie ses sorts, on les paie en mana, et
    de son sang quand le mana vient à manquer. Avec un grimoire de sorts inédits.
source:
  en: >-
    The rules are retold from a French text, “Introduction aux règles de magie”, whose game and author have not been
    identified. Its figures are kept, and the wording is new. The spells and the table of usual figures by level are
    original, written for this pack.
  fr: >-
    Les règles reprennent un texte français, « Introduction aux règles de magie », dont ni le jeu ni l’auteur n’ont
    été identifiés. Ses chiffres sont conservés, la rédaction est nouvelle. Les sorts et la table des valeurs
    usuelles par niveau sont des créations originales, écrites pour ce pack.
license:
  en: The licence of the source text has not been identified.
  fr: La licence du texte d’origine n’a pas été identifiée.
contents:
  - magic-in-brief
  - making-a-caster
  - paths-of-magic
  - reading-a-spell
  - casting-spells
  - resisting-spells
  - lasting-spells
  - regaining-mana
  - learning-spells
  - running-magic
  - a-fight-with-magic
  - grimoire
screen: [casting-reminders, distance, mana-recovery, level-guide]
# Other packs may have used these names first.
added:
  - foe/bridge-troll
  - foe/grey-wolf
  - foe/highwayman
  - foe/renegade-adept
  - grid/chances-by-level
  - kind/foe
  - page/a-fight-with-magic
  - rule/beat
  - rule/casting-terms
  - rule/resisting-stat
  - rule/stays-active
  - rule/understand
  - rule/usual-chance
  - rule/weapon-blow
# A house rule may hide what these use, and they go on working.
keep_for:
  - kind/foe
  - rule/casting-terms
  - rule/maintain
  - rule/resisting-stat
  - rule/stays-active
  - rule/understand
  - rule/usual-chance
  - rule/weapon-blow
  - sheet/caster
