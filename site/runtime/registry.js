// A registry's public methods, over the machine that runs it.
import { chancesOf } from "./chances.js";
import { describeEntry, describeRule } from "./describe.js";
import { Cup } from "./dice.js";
import { InputError, Refused, RegistryError, RuleError, WordedError } from "./errors.js";
import { Machine } from "./evaluate.js";
import { Explainer } from "./explain.js";
import { InputReader, checkBounds, partsOf } from "./inputs.js";
import { NUMBER } from "./limits.js";
import { Solver } from "./odds.js";
import { Store, isOfKind } from "./store.js";
import { encode, objectOf } from "./values.js";

const FORMAT = 1;

const isObject = (it) => typeof it === "object" && it !== null && !Array.isArray(it);

/** The machine for a registry, given as an object or as JSON text. */
export function machineFor(json) {
  let data = json;
  try {
    if (typeof json === "string") data = JSON.parse(json.replace(/^\uFEFF/, ""));
  } catch {
    throw new RegistryError("damaged-registry");
  }
  if (Number.isInteger(data?.format) && data.format > FORMAT) {
    throw new RegistryError("newer-registry", { found: data.format, known: FORMAT });
  }
  if (data?.format !== FORMAT || ![data.packs, data.units, data.entries].every(isObject) || !Array.isArray(data.languages)) {
    throw new RegistryError("damaged-registry");
  }
  return new Machine(new Store(data));
}

/** What the caller's own dice function threw, on its way back to the caller. */
class Foreign {
  constructor(error) {
    this.error = error;
  }
}

/** Do `work`, with a refusal as a result and any other fault as a typed error in `asked.lang`. */
export function answering(asked, work) {
  try {
    return work();
  } catch (error) {
    const lang = asked.lang ?? "en";
    if (error instanceof Foreign) throw error.error;
    if (error instanceof Refused) return { refused: { id: error.id, message: error.inLanguage(lang).message } };
    if (error instanceof WordedError) throw error.inLanguage(lang);
    const overflowed = /call stack|recursion/i.test(error?.message);
    const typed = overflowed ? new RuleError("too-deep") : new RegistryError("damaged-registry");
    throw Object.assign(typed.inLanguage(lang), { cause: error });
  }
}

/** Give `work` a cup, and check that it used every forced die. */
export function throwing({ seed = null, dice = null }, work) {
  if (seed !== null && !(Number.isInteger(seed) && Math.abs(seed) <= NUMBER)) throw new InputError("bad-seed");
  if (dice !== null && typeof dice !== "function" && !Array.isArray(dice)) throw new InputError("bad-dice");
  if (seed === null && dice === null) seed = Math.floor(Math.random() * 2 ** 32);
  const theirs = (sides) => {
    try {
      return dice(sides);
    } catch (error) {
      throw new Foreign(error);
    }
  };
  const cup = new Cup(seed ?? 0, typeof dice === "function" ? theirs : dice);
  const result = work(cup);
  if (Array.isArray(dice) && dice.length > cup.thrown.length) {
    throw new RuleError("dice-left-over", { given: dice.length, used: cup.thrown.length });
  }
  return { result, seed, thrown: cup.thrown, faces: cup.thrown.map((die) => die.face) };
}

function runOnce(machine, rule, inputs, cup) {
  const scope = new Map(inputs);
  try {
    machine.run(rule, scope, cup);
    return scope;
  } catch (error) {
    // A refusal met after a die stands only if every roll meets it. If not, solving throws a RuleError.
    try {
      if (error instanceof Refused && cup.thrown.length) new Solver(machine).odds(rule, inputs);
    } catch (other) {
      // Past the budget nothing is known, and the refusal says more.
      if (!(other instanceof Refused) && other.code !== "odds-too-large") throw other;
    }
    throw error;
  }
}

/** Give `work` a rule, its inputs once read, and the language of the answer. */
export function asking(machine, name, given, options, work) {
  const { store } = machine;
  const asked = { lang: options?.lang };
  return answering(asked, () => {
    const rule = machine.rule(store.find(String(name), "rule"));
    asked.lang ??= store.languageOf(rule.id);
    const inputs = new InputReader(store, rule.pack).readAll(partsOf(given ?? {}, "inputs"), rule.inputs);
    for (const [input, value] of inputs) checkBounds(value, rule.inputs[input]);
    return work(rule, inputs, asked.lang);
  });
}

export function publicMethods(machine) {
  const { store } = machine;

  function entryOf(id, lang) {
    const [pack, kind] = id.split("/");
    return { ...describeEntry(store, id, lang ?? store.languageOf(id)), id, kind, pack };
  }

  return {
    languages: [...store.data.languages],

    get: (id, { lang } = {}) => answering({ lang }, () => entryOf(store.find(String(id)), lang)),

    entries: ({ kind, pack, lang } = {}) =>
      answering({ lang }, () =>
        Object.entries(store.entries)
          .filter(([, entry]) => (kind == null || isOfKind(entry.kind, kind)) && (pack == null || entry.pack === pack))
          .map(([id]) => entryOf(id, lang)),
      ),

    describe: (name, { lang } = {}) =>
      answering({ lang }, () => {
        const id = store.find(String(name), "rule");
        return describeRule(store, id, lang ?? store.languageOf(id));
      }),

    roll: (name, given, options) =>
      asking(machine, name, given, options, (rule, inputs, lang) => {
        const { result, seed, thrown, faces } = throwing(options ?? {}, (cup) => runOnce(machine, rule, inputs, cup));
        const explainer = new Explainer(machine, faces, lang);
        explainer.words.knowing(inputs.values());
        explainer.run(rule, new Map(inputs));
        const outputs = Object.fromEntries(rule.outputs.map((it) => [it, encode(result.get(it), lang)]));
        return { outputs, seed, dice: thrown, trace: explainer.trace.lines };
      }),

    odds: (name, given, options) =>
      asking(machine, name, given, options, (rule, inputs, lang) => ({
        outputs: objectOf(new Solver(machine).odds(rule, inputs), (weights) => chancesOf(weights, lang)),
      })),
  };
}
