kind: kind
id: wind
name: Wind
fields:
  force: {type: number, min: 0, default: 0.5}
---
kind: kind
id: shanty
name: {en: Shanty, fr: Chant}
plural: {en: Shanties, fr: Chants}
rules: [sing]
variables:
  V: {type: integer, min: 0, default: 1, symbol: V, label: Voices}
fields:
  verses: {type: integer, min: 1, max: 9, filter: true, help: How long it is.}
  mood: {options: {merry: {en: Merry, fr: Gai}, grim: {en: Grim, fr: Sombre}}, default: merry}
  winds: {type: list, of: {to: wind}, default: []}
  carry:
    type: measure
    dimension: length
    dice: false
    keywords: {deck: {label: On deck, equals: 10 m}}
  haul: {type: formula, gives: integer, optional: true}
  boons: {type: map, of: formula, optional: true}
  chorus: {type: prose, optional: true}
  plain:
    default: {}
    fields:
      bonus: {type: integer, default: 0}
      by_mood: {type: map, keys: {options: [merry, grim]}, of: integer, optional: true}
  loud: {amends: plain, optional: true}
derived:
  breath: verses * 2 + sum(wind.force for wind in winds)
checks:
  - {id: long, at: verses, when: verses > 5, message: "{{ verses }} verses is long."}
---
kind: table
id: weather
name: Weather
die: 2d6
rows:
  - {roll: 2-5, sky: calm, drag: 0, spray: 1d4}
  - {roll: 6-10, sky: fresh, drag: 1, spray: 1d6}
  - {roll: 11+, sky: gale, drag: 3, spray: 2d6}
---
kind: table
id: earshot
name: Earshot
columns: {up_to: {label: Metres}, loss: {type: number}}
rows: [{up_to: 10, loss: 0}, {up_to: 400, loss: 1/2}, {loss: 2}]
---
kind: table
id: moods
name: Moods
rows: [{key: merry, lift: 1}, {key: grim, lift: -1}]
---
kind: rule
id: crew
name: Crew
inputs:
  voices: {type: integer, min: 0, max: 6, default: 2}
refuse:
  - {id: silent, when: voices = 0, because: {en: Nobody sings., fr: Personne ne chante.}}
steps:
  in_tune: count(voices, 1d6 > 3)
outputs: [in_tune]
---
kind: rule
id: sing
name: Sing
inputs:
  shanty: {to: shanty}
  loud: {type: boolean, default: false}
include: [crew]
steps:
  form: {formula: "if loud then merge(shanty.plain, shanty.loud) else shanty.plain", quiet: true}
  crew: call("crew", voices)
  sea: lookup("weather", 2D6)
  reach: convert(shanty.carry(V=voices), "m")
  total: >
    3d6kh2 + crew.in_tune + form.bonus + (form.by_mood[shanty.mood] otherwise 0)
    + lookup("moods", shanty.mood).lift - sea.drag - lookup("earshot", reach).loss
  heard: total >= shanty.breath and not "north" in shanty.winds
  hauled: if heard and has(shanty.haul) then shanty.haul(V=voices) else 0
  boons: if has(shanty.boons) then shanty.boons(V=voices) else none
  carry: shanty.carry(V=voices)
outputs: [heard, total, hauled, boons, carry, sea.sky]
examples:
  - {id: steady, given: {shanty: capstan, voices: 1}, dice: [4, 3, 3, 6, 1, 5, 2, 1], expect: {heard: yes, hauled: 4}}
  - {given: {shanty: capstan}, odds: {sky: {gale: 1/12}}}
  - {given: {shanty: capstan, voices: 0}, refused: silent}
---
kind: rule
id: sums
name: Sums
inputs:
  x: {type: number, default: 1.5}
  items: {type: list, of: integer, default: [3, 1, 3]}
steps:
  rounded: "[floor(x), ceil(x), round(x), abs(-2), mod(7, 3), min(1, 2), max(1, 2), size(unique(items))]"
  parts: "{low: 2d4kl1, third: 1d(size(items)) / 3}"
  tests: any(n > 2 for n in items) and all(n != 2 for n in items + [5]) or first(items) = 0
  named: entry("capstan").name
outputs: [rounded, parts, tests, named]
---
kind: rule
id: suits
name: Suits
inputs: {shanty: {to: shanty}, wind: {to: wind, default: south}}
steps: {suited: wind in shanty.winds}
outputs: [suited]
---
{kind: grid, id: winds-by-shanty, name: Winds, rule: suits, rows: shanty, columns: wind, show: suited}
---
kind: sheet
id: ship
name: Ship
fields: {hands: {type: integer, default: 3}, cargo: {type: integer, default: 0}}
variables: {V: hands}
rules:
  - {rule: sing, fills: {voices: hands}, writes: {cargo: cargo + hauled}}
lists: {shanty: {filter: suits.suited, chance: sing.heard}}
