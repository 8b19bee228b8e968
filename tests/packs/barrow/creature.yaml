kind: sheet
name: {en: Creature, fr: Créature}
fields:
  grit: {type: integer, min: 0, default: 3, label: {en: Grit, fr: Cran}}
  skill: {type: integer, default: 2, label: {en: Skill, fr: Adresse}}
  armour: {type: integer, min: 0, default: 0, label: {en: Armour, fr: Armure}}
  hp: {type: integer, min: 0, max: full_hp, initial: full_hp, label: {en: Hit points, fr: Points de vie}}
  acted: {type: boolean, default: false, quiet: true, label: {en: Has acted, fr: A agi}}
derived:
  full_hp: {formula: 4 * grit, label: {en: Full hit points, fr: Points de vie maximaux}}
  defence: {formula: 10 + armour + (if guarded then 4 else 0), label: {en: Defence, fr: Défense}}
checks:
  - {id: down, when: hp = 0, message: {en: Down, fr: À terre}, skip_turn: true}
glance: [hp, defence]
initiative: 1d6 + skill
round: 6 seconds

effects:
  guarded: {name: {en: On guard, fr: En garde}, until: turn-start}
  dazed: {name: {en: Dazed, fr: Sonné}, lasts: 1 round}
  asleep: {name: {en: Asleep, fr: Endormi}}
  burning:
    name: {en: Burning, fr: En feu}
    lasts: 2 rounds
    moments:
      turn-start: {writes: {hp: hp - 1d4}}

moments:
  turn-start: {writes: {acted: false}}
  down: {ends: [burning, guarded]}
  camp: {name: {en: Night in camp, fr: Nuit au camp}, writes: {hp: hp + 2 * grit}}

actions:
  strike:
    refuse: &able
      - {id: asleep, when: asleep, because: {en: Sleepers do nothing., fr: Qui dort ne fait rien.}}
      - {id: acted, when: acted, because: {en: One action a turn., fr: Une seule action par tour.}}
    writes: {acted: true}
    targets:
      refuse:
        - {id: down, when: target.hp = 0, because: {en: Already down., fr: Déjà à terre.}}
      rule: strike
      fills: {defence: target.defence, modifier: if dazed then -4 else 0}
      writes: {target.hp: target.hp - damage}
      starts:
        target.dazed: {when: damage >= 5}
      ends:
        target.asleep: {when: hit}
      next:
        target.riposte: {when: target.guarded and not hit}
      says:
        - {when: hit, text: {en: "Hit for {{ damage }}.", fr: "Touché : {{ damage }}."}}
        - {text: {en: Missed., fr: Manqué.}}
  riposte:
    name: {en: Riposte, fr: Riposter}
    offered_only: true
    targets:
      writes: {target.hp: target.hp - 1d4}
  guard:
    name: {en: Stand guard, fr: Se mettre en garde}
    refuse: *able
    writes: {acted: true}
    starts: [guarded]
