- {kind: wind, id: north, name: North, force: 2}
- {kind: wind, id: south, name: South}
- kind: shanty
  id: capstan
  aliases: [windlass]
  name: {en: Capstan, fr: Cabestan}
  tags: [work]
  source: Traditional in form.
  verses: 2
  winds: [south]
  carry: V × 1,5 encablures
  haul: Vd4 + 2
  boons: {speed: ceil(V / 2), grog: {label: Grog, formula: 1d2}}
  plain: {bonus: 1, by_mood: {merry: 1}}
  loud: {by_mood: {merry: 3}}
  chorus: Heave, for {{ haul }}.
  description: It carries {{ carry }}, and takes {{ breath }} breaths. See [[dirge]].
  rulings: [{text: It may be hummed., reason: Throats tire.}]
- {kind: shanty, id: dirge, name: Dirge, verses: 7, mood: grim, carry: deck, waive: {long: It is meant to be.}}
- {kind: shanty, id: jig, name: Jig, verses: 1, carry: 5 m}
