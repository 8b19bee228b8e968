kind: spell
name: {en: Burning Glass, fr: Miroir ardent}
level: 6
arcanes: [light, fire]
mana: 12
difficulty: 19
range: ESS * 50 m
duration: instant
resistance: {stat: REF, threshold: 15}
damage: 4d6 + margin
description:
  en: |
    The caster rings the sun with finger and thumb, and focuses it on a point within {{ range }}. The beam deals
    {{ damage }} damage to one creature, or sets a sail, a thatched roof or a siege engine alight.

    The sun must be shining on the caster, and the beam shows everyone where they stand. A target behind a polished
    shield resists automatically.
  fr: |
    Le lanceur enferme le soleil entre pouce et index et le concentre sur un point situé à {{ range }} au plus. Le
    rayon inflige {{ damage }} points de dégâts à une créature, ou met le feu à une voile, un toit de chaume, une
    machine de siège.

    Le lanceur doit être en plein soleil, et le rayon révèle à tous où il se tient. Derrière un bouclier poli, on
    résiste d’office.
