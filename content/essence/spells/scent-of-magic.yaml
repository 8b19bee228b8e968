kind: spell
name: {en: Scent of Magic, fr: Flair du mage}
level: 1
arcanes: [divination]
mana: 2
difficulty: 8
range: self
duration: maintained
area: 3 * ESS m
description:
  en: |
    The caster smells every active spell and enchanted object in a radius of {{ area }}. Each arcane has its own
    scent, from wet slate to burnt sugar, and an action spent sniffing at the source reveals the level of the spell.

    The nose does not tell what a spell does or who cast it. An airtight container hides what is inside.
  fr: |
    Le lanceur sent tout sort actif et tout objet enchanté dans un rayon de {{ area }}. Chaque arcane a son odeur,
    de l’ardoise mouillée au sucre brûlé, et une action passée à en humer la source révèle le niveau du sort.

    Le nez ne dit ni ce que fait le sort ni qui l’a lancé. Un récipient étanche masque son contenu.
