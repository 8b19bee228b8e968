- kind: rule
  id: usual-chance
  name: {en: Chance to cast by level, fr: Chances de lancement selon le niveau}
  description:
    en: The exact chance to cast a spell that has the [[level-guide|usual difficulty]] of its level, with no modifier.
    fr: >-
      La probabilité exacte de réussir, sans modificateur, un sort qui a la [[level-guide|difficulté usuelle]] de son
      niveau.
  inputs:
    level: {type: integer, min: 1, max: 10, label: {en: Level, fr: Niveau}}
    base: {type: integer, min: 0, label: {en: ESS + Magic, fr: ESS + Magie}}
  steps:
    difficulty: {formula: 'lookup("level-guide", level).difficulty', label: {en: Difficulty, fr: Difficulté}}
    percent:
      label: {en: Chance (%), fr: Chances (%)}
      says:
        en: the chance that the die and ESS + Magic beat the difficulty
        fr: la probabilité que le dé et ESS + Magie dépassent la difficulté
      formula: round(100 * chance(call("beat", total=call("roll").result + base, difficulty).success))
  outputs: [percent]
  examples:
    - id: beginner
      name: {en: A beginner’s first spell, fr: Le premier sort d’un débutant}
      given: {level: 1, base: 6}
      expect: {percent: 80}

- kind: grid
  id: chances-by-level
  name: {en: Chance to cast (%), fr: Chances de lancement (%)}
  description:
    en: By the spell’s level and the caster’s skill, at the usual difficulty[[level-guide#figures]] and with criticals.
    fr: >-
      Selon le niveau du sort et le talent du lanceur, à la difficulté usuelle[[level-guide#figures]] et avec les
      critiques.
  rule: usual-chance
  rows: level
  columns: {input: base, from: 4, to: 20, step: 2}
  show: percent
