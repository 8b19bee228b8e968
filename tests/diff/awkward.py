"""A game whose fields are named like the keys that the registry uses for itself."""

AWKWARD_NAMES = [
    "tree",
    "marks",
    "label",
    "type",
    "formula",
    "amount",
    "values",
    "rows",
    "options",
    "default",
    "en",
]


def awkward_game(name, word="Oak"):
    """`name` is a field, a part of a record, a key of a map, a column and an input."""
    twin = "tree" if name == "label" else "label"
    return f"""
    - kind: kind
      id: thing
      name: Thing
      fields:
        {name}: text
        box: {{fields: {{{name}: text, text: {{options: [], open: true}}}}}}
        boxes: {{type: map, of: {{fields: {{{name}: text, {twin}: integer}}}}}}
        words: {{type: map, of: {{options: [], open: true}}}}
    - kind: thing
      id: one
      name: One
      {name}: {word}
      box: {{{name}: {word}, text: {word}}}
      boxes: {{first: {{{name}: {word}, {twin}: 3}}}}
      words: {{{name}: {word}, text: {word}}}
    - kind: table
      id: things
      name: Things
      columns: {{{name}: text}}
      rows: [{{key: 1, {name}: {word}}}]
    - kind: rule
      id: use
      name: Use
      inputs:
        {name}: {{type: integer, label: {word}}}
        text: {{options: [], open: true}}
      steps: {{total: {name} + 1}}
      outputs: [total]
      examples: [{{given: {{{name}: 1, text: {word}}}, expect: {{total: 2}}}}]
    """
