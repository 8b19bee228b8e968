kind: spell
name: {en: Errand Imp, fr: Lutin commissionnaire}
level: 1
arcanes: [invocation]
mana: 3
difficulty: 8
range: 2 m
duration: ESS * 10 minutes
effects:
  weight: 2
  hit_points: 1
description:
  en: |
    A knee-high imp climbs out of the nearest shadow and serves for {{ duration }}. It fetches, carries up to
    {{ effects.weight }} kg, lifts a latch, or peeks round a corner and reports in a sulky whisper.

    It remembers one order at a time, cannot read or count, and will not fight. It has {{ effects.hit_points }} hit
    point, and bears a grudge if it loses it.
  fr: |
    Un lutin haut comme une botte sort de l’ombre la plus proche et sert pendant {{ duration }}. Il va chercher,
    porte jusqu’à {{ effects.weight }} kg, soulève un loquet, ou jette un œil au coin du couloir et fait son rapport
    en maugréant.

    Il ne retient qu’un ordre à la fois, ne sait ni lire ni compter et refuse de se battre. Il a
    {{ effects.hit_points }} point de vie, et garde rancune à qui le lui fait perdre.
