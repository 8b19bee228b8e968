kind: sheet
name: {en: Delver, fr: Pilleur de tombes}
include: [creature]
fields:
  breath: {type: integer, min: 0, max: grit + 2, initial: grit + 2, label: {en: Breath, fr: Souffle}}
  spellbook: {type: list, of: {to: charm}, default: [], label: {en: Known charms, fr: Charmes connus}}
glance: [hp, breath]
lists:
  charm: {chance: chant.success}

effects:
  humming:
    name: {en: Humming, fr: Fredonne}
    fields:
      charm: {to: charm, label: {en: Charm, fr: Charme}}
    every: 1 minute
    moments:
      due:
        writes: {breath: breath - 1}
        ends:
          humming: {when: breath = 0}

moments:
  time-passes: {when: minutes >= 10, writes: {breath: breath + floor(minutes / 10)}}
  down: {ends: [humming]}

actions:
  chant:
    rule: chant
    favourites: {charm: spellbook}
    writes: {breath: breath_left, acted: true}
    starts:
      humming: {when: success and charm.held}
    next:
      learn: {when: success and charm not in spellbook}
    targets:
      sheet: creature
      at_most: 3
      when: success
      rule: withstand
      fills: {grit: target.grit}
      starts:
        target.burning: {when: caught and not charm.held}
        target.asleep: {when: caught and charm.held, while: humming}
  learn:
    name: {en: Learn the charm, fr: Retenir le charme}
    offered_only: true
    inputs:
      charm: {to: charm, label: {en: Charm, fr: Charme}}
    writes:
      spellbook: spellbook + [charm]
  hush:
    name: {en: Stop humming, fr: Se taire}
    inputs:
      charm: {to: charm, label: {en: Charm, fr: Charme}}
    choices:
      charm: "[tune.charm for tune in humming]"
    ends:
      humming: {where: humming.charm = charm, at_most: 1}

examples:
  - id: first-fight
    name: {en: A goblin in the dark, fr: Un gobelin dans le noir}
    steps:
      - {add: Anna, given: {skill: 3, spellbook: [ember]}}
      - {add: Snik, from: goblin}
      - {turn: initiative, dice: [2, 6]}
      - {act: strike, targets: [Anna], dice: [15, 5], expect: {hit: true, Anna.hp: 7, Anna.dazed: true}}
      - {act: guard, refused: acted}
      - {turn: next}
      - act: chant
        given: {charm: ember}
        targets: [Snik]
        dice: [4, 5]
        expect: {breath: 4, Snik.burning: true}
        note: {en: The ember will burn for two rounds., fr: La braise brûlera deux rounds.}
      - {turn: next, dice: [4], expect: {Anna.dazed: false, Snik.hp: 0, Snik.burning: false}}
