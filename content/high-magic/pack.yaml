format: 1
id: high-magic
name: {en: High Magic, fr: Haute Magie}
version: 1.0.0
languages: [en, fr]
description:
  en: >-
    Free-form magic for a pool of d10. A mage builds each spell from three Ars (what it changes, where, and for how
    long), rolls for it, then shares out its strength. A game of its own: no rule here applies to another.
  fr: >-
    Une magie libre, qui se joue à la poignée de d10. Le mage compose chaque sort avec trois Ars (ce qu’il change, où,
    et pour combien de temps), lance les dés, puis en répartit la force. C’est un jeu à part : aucune de ses règles ne
    vaut pour un autre.
source:
  en: >-
    After the beta magic rules of the French wiki “Système d10”. The mechanics and figures are theirs. The wording,
    the spells and every colour but black are original to this pack.
  fr: >-
    D’après les règles de magie, en version bêta, du wiki « Système d10 », auquel on doit les mécanismes et les
    chiffres. Le texte, les sorts et toutes les couleurs autres que le noir sont propres à ce recueil.
license:
  en: No licence was found for the original rules.
  fr: Aucune licence n’a été trouvée pour les règles d’origine.
accent: "#1f5f8b"
contents: [the-high-mage, building-a-spell, casting-a-spell, sharing-the-points, a-battle-of-mages, book-of-spells]
screen: [virtus, locus, aetas, design, thresholds, overpower, after-the-roll]
# Other packs may have used these names first.
added:
  - foe/ash-magister
  - foe/brigand
  - foe/hedge-sorcerer
  - foe/stone-sentinel
  - kind/foe
  - page/a-battle-of-mages
  - rule/accumulation
  - rule/ars-outcome
  - rule/die-success
  - rule/mundane-blow
  - rule/roll-cell
  - rule/share-points
# A house rule may hide what these use, and they go on working.
keep_for:
  - kind/foe
  - rule/ars-outcome
  - rule/design
  - rule/die-success
  - rule/roll-cell
  - rule/share-points
  - sheet/mage
units:
  point: {one: {en: point, fr: point}, many: {en: points, fr: points}}
  target: {one: {en: target, fr: cible}, many: {en: targets, fr: cibles}}
