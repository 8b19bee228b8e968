# `outputs` and `odds` name only what they check. `trace` is every line, as [label, text].
# `roll_error` is a code that only the roll raises.
- rule: test
  inputs: {ess: 4}
  dice: [7]
  outputs: {success: false}
  odds: {success: {"true": "3/10", "false": "7/10"}}
  trace: [[Success, "no (1d10 (7) + ESS 4 + Magic 3 = 14, which does not beat 14)"]]
- rule: test
  inputs: {ESS: "4", modifier: -1}
  dice: [10, 2]
  lang: fr
  trace:
    - [Jet, "1d10 (10) + 1d10 (2) = 12"]
    - [Réussite, "oui (Jet 12 + ESS 4 + Magie 3 + Modifier -1 = 18, qui dépasse 14)"]
- {rule: test, inputs: {ess: 0}, refused: no-essence, message: 🔥 Magic 3 is not enough.}
- {rule: test, inputs: {ess: 0}, lang: fr, refused: no-essence, message: La magie 3 ne suffit pas.}
- {rule: test, inputs: {ess: 10}, refused: out-of-range, message: "Essence must be 9 at most, not 10."}
- {rule: test, inputs: {}, error: missing-input}
- {rule: test, inputs: {ess: 1, magik: 2}, error: unknown-input, message: 'there is no input called "magik"; did you mean "magic"?'}
- {rule: test, inputs: {ess: 1, ESS: 2}, error: repeated-input}
- {rule: test, inputs: {ess: 1, __proto__: 2}, error: unknown-input}
- {rule: test, inputs: {ess: 1}, dice: [10], roll_error: dice-missing}
- {rule: test, inputs: {ess: 1}, dice: [3, 3], roll_error: dice-left-over}
- {rule: test, inputs: {ess: 1}, dice: [11], roll_error: bad-face}
- {rule: test, inputs: {ess: 1}, dice: [1.5], roll_error: bad-face}
- {rule: test, inputs: {ess: 1}, dice: "7", roll_error: bad-dice}
- {rule: test, inputs: {ess: 1}, seed: 1.5, roll_error: bad-seed}
- {rule: test, inputs: [4], error: not-record}
- {rule: tset, error: unknown-of-kind}
- {rule: __proto__, error: unknown-of-kind}
- {rule: toString, error: unknown-of-kind}

- rule: use
  inputs: {power: flash, level: 2}
  dice: [1, 4, 2]
  outputs: {harm: 6, reach: {amount: 20, unit: m}, effects: {depth: 4, glow: 4}}
  odds: {reach.amount: {"20": "1"}, effects.depth: {"3": "1/2", "4": "1/2"}, effects.glow: {"4": "1"}}
  trace:
    - [Harm, "2d4 (1, 4) + 1 = 6"]
    - [Reach, "L 2 × 10 m = 20 m"]
    - [Effects, "Burn depth: 1d2 (2) + L 2 = 4; Glow: L 2 × 2 = 4"]
- rule: use
  inputs: {power: hush}
  outputs: {harm: 0, reach: {amount: null, unit: touch}, effects: null}
  odds: {reach.unit: {touch: "1"}, effects: {"null": "1"}}
# Keys that are whole numbers are rolled first, rising.
- {rule: use, inputs: {power: constructor}, dice: [4, 6, 8], outputs: {effects: {"2": 4, "10": 6, late: 8}}}
- {rule: use, inputs: {power: sizes}, error: not-entry}

# The second refusal would divide by zero, were it reached.
- {rule: positive, inputs: {n: 0}, refused: too-low}
- {rule: positive, inputs: {n: 61}, refused: too-high}
- {rule: first-fault, inputs: {n: 0}, refused: too-low}
- {rule: first-fault, inputs: {n: 1}, refused: too-low}
- {rule: unread-step, dice: [1, 1], error: division-by-zero, message: "in the step trial/rule/unread-step.unread: division by zero"}
- {rule: parts, odds: {both.twice: {"2": "1/2", "4": "1/2"}, both.thrice: {"3": "1/3", "6": "1/3", "9": "1/3"}}}
- rule: shared
  dice: [3]
  odds: {twice: {"2": "1/4", "4": "1/4", "6": "1/4", "8": "1/4"}, gap: {"0": "1"}}
  trace: [[Twice, 1d4 (3) + A 3 = 6], [Gap, Twice 6 - A 3 - A 3 = 0]]

- {rule: echo, outputs: {whole: null, constructor: null}}
- rule: echo
  inputs: {whole: " −3 ", part: 0.1, flag: Oui, size: LARGE, power: power/spark, some: "1, 2", constructor: 4.0}
  outputs: {whole: -3, part: "1/10", flag: true, size: large, power: trial/power/spark, some: [1, 2], constructor: 4}
- rule: echo
  inputs: {part: "2,5", pair: '{"A": 1}', scores: {__proto__: 1, "7": 2}, far: "1,5 mètres", words: Hi}
  outputs: {part: "5/2", pair: {a: 1, b: 2}, scores: {__proto__: 1, "7": 2}, far: {amount: "3/2", unit: m}, words: Hi}
  odds: {scores.__proto__: {"1": "1"}}
- {rule: echo, inputs: {part: 1.0e-7, far: {amount: "7/2", unit: km}}, outputs: {part: "1/10000000", far: {amount: "7/2", unit: km}}}
- {rule: echo, inputs: {far: Touch, some: 3, whole: "6/2"}, outputs: {far: {amount: null, unit: touch}, some: [3], whole: 3}}
- {rule: echo, inputs: {words: __proto__}, odds: {words: {__proto__: "1"}}}
- {rule: echo, inputs: {part: -1.6}, refused: out-of-range}
- {rule: echo, inputs: {some: [1, 2, 3, 4]}, refused: out-of-range}
- {rule: echo, inputs: {some: [10]}, refused: out-of-range}
- {rule: echo, inputs: {whole: "9007199254740993"}, refused: out-of-range}
- {rule: echo, inputs: {whole: 1.0e+300}, refused: out-of-range}
- {rule: echo, inputs: {whole: 1.5}, error: not-integer}
- {rule: echo, inputs: {whole: true}, error: not-integer}
- {rule: echo, inputs: {whole: [1]}, error: not-integer}
- {rule: echo, inputs: {part: "1/0"}, error: not-number}
- {rule: echo, inputs: {flag: perhaps}, error: not-boolean}
- {rule: echo, inputs: {size: huge}, error: not-choice}
- {rule: echo, inputs: {pair: "{"}, error: not-record}
- {rule: echo, inputs: {far: 3 hours}, error: not-measure}
- {rule: echo, inputs: {words: 3}, error: not-text}

# Two outputs of one call come from the same die.
- {rule: related-outputs, odds: {always_five: {"5": "1"}, crit: {"true": "1/20", "false": "19/20"}}}
