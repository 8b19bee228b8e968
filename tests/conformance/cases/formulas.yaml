# A `formula` becomes a rule with one output, `it`. `value` is what a roll gives, on `dice` or `seed` if given;
# `odds` is its distribution, `text` its line in the trace, and `error` a code that both roll and odds raise.
- {formula: 2 + 3 * 4 - -1, value: 15}
- {formula: 7 / 2, value: "7/2", odds: {"7/2": "1"}, text: 7 / 2 = 3.5}
- {formula: 7 / 2, lang: fr, text: "7 / 2 = 3,5"}
- {formula: 6 / -4, value: "-3/2"}
- {formula: 0.1 + 0.2 = 0.3, value: true}
- {formula: 1 / 3 + 2 / 3, value: 1}
- {formula: 0 * -1, value: 0, odds: {"0": "1"}}
- {formula: "[floor(-7 / 2), ceil(-7 / 2), floor(7 / 2), ceil(7 / 2), ceil(-1 / 2)]", value: [-4, -3, 3, 4, 0]}
- {formula: "[round(5 / 2), round(-5 / 2), round(7 / 3), round(-1 / 3)]", value: [3, -3, 2, 0]}
- {formula: "[mod(7, 3), mod(-7, 3), mod(7, -3), mod(7 / 2, 1)]", value: [1, 2, -2, "1/2"]}
- {formula: "[abs(-3), abs(-1 / 2), -(1 / 2), min(3, 1 / 2, 2), max(3, 7 / 2)]", value: [3, "1/2", "-1/2", "1/2", "7/2"]}
- {formula: "[1 < 2, 2 <= 2, 1 / 3 > 0.33, 2 >= 3, 1 != 1, not true]", value: [true, true, true, false, false, false]}
- {formula: 9007199254740991 + 1, value: 9007199254740992}
- {formula: 9007199254740992 + 1, error: number-too-large}
- {formula: 94906267 * 94906267, error: number-too-large}
- {formula: 9007199254740991 / 9007199254740990 < 9007199254740990 / 9007199254740989, value: true}
- {formula: 1 / 9007199254740992 / 2, error: number-too-large}
- {formula: 1 / (2 - 2), error: division-by-zero}
- {formula: "mod(1, 2 - 2)", error: division-by-zero}
- {formula: 6 / (1d6 - 3), dice: [3], error: division-by-zero}
- {formula: if 1d2 = 3 then 1 / (1 - 1) else 4, odds: {"4": "1"}}

- {formula: "[1, 2] + [3]", value: [1, 2, 3], odds: {"[1,2,3]": "1"}}
- {formula: "[2 in [1, 2], 3 not in [1, 2], 0.5 in [1 / 2], [1, 2] = [2, 1]]", value: [true, true, true, false]}
- {formula: "[size([4, 4]), sum([1, 1 / 2]), first([8, 9]) otherwise 0]", value: [2, "3/2", 8]}
- {formula: "first(n for n in [1] if n > 1)", value: null, odds: {"null": "1"}}
- {formula: "unique([2, 1 / 2, 2, 0.5])", value: [2, "1/2"]}
- {formula: "[any(n > 1 for n in [1, 2]), all(n > 1 for n in [1, 2])]", value: [true, false]}
- {formula: "[a * b for a in [1, 2] for b in [10, 20] if a * b != 20]", value: [10, 40]}
- {formula: "{a: 1, b: {c: 2}}.b.c", value: 2}
- {formula: "{a: 1, b: 2} = {a: 1, b: 4 / 2}", value: true}
- {formula: "merge({a: 1, b: {c: 2, d: 3}}, {b: {d: 4}})", value: {a: 1, b: {c: 2, d: 4}}}
- {formula: 'merge(entry("spark").base, entry("spark").better)', value: {attack: 2, guard: 5}}
- {formula: 'merge(entry("gaze").base, entry("gaze").better)', value: {attack: 0, guard: 0}}
- {formula: 'entry("flash").double', value: 3}
- {formula: 'entry("spark").motto', lang: fr, value: Brûle, odds: {Brûle: "1"}}
- {formula: '"fire" in entry("spark").tags', value: true}
- {formula: 'entry("constructor")', value: trial/power/constructor}
- {formula: 'has(entry("hush").harm)', value: false}
- {formula: 'if has(entry("hush").harm) then 1 else 0', text: 0 (without Harm)}
- {formula: 'convert(entry("spark").reach(L=3), "km")', value: "3/100"}
- {formula: 'convert(entry("hush").reach(), "cm")', value: 100}
- {formula: 'convert(entry("gaze").reach(), "m")', error: no-conversion}
- {formula: 'entry("hush").reach = "touch"', value: true}

- {formula: 'lookup("sizes", "large").bonus', value: -2, text: "-2 (Sizes: row Large)"}
- {formula: '[lookup("bands", n).bonus for n in [-1, 0.5, 0.51, 10, 11]]', value: [0, 0, 2, 2, 9]}
- {formula: 'lookup("bands", 3).bonus + 1', text: "Bonus 2 + 1 = 3 (Bands: up to 10)"}
- {formula: 'lookup("bands", 30).bonus', lang: fr, text: "9 (Tranches : dernière ligne)"}
- formula: lookup("mishaps", 1d6).what
  dice: [4]
  value: sparks
  odds: {blast: "1/6", smoke: "1/2", sparks: "1/3"}
  text: "Sparks (Mishaps: 1d6 (4), row 4–5)"
- formula: lookup("mishaps", 1d6).harm
  dice: [6, 3]
  value: 3
  odds: {"0": "1/2", "1": "3/8", "2": "1/24", "3": "1/24", "4": "1/24"}
- {formula: 'lookup("mishaps", 1d8).what', dice: [7], error: missed-lookup}
- {formula: 'lookup("mishaps", 0).what otherwise "smoke"', value: smoke}

- formula: 2d3 + 1
  dice: [1, 3]
  value: 5
  odds: {"3": "1/9", "4": "2/9", "5": "1/3", "6": "2/9", "7": "1/9"}
  text: 2d3 (1, 3) + 1 = 5
- {formula: 1d2 - 1d2, dice: [1, 2], value: -1, odds: {"-1": "1/4", "0": "1/2", "1": "1/4"}}
- {formula: 4d6kh3, dice: [1, 6, 3, 6], value: 15, text: "4d6kh3 (kept 6, 3, 6; dropped 1) = 15"}
- {formula: 4d6kh3 = 18, odds: {"true": "7/432", "false": "425/432"}}
- {formula: 3d12kh1, dice: [9, 10, 2], value: 10}
- {formula: 2d4kl1, dice: [4, 2], value: 2, odds: {"1": "7/16", "2": "5/16", "3": "3/16", "4": "1/16"}}
- {formula: (1 - 3)d6, dice: [], value: 0, odds: {"0": "1"}}
- {formula: (1d2)d2, dice: [2, 1, 2], value: 3, odds: {"1": "1/4", "2": "3/8", "3": "1/4", "4": "1/8"}}
- {formula: 1d(1d2), odds: {"1": "3/4", "2": "1/4"}}
- {formula: 1d(1 - 1), error: bad-sides}
- {formula: (1000 + 1)d6, error: too-many-dice}
- formula: count(3, 1d10 > 7)
  dice: [8, 7, 10]
  value: 2
  odds: {"0": "343/1000", "1": "441/1000", "2": "189/1000", "3": "27/1000"}
  text: 2 of 3 tries ([8], 7, [10])
- {formula: "count(-2, 1d10 > 7)", dice: [], value: 0, odds: {"0": "1"}}
- {formula: 1d2 = 1 and 1d2 = 1, dice: [2], value: false, odds: {"true": "1/4", "false": "3/4"}}
- {formula: 1d2 = 1 or 1d2 = 1, dice: [1], value: true, odds: {"true": "3/4", "false": "1/4"}}
- {formula: if 1d6 > 3 then 1d4 else 0, dice: [5, 2], value: 2, text: 1d4 (2) (1d6 (5) beats 3)}
- formula: sum(1d2 for n in [1, 2])
  dice: [2, 1]
  odds: {"2": "1/4", "3": "1/2", "4": "1/4"}
  text: "1d2 (2) + 1d2 (1) = 3"
- {formula: "[1d2, 1d2]", odds: {"[1,1]": "1/4", "[1,2]": "1/4", "[2,1]": "1/4", "[2,2]": "1/4"}}
- {formula: floor(1d6 / 2), dice: [5], text: "1d6 (5) / 2, rounded down = 2"}

# SplitMix64's published first outputs, modulo the sides, plus one.
- {formula: "[1d10000, 1d10000, 1d10000, 1d10000, 1d10000]", seed: 1234567, value: [5318, 7974, 424, 2432, 3822]}
- {formula: "[1d100, 1d100]", seed: 0, value: [36, 1]}

- {formula: 'call("positive", n=0)', refused: too-low}
- {formula: 'call("positive", n=101)', refused: out-of-range}
- {formula: 'call("positive", n=-1d4)', dice: [2], refused: too-low}
- {formula: 'call("positive", n=1d4 - 1)', dice: [1], error: chance-refusal}
- {formula: 'if 1d2 = 1 then call("positive", n=0).half else 0', dice: [1], error: chance-refusal}
- {formula: 'call("positive", n=1d2).half', odds: {"1/2": "1/2", "1": "1/2"}}

- formula: '[one for one in [entry("spark"), entry("hush")] if has(one.harm)]'
  trace: [[Spark, "yes (with Harm)"], [Hush, "no (without Harm)"], [It, Spark]]
- {formula: '[one for one in [entry("spark")] if 1d2 = 1]', dice: [2], trace: [[It, "none (1d2 (2) is not 1)"]]}
- {formula: '[one for one in [1, 2] if one > 1]', trace: [[It, "2"]]}

# A record is no measure, whatever its parts are called, and a measure is never merged part by part.
- {formula: '{amount: 3, unit: "m"}', text: "Amount: 3; Unit: M"}
- formula: 'merge({far: entry("spark").reach(L=1)}, {far: entry("hush").reach()})'
  value: {far: {amount: null, unit: touch}}
