# For a new spell, copy this file. The file's name is the spell's id.
# In VS Code, Ctrl+Space lists what may be written, and hovering explains it.
kind: spell
name: Ember Dart
level: 3
arcanes: [combat, fire]
mana: 6
difficulty: 14

# A formula may use ESS, the caster's Essence. A range may also be "touch" or "self".
range: ESS * 10 m
duration: instant
resistance: {stat: REF, threshold: 12}
damage: 2d6 + ESS

# After the bar, indented lines are free text. Quote a field, and its figure is written only once.
description: |
  A glowing coal streaks up to {{ range }} and bursts for {{ damage }} damage.
  Dry straw and paper catch **fire**.
