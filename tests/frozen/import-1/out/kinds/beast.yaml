# What an entry holds, as its columns suggested. Labels, types and filters are yours to change.
kind: kind
id: beast
name: Beast
plural: Beasts
fields:
  hp: {type: integer, label: Life, filter: true}
  ac: {type: integer, label: AC, filter: true}
