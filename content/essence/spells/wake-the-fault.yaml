kind: spell
name: {en: Wake the Fault, fr: Réveil de la faille}
level: 9
arcanes: [earth]
mana: 24
difficulty: 24
range: ESS * 50 m
duration: instant
resistance: {stat: REF, threshold: 18}
damage: 6d6
effects:
  length: 10 * ESS
  depth:
    label: {en: Depth (m), fr: Profondeur (m)}
    formula: 2 * ESS
description:
  en: |
    The caster stamps, and within {{ range }} the ground splits along a line of up to {{ effects.length }} m. The
    chasm is {{ effects.depth }} m deep and too wide to jump. Walls that stood on it collapse, and creatures that
    fail to resist fall in for {{ damage }} damage.

    The chasm never closes. Underground, the GM decides how much of the roof comes down, and on whom.
  fr: |
    Le lanceur frappe du talon et, à {{ range }} au plus, le sol se fend sur {{ effects.length }} m de long. Le
    gouffre, profond de {{ effects.depth }} m, est trop large pour qu’on le saute. Les murs qui l’enjambaient
    s’écroulent, et les créatures qui ne résistent pas y tombent en subissant {{ damage }} points de dégâts.

    La faille ne se referme jamais. Sous terre, le MJ décide quelle part de la voûte s’effondre, et sur qui.
