packs: [content/essence]
cases:
  - name: casting and dropping count the maintained spells
    sheet: caster
    steps:
      - &anna {add: Anna, given: {ess: 4, magic: 3, mana: 20}}
      - {act: cast, given: {spell: cracked-bell}, dice: [7], expect: {mana: 14, maintained: 1}}
      - {act: cast, given: {spell: hornet-dart}, dice: [2], expect: {total: 7}}
      - {act: drop, given: {spell: cracked-bell}, expect: {maintained: 0}}
      - {act: drop, refused: none-held}

  - name: a spell wounds its target
    sheet: caster
    steps:
      - *anna
      - &orc {add: Orc, given: {ess: 0, ref: 3, hp: 20}}
      - {act: cast-at, given: {spell: hornet-dart}, targets: [Orc], dice: [7, 2, 4], expect: {Orc.hp: 15}}
      - {who: Orc, act: cast, given: {spell: firefly}, refused: no-essence}

  - name: one cast strikes several targets
    sheet: caster
    steps:
      - {add: Anna, given: {ess: 5, magic: 5}}
      - *orc
      - {add: Elf, given: {ess: 0, ref: 8}}
      - act: cast-at
        given: {spell: fire-seed}
        targets: [Orc, Elf]
        dice: [6, 5, 1, 2, 3, 5]
        expect: {mana: 16, Orc.hp: 14, Elf.hp: 20}
      - {act: cast-at, given: {spell: hornet-dart}, targets: [Orc, Elf], refused: true}
      - {act: cast-at, given: {spell: borrowed-face}, targets: [Orc], refused: self-only}

  - name: a target resists with the named stat or essence
    sheet: caster
    steps:
      - {add: Anna, given: {ess: 9, magic: 9}}
      - {add: Monk, given: {ess: 0, vol: 7, ref: 0, con: 0, int: 0}}
      - {add: Mage, given: {ess: 7, vol: 0, ref: 0, con: 0, int: 0}}
      - {act: cast-at, given: {spell: castling}, targets: [Monk], dice: [5, 6], expect: {affected: false}}
      - {act: cast-at, given: {spell: traitor-hilt}, targets: [Monk], dice: [5, 6, 1], expect: {affected: true}}
      - {act: cast-at, given: {spell: traitor-hilt}, targets: [Mage], dice: [5, 3], expect: {affected: false}}
      - {set: Monk, given: {con: 6, int: 4}}
      - {act: cast-at, given: {spell: stolen-breath}, targets: [Monk], dice: [5, 6], expect: {affected: false}}
      - {act: cast-at, given: {spell: tip-of-the-tongue}, targets: [Monk], dice: [5, 6], expect: {affected: false}}

  - name: renewal falls due every VOL minutes
    sheet: caster
    steps:
      - {add: Anna, given: {ess: 4, magic: 5, vol: 5}}
      - {act: cast, given: {spell: cracked-bell}, dice: [7], expect: {mana: 14}}
      - {wait: 4 minutes, expect: {mana: 14}}
      - {wait: 1 minute, dice: [7], expect: {mana: 8, maintained: 1}}
      - {wait: 5 minutes, dice: [2], expect: {mana: 2, maintained: 0}}

  - name: a renewal keeps the boost or gives it up
    sheet: caster
    steps:
      - {add: Anna, given: {ess: 6, magic: 5}}
      - {act: cast, given: {spell: cracked-bell, boost: 2}, dice: [7], expect: {mana: 22}}
      - {wait: 3 minutes, dice: [7], expect: {mana: 14}}
      - {set: Anna, given: {renews_boost: false}}
      - {wait: 3 minutes, dice: [5], expect: {mana: 8, maintained: 1}}

  - name: a renewal takes hit points only by choice
    sheet: caster
    steps:
      - {add: Anna, given: {ess: 4, magic: 5, mana: 8}}
      - {act: cast, given: {spell: cracked-bell}, dice: [7]}
      - {wait: 3 minutes, expect: {mana: 2, hp: 20, maintained: 0}}
      - {set: Anna, given: {mana: 8, renews_in_blood: true}}
      - {act: cast, given: {spell: cracked-bell}, dice: [7]}
      - {wait: 3 minutes, dice: [7], expect: {mana: 0, hp: 16, maintained: 1}}

  - name: rest returns mana at the rate of the world
    sheet: caster
    steps:
      - {add: Anna, given: {ess: 4, mana: 2, world: weak}}
      - {wait: 3 hours, expect: {mana: 2}}
      - {act: rest}
      - {wait: 3 hours, expect: {mana: 5}}
      - {wait: 20 minutes, expect: {mana: 5}}
      - {wait: 40 minutes, expect: {mana: 6}}
      - {wait: 2 days, expect: {mana: 20}}
      - {act: cast, given: {spell: hornet-dart}, dice: [5], expect: {at_rest: false}}
      - {act: recover, given: {minutes: 60}, expect: {mana: 19}}

  - name: a counterspell ends the spell and what it does
    sheet: caster
    steps:
      - *anna
      - {add: Bram, given: {ess: 5, magic: 5}}
      - {act: cast-at, given: {spell: nail-the-shadow}, targets: [Bram], dice: [7, 2], expect: {affected: true}}
      - {who: Bram, act: counter, given: {spell: snuff-out}, targets: [Anna], dice: [7], expect: {Anna.maintained: 1}}
      - who: Bram
        act: counter
        given: {spell: loose-end}
        targets: [Anna]
        dice: [7]
        expect: {cancelled: true, mana: 15, Anna.maintained: 0}
      - {who: Bram, act: counter, given: {spell: loose-end}, targets: [Bram], refused: true}

  - name: learning adds to the spellbook
    sheet: caster
    steps:
      - *anna
      - {act: learn, given: {spell: hornet-dart}, dice: [2], expect: {spellbook: []}}
      - {act: learn, given: {spell: hornet-dart}, dice: [5], expect: {spellbook: [hornet-dart], days: 5}}
      - {act: learn, given: {spell: hornet-dart}, refused: known}
      - {act: learn, given: {spell: mend-wounds}, refused: no-access}

  - name: only sleep returns hit points paid as mana
    sheet: caster
    steps:
      - {add: Anna, given: {ess: 4, mana: 0, hp: 18}}
      - {act: cast-at, given: {spell: mend-wounds}, targets: [Anna], dice: [7, 6], expect: {hp: 16, drained: 4}}
      - {moment: morning, expect: {hp: 20, drained: 0}}

  - name: a fallen caster lets go
    sheet: caster
    steps:
      - {add: Anna, given: {ess: 4, hp: 3}}
      - {add: Troll, from: bridge-troll, expect: {Troll.full_hp: 35, Troll.mana: 0}}
      - {act: cast, given: {spell: cracked-bell}, dice: [7], expect: {maintained: 1}}
      - {who: Troll, act: strike, targets: [Anna], dice: [5, 1, 2], expect: {Anna.hp: 0, Anna.maintained: 0}}
      - {who: Anna, act: cast, given: {spell: firefly}, refused: down}
