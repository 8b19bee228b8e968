kind: spell
name: {en: Heart in a Jar, fr: Cœur en bocal}
level: 10
arcanes: [necromancy]
mana: 26
difficulty: 26
range: self
duration: permanent
ongoing: true
effects:
  slumber:
    label: {en: Days before rising, fr: Jours avant le réveil}
    formula: 2d6
  hit_points: 5
description:
  en: |
    The caster lifts out their own heart and seals it, still beating, in a jar. They stop ageing, and if they are
    killed their remains knit together and rise after {{ effects.slumber }} days.

    Healing spells no longer work on them. The heart has {{ effects.hit_points }} hit points, and its owner dies for
    good with it. A counterspell cast on the jar puts the heart back, along with all the years that were owed.
  fr: |
    Le lanceur s’ôte le cœur de la poitrine et l’enferme, toujours battant, dans un bocal. Il cesse de vieillir et,
    si on le tue, ses restes se rassemblent et se relèvent après {{ effects.slumber }} jours.

    Les sorts de guérison n’agissent plus sur lui. Le cœur a {{ effects.hit_points }} points de vie ; qu’il périsse,
    et son maître meurt pour de bon. Un contresort lancé sur le bocal remet le cœur en place, avec tout l’arriéré
    des années.
