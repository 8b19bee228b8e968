# Every name here is one that JavaScript objects inherit, or a key of the registry's own shapes.

- kind: kind
  id: charm
  name: Charm
  rules: [wear]
  fields:
    constructor: {type: integer, optional: true, filter: true}
    text: {type: text, optional: true}
    tree: {type: integer, default: 0, filter: true}
    unit: {to: charm, optional: true}

- {kind: charm, id: plain, name: Plain}
- kind: charm
  id: signed
  name: Signed
  constructor: 1
  text: lantern/rite/flare
  unit: plain

- kind: kind
  id: wand
  name: Wand
  variables:
    constructor: {type: integer, label: Maker}

- kind: wand
  id: oak
  name: Oak
  description: It deals {{ 1d6 + constructor }}.

- kind: rule
  id: wear
  name: Wear
  inputs:
    charm: {to: charm}
    constructor: {type: integer, default: 2}
    amount: {fields: {amount: integer, unit: text, constructor: {type: integer, optional: true}}}
    tree: {fields: {text: text, tree: integer}}
  steps:
    works: 1d6 <= (if has(charm.constructor) then 3 else 0) + constructor
    refused: constructor + (amount.constructor otherwise 0)
    text: tree.text
  outputs: [works, refused, text, amount, tree]

- kind: rule
  id: guess
  name: Guess
  inputs:
    charm: {to: charm}
    value: {type: integer, default: 0}
  steps:
    constructor: 1d6 <= (if has(charm.constructor) then 3 else 1) + value
  outputs: [constructor]

- kind: rule
  id: ask
  name: Ask
  inputs:
    constructor: {type: integer}
    text: {type: text}
  steps:
    value: constructor * 2
  outputs: [value, constructor, text]

- kind: sheet
  id: wearer
  name: Wearer
  fields:
    constructor: {type: integer, default: 4}
    text: {type: text, default: none}
  variables: {constructor: constructor}
  rules:
    - rule: ask
      writes: {constructor: value}
  lists:
    charm: {chance: guess.constructor}
