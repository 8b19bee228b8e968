kind: spell
name: {en: Swim Through Stone, fr: Nage dans la roche}
level: 6
arcanes: [earth, transport]
mana: 12
difficulty: 19
range: touch
duration: maintained
effects:
  speed: 2
  expulsion:
    label: {en: Damage if caught inside, fr: Dégâts en cas d’expulsion}
    formula: 3d6
description:
  en: |
    A willing creature dives into earth or masonry as into dark water, and swims through it at {{ effects.speed }} m
    a round. It must hold its breath, and sees nothing until its face breaks the surface.

    Wood and metal are as solid as ever. If the spell ends with the swimmer inside, the rock spits them out where
    they went in, for {{ effects.expulsion }} damage that no armour stops.
  fr: |
    Une créature consentante plonge dans la terre ou la maçonnerie comme dans une eau noire, et y nage à
    {{ effects.speed }} m par round. Elle doit retenir son souffle et ne voit rien tant que son visage n’a pas fait
    surface.

    Le bois et le métal restent impénétrables. Si le sort cesse en pleine roche, celle-ci recrache le nageur à son
    point de départ, avec {{ effects.expulsion }} points de dégâts qu’aucune armure n’arrête.
