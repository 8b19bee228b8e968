kind: spell
name: {en: Ear to the Ground, fr: L’oreille au sol}
level: 1
arcanes: [earth]
mana: 2
difficulty: 8
range: self
duration: maintained
area: 20 * ESS m
description:
  en: |
    With bare skin against earth or stone, the caster feels every footfall in a radius of {{ area }}, and can tell
    how many walkers there are, how heavy, and where they are heading. Large hollows, such as cellars and tunnels,
    show as dead spots.

    Anything that flies, swims, keeps still or walks on a wooden floor goes unnoticed. In a crowd there is only a
    roar.
  fr: |
    La peau nue contre la terre ou la pierre, le lanceur perçoit chaque pas dans un rayon de {{ area }} : il sait
    combien sont les marcheurs, ce qu’ils pèsent et où ils vont. Les grandes cavités, caves ou galeries, sonnent
    creux.

    Ce qui vole, nage, reste immobile ou marche sur un plancher lui échappe. Dans une foule, il n’entend qu’un
    grondement.
