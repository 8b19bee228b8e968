kind: spell
name: {en: Binding Oath, fr: Serment scellé}
level: 7
arcanes: [influence, enchantment]
mana: 15
difficulty: 21
range: touch
duration: permanent
ongoing: true
resistance: {stat: VOL, threshold: 16}
effects:
  forfeit:
    label: {en: Hit points lost each dawn, fr: Points de vie perdus à chaque aube}
    formula: 1d6
description:
  en: |
    The caster clasps the hand of someone who is making a promise aloud. Unless the swearer resists, a pale ring
    marks their wrist. While they are in breach of their word they lose {{ effects.forfeit }} hit points each dawn,
    which nothing heals until they make amends.

    The oath must be understood and may not be sworn under magical compulsion. Its letter binds, not its spirit. It
    ends when it is fulfilled, forgiven or countered.
  fr: |
    Le lanceur serre la main d’une personne qui fait une promesse à voix haute. Si elle ne résiste pas, un anneau
    pâle lui marque le poignet. Tant qu’elle manque à sa parole, elle perd à chaque aube {{ effects.forfeit }}
    points de vie, que rien ne guérit avant qu’elle ait réparé sa faute.

    Le serment doit être compris, et prêté sans contrainte magique. C’est sa lettre qui oblige, non son esprit. Il
    cesse une fois accompli, remis ou contré.
