- kind: kind
  id: beast
  name: Beast
  fields:
    age: integer
    knack: {type: integer, signed: true}
    growth: {to: table, like: slow}
    harm: {type: formula, gives: integer}
  derived:
    bite: lookup(growth, age).bite
    usual: mean(harm())

- {kind: beast, id: eel, name: Eel, age: 1, knack: 1, growth: slow, harm: 3d4dl1}
- {kind: beast, id: old-eel, name: Old eel, extends: eel, age: 3, growth: fast}

- kind: page
  id: lore
  name: Lore
  description: |
    Eels never drown [[lore#gills]]. Beware of these:

    ![[kind/beast where bite > 1]]
  rulings:
    - {id: gills, text: Eels breathe water., reason: Nothing says so.}
