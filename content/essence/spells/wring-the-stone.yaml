kind: spell
name: {en: Wring the Stone, fr: Essorer la pierre}
level: 1
arcanes: [water]
mana: 2
difficulty: 8
range: touch
duration: permanent
effects:
  volume:
    label: {en: Water (litres), fr: Eau (litres)}
    formula: 5 * ESS
description:
  en: |
    The caster draws up to {{ effects.volume }} litres of pure water out of anything damp: mud, brine, a cellar
    wall, a sodden cloak. The water runs where they point, and what it came from is left bone dry.

    Salt, filth and poison stay behind. Living things keep their water, and desert sand has only a mouthful to give.
  fr: |
    Le lanceur tire jusqu’à {{ effects.volume }} litres d’eau pure de tout ce qui est humide : boue, saumure, mur de
    cave, manteau trempé. L’eau coule où il l’indique et laisse sa source parfaitement sèche.

    Le sel, la crasse et le poison ne suivent pas. Les êtres vivants gardent leur eau, et le sable du désert n’en
    cède qu’une gorgée.
