# Both runtimes are given each `call`, on the pack in road/. `gives` holds only the parts to check.
# A call is a method, its first argument, and its options. `alone` ones need no registry.

# Dice
- {call: [roll, 2d6 + 3, {dice: [2, 5]}], gives: {outputs: {result: 10}, seed: null}}
- {call: [roll, " 2D6+3 ", {dice: [2, 5]}], alone: true, gives: {outputs: {result: 10}}}
- {call: [roll, 4d6kh3, {dice: [1, 6, 3, 4]}], gives: {outputs: {result: 13}}}
- {call: [roll, 4d6dl1, {dice: [1, 6, 3, 4]}], gives: {outputs: {result: 13}}}
- {call: [roll, 2d6!, {dice: [6, 6, 1, 2]}], gives: {outputs: {result: 15}}}
- {call: [roll, "reroll(2d6, on=[1, 2])", {dice: [1, 2, 5]}], gives: {outputs: {result: 7}}}
- {call: [roll, d%, {dice: [100]}], gives: {outputs: {result: 100}}}
- {call: [roll, dF, {dice: [1]}], gives: {outputs: {result: -1}, dice: [{sides: 3, face: 1, faces: ["-1", "0", "1"]}]}}
- {call: [roll, 3d6x10, {dice: [1, 2, 3]}], gives: {outputs: {result: 60}}}
- {call: [roll, 1d6 / 2, {dice: [3]}], gives: {outputs: {result: 3/2}}}
- {call: [roll, 1d20+5>=15, {dice: [10]}], gives: {outputs: {result: true}}}
- {call: [roll, 2 + 3 * 4, {seed: 1}], gives: {outputs: {result: 14}, dice: []}}
- {call: [roll, 1d20, {seed: 1, lang: fr-FR}], alone: true, gives: {trace: [{label: Résultat, value: 6}]}}
- {call: [odds, 2d2], alone: true, gives: {outputs: {result: {"2": 1/4, "3": 1/2, "4": 1/4}}}}
- {call: [odds, 4d6kh3], gives: {outputs: {result: {"3": 1/1296, "18": 7/432}}}}
- {call: [odds, 2d6 >= 11], gives: {outputs: {result: {"true": 1/12}}}}
- {call: [roll, d20, {dice: [1]}], gives: {outputs: {score: 101}}}
- {call: [roll, 1d20 + STR], gives: {error: {type: UnknownEntry, code: unknown-of-kind}}}
- {call: [roll, 2d6 +], gives: {error: {type: UnknownEntry, code: unfinished-notation}}}
- {call: [roll, 2d6 3], gives: {error: {code: bad-notation}}}
- {call: [roll, (1/2)d6], gives: {error: {code: bad-notation}}}
- {call: [roll, 1d6, {inputs: {bonus: 2}}], gives: {error: {code: unknown-input}}}
- {call: [roll, 1 / 0], gives: {error: {type: RuleError, message: division by zero, step: null}}}
- {call: [roll, 1001d6], gives: {error: {code: too-many-dice, limit: 1000}}}
- {call: [odds, 1d10001], gives: {error: {code: bad-sides}}}
- {call: [roll, "99999999999999999"], gives: {error: {code: number-too-large}}}
- call: [roll, 2d6ro<3]
  gives:
    error:
      message: '"2d6ro<3" does not mean the same in every dice roller; here, write reroll(2d6, on=[1, 2], times=1)'

# Tables, and prose among the outputs
- call: [roll, encounters, {dice: [2, 3]}]
  gives: {outputs: {roll: {from: 1, to: 3}, text: An Ogre with 30 coins}}
- {call: [roll, encounters, {dice: [2, 3], lang: FR}], gives: {outputs: {text: Un Ogre et 30 écus}}}
- {call: [roll, encounters, {dice: [4]}], gives: {outputs: {text: Nobody}}}
- {call: [roll, encounters, {dice: [4, 1]}], gives: {error: {code: dice-left-over}}}
- {call: [roll, nights, {dice: [3, 6, 2]}], gives: {outputs: {hours: 6, text: null}}}
- {call: [roll, nights, {dice: [4, 1, 1, 2]}], gives: {outputs: {hours: 1, text: An Ogre with 20 coins}}}
- {call: [odds, encounters], gives: {outputs: {text: {An Ogre with 1d4 × 10 coins: 3/4, Nobody: 1/4}}}}
- {call: [odds, nights], gives: {outputs: {hours: {"1": 1/2, "5": 1/8}, text: {Nobody: 1/8, "null": 1/2}}}}
- {call: [roll, travel, {dice: [1, 4]}], gives: {outputs: {met: An Ogre with 40 coins}}}
- {call: [roll, travel, {dice: [1]}], gives: {outputs: {met: An Ogre with 1d4 × 10 coins}}}
- {call: [roll, prices], gives: {error: {type: UnknownEntry, code: table-without-die}}}
- {call: [roll, encounter], gives: {error: {type: UnknownEntry, nearest: encounters}}}
- {call: [roll, buy, {seed: 1, inputs: {shop: prices}}], gives: {outputs: {cost: 2}}}
- {call: [roll, buy, {inputs: {shop: encounters}}], gives: {error: {type: InputError, code: unlike-table}}}

# Errors
- {call: [roll, trvel], gives: {error: {nearest: travel, matches: [], missing: [], limit: null}}}
- {call: [roll, throw], gives: {error: {type: InputError, missing: [charm, skill], nearest: null}}}
- call: [roll, throw, {lang: fr_FR.UTF-8, inputs: {skill: 1}}]
  gives: {error: {message: "il manque une valeur pour : charm"}}

# Cards
- call: [render, fire-seed]
  gives: |-
    **Fire Seed** (Charm)
    - **Level**: 2
    - **Reach**: ESS × 10 m
    - **Harm**: (ESS)d6 + margin

    A **bright** pip flies ESS × 10 m at an Ogre.

    - It burns.
- call: [render, fire-seed, {format: text, lang: fr-FR, variables: {ess: 4}}]
  gives: "Graine de feu (Charme)\n- Niveau : 2\n- Portée : 40 m\n- Dégâts : 4d6 + margin\n\nUn pépin vole à 40 m."
- call: [render, heart]
  gives: |-
    **\*Heart\* of\_stone\_** (Charm)
    - **Level**: 3

    **Lore**
    See [this](https://example.org/a_b) _old_ `tale`.
- call: [render, heart, {format: text}]
  gives: |-
    *Heart* of_stone_ (Charm)
    - Level: 3

    Lore
    See this (https://example.org/a_b) old tale.
- call: [render, encounters, {format: text}]
  gives: |-
    Encounters
    - 1–3: An Ogre with 1d4 × 10 coins
    - 4: Nobody
- {call: [render, prices, {format: text}], gives: "Prices\n- Rope: Cost: 2; Weight: 1"}
- {call: [render, ogre, {format: text, variables: {ESS: 4}}], gives: "Ogre\n\nVery large, 2 * 3 m."}
- {call: [render, fire-seed, {variables: {ES: 4}}], gives: {error: {code: unknown-input, nearest: ESS}}}
- {call: [render, fire-seed, {variables: {ESS: many}}], gives: {error: {code: not-integer}}}
- {call: [render, fire-seed, {format: html}], gives: {error: {type: InputError, code: not-choice}}}

# Search
- {call: [search, graine de f, {kind: charm}], gives: [Fire Seed]}
- {call: [search, graine, {lang: fr}], gives: [Graine de feu, Graine de doute]}
- {call: [search, seed], gives: [Seed of Doubt, Fire Seed]}
- {call: [search, seed, {limit: 1}], gives: [Seed of Doubt]}
- {call: [search, BUCHER], gives: [Phoenix Pyre]}
- {call: [search, fenix], gives: [Phoenix Pyre]}
- {call: [search, bonfire], gives: [Phoenix Pyre]}
- {call: [search, coeur, {lang: fr}], gives: [Cœur de pierre]}
- {call: [search, fier sede], gives: [Fire Seed]}
- {call: [search, ogre, {kind: charm}], gives: []}
- {call: [search, zzzz], gives: []}
- {call: [search, "", {kind: table}], gives: [Encounters, Nights, Prices]}

- {call: [packs], gives: [{id: road, name: The Road, version: 1.2.0, license: CC0-1.0}]}
