// A registry's public methods, over the evaluator that runs it.
import { chancesOf } from "./chances.js";
import { describeEntry, describeRule } from "./describe.js";
import { Roller } from "./dice.js";
import { InputError, Refused, RuleError, WordedError } from "./errors.js";
import { Evaluator } from "./evaluate.js";
import { Explainer } from "./explain.js";
import { checkBounds, InputReader, partsOf } from "./inputs.js";
import { NUMBER } from "./limits.js";
import { objectOf } from "./objects.js";
import { Solver } from "./odds.js";
import { readRegistry } from "./shapes.js";
import { isOfKind, Store } from "./store.js";
import { encode } from "./values.js";

/**
 * @import { Rule } from "./rule.js"
 * @import { Inputs, Language, Refusal, Registry, RollOptions } from "./sortilege.mjs"
 * @import { ThrownDie } from "./types.js"
 * @import { Record, Scope } from "./values.js"
 */

/**
 * The evaluator for a registry, given as an object or as JSON text.
 * @type {(json: unknown) => Evaluator}
 */
export const evaluatorFor = (json) => new Evaluator(new Store(readRegistry(json)));

/**
 * Do `work`, and word any of our errors in `asked.lang`, which `work` may still set. Any other error is a
 * bug, here or in the caller's dice function, and goes through as it is.
 * @type {<Result>(asked: Language, work: () => Result) => Result}
 */
export function withWordedErrors(asked, work) {
  try {
    return work();
  } catch (error) {
    // No class is common to browsers for a stack that is full.
    const overflowed = error instanceof Error && /call stack|too much recursion/i.test(error.message);
    const fault = error instanceof WordedError || !overflowed ? error : new RuleError("too-deep");
    throw fault instanceof WordedError ? fault.inLanguage(asked.lang ?? "en") : fault;
  }
}

/**
 * As `withWordedErrors`, but a refusal is a result.
 * @type {<Result>(asked: Language, work: () => Result) => Result | Refusal}
 */
export function answer(asked, work) {
  try {
    return withWordedErrors(asked, work);
  } catch (error) {
    if (error instanceof Refused) return { refused: { id: error.id, message: error.message } };
    throw error;
  }
}

/**
 * Give `work` a roller, and check that it used every forced die.
 * @template Result
 * @param {RollOptions} options
 * @param {(roller: Roller) => Result} work
 * @returns {{result: Result, seed: number | null, dice: ThrownDie[]}}
 */
export function withDice(options, work) {
  const forced = options.dice ?? null;
  const seed = options.seed ?? (forced === null ? Math.floor(Math.random() * 2 ** 32) : null);
  if (seed !== null && !(Number.isInteger(seed) && Math.abs(seed) <= NUMBER))
    throw new InputError("bad-seed");
  if (forced !== null && typeof forced !== "function" && !Array.isArray(forced))
    throw new InputError("bad-dice");
  const roller = new Roller({ seed: seed ?? 0, forced });
  const result = work(roller);
  if (Array.isArray(forced) && forced.length > roller.thrown.length) {
    throw new RuleError("dice-left-over", { given: forced.length, used: roller.thrown.length });
  }
  return { result, seed, dice: roller.thrown };
}

/** @type {(evaluator: Evaluator, rule: Rule, inputs: Scope, roller: Roller) => Record} */
function rollOnce(evaluator, rule, inputs, roller) {
  const scope = new Map(inputs);
  try {
    evaluator.run(rule, scope, roller);
    return rule.outputsIn(scope);
  } catch (error) {
    // A refusal met after a die stands only if every roll meets it. If not, solving throws a RuleError.
    try {
      if (error instanceof Refused && roller.thrown.length) new Solver(evaluator).odds(rule, inputs);
    } catch (other) {
      // Past the budget nothing is known, and the refusal says more.
      const isPastBudget = other instanceof RuleError && other.code === "odds-too-large";
      if (!isPastBudget && !(other instanceof Refused)) throw other;
    }
    throw error;
  }
}

/**
 * Give `work` a rule, its inputs once read, and the language of the answer.
 * @template Result
 * @param {Evaluator} evaluator
 * @param {{name: string, given?: Inputs, lang?: string}} question
 * @param {(rule: Rule, inputs: Scope, lang: string) => Result} work
 * @returns {Result | Refusal}
 */
export function askRule(evaluator, { name, given, lang }, work) {
  const { store } = evaluator;
  const asked = { lang };
  return answer(asked, () => {
    const rule = evaluator.rule(store.find(String(name), "rule"));
    asked.lang ??= store.languageOf(rule.id);
    const inputs = new InputReader(store, rule.pack).readAll(partsOf(given ?? {}, "inputs"), rule.inputs);
    for (const [input, value] of inputs) checkBounds(value, rule.inputs[input]);
    return work(rule, inputs, asked.lang);
  });
}

/** @type {(evaluator: Evaluator) => Registry} */
export function publicMethods(evaluator) {
  const { store } = evaluator;
  return {
    languages: [...store.data.languages],

    get: (name, { lang } = {}) =>
      withWordedErrors({ lang }, () => {
        const id = store.find(String(name));
        return describeEntry(store, id, lang ?? store.languageOf(id));
      }),

    entries: ({ kind, pack, lang } = {}) =>
      withWordedErrors({ lang }, () =>
        Object.entries(store.entries)
          .filter(
            ([, entry]) =>
              (kind == null || isOfKind(entry.kind, kind)) && (pack ?? entry.pack) === entry.pack,
          )
          .map(([id]) => describeEntry(store, id, lang ?? store.languageOf(id))),
      ),

    describe: (name, { lang } = {}) =>
      withWordedErrors({ lang }, () => {
        const id = store.find(String(name), "rule");
        return describeRule(store, id, lang ?? store.languageOf(id));
      }),

    roll: (name, given, options) =>
      askRule(evaluator, { name, given, lang: options?.lang }, (rule, inputs, lang) => {
        const { result, seed, dice } = withDice(options ?? {}, (roller) =>
          rollOnce(evaluator, rule, inputs, roller),
        );
        const explainer = new Explainer(evaluator, dice, lang);
        explainer.words.knowing(inputs.values());
        explainer.run(rule, new Map(inputs));
        const outputs = objectOf(result, (output) => encode(output, lang));
        return { outputs, seed, dice, trace: explainer.trace.lines };
      }),

    odds: (name, given, options) =>
      askRule(evaluator, { name, given, lang: options?.lang }, (rule, inputs, lang) => ({
        outputs: objectOf(new Solver(evaluator).odds(rule, inputs), (weights) => chancesOf(weights, lang)),
      })),
  };
}
