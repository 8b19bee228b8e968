// A registry's public methods, over the evaluator that runs it.
import { chancesOf } from "./chances.js";
import { describeEntry, describeRule } from "./describe.js";
import { Roller } from "./dice.js";
import { Display } from "./display.js";
import { InputError, Refused, RuleError, WordedError } from "./errors.js";
import { Evaluator } from "./evaluate.js";
import { Explainer } from "./explain.js";
import { checkBounds, InputReader, partsOf } from "./inputs.js";
import { languageMeant } from "./languages.js";
import { NUMBER } from "./limits.js";
import { objectOf } from "./objects.js";
import { Solver } from "./odds/solver.js";
import { isPastBudget, Weights } from "./odds/weights.js";
import { ProseWriter } from "./prose.js";
import { findRunnable, ruleOfSteps } from "./runnable.js";
import { readRegistry } from "./shapes.js";
import { Store } from "./store.js";
import { encode } from "./values.js";

/**
 * @import { Rule } from "./rule.js"
 * @import { Inputs, Language, Odds, Refusal, Registry, Roll, RollOptions } from "./sortilege.mjs"
 * @import { ThrownDie } from "./types.js"
 * @import { Scope } from "./values.js"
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
    throw fault instanceof WordedError ? fault.inLanguage(languageMeant(asked.lang ?? "en")) : fault;
  }
}

/** @type {<Result>(work: () => Result) => Result | Refusal} */
function orRefusal(work) {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refused) return { refused: { id: error.id, message: error.message } };
    throw error;
  }
}

/**
 * As `withWordedErrors`, but a refusal is a result.
 * @type {<Result>(asked: Language, work: () => Result) => Result | Refusal}
 */
export const answer = (asked, work) => orRefusal(() => withWordedErrors(asked, work));

/**
 * Give `work` a roller, and check that it used every forced die.
 * @template Result
 * @param {RollOptions} options
 * @param {(roller: Roller) => Result} work
 * @param {Display | null} [display] It names the faces of dice that have their own.
 * @returns {{result: Result, seed: number | null, dice: ThrownDie[]}}
 */
export function withDice(options, work, display = null) {
  const forced = options.dice ?? null;
  const seed = options.seed ?? (forced === null ? Math.floor(Math.random() * 2 ** 32) : null);
  if (seed !== null && !(Number.isInteger(seed) && Math.abs(seed) <= NUMBER))
    throw new InputError("bad-seed");
  if (forced !== null && typeof forced !== "function" && !Array.isArray(forced))
    throw new InputError("bad-dice");
  const roller = new Roller({ seed: seed ?? 0, forced, display });
  const result = work(roller);
  if (Array.isArray(forced) && forced.length > roller.thrown.length) {
    throw new RuleError("dice-left-over", { given: forced.length, used: roller.thrown.length });
  }
  return { result, seed, dice: roller.thrown };
}

/**
 * Fills a scope, which holds the inputs, with the steps of one roll.
 * @typedef {(evaluator: Evaluator, rule: Rule, scope: Scope, roller: Roller) => void} RunRule
 */

/**
 * A refusal met after a die stands only if every roll meets it. If not, solving throws a RuleError.
 * @type {RunRule}
 */
function runCheckingRefusal(evaluator, rule, scope, roller) {
  const inputs = new Map(scope);
  try {
    evaluator.run(rule, scope, roller);
  } catch (error) {
    try {
      if (error instanceof Refused && roller.thrown.length) new Solver(evaluator).odds(rule, inputs);
    } catch (other) {
      // Past the budget nothing is known, and the refusal says more.
      if (!isPastBudget(other) && !(other instanceof Refused)) throw other;
    }
    throw error;
  }
}

/**
 * @typedef {{name: string, given?: Inputs, lang?: string}} Question
 */

/**
 * Give `work` what the name stands for as a rule, its inputs once read, and the language of the answer.
 * @template Result
 * @param {Evaluator} evaluator
 * @param {Question} question
 * @param {(rule: Rule, inputs: Scope, lang: string) => Result} work
 * @returns {Result}
 */
export function withRule(evaluator, { name, given, lang }, work) {
  const { store } = evaluator;
  const asked = { lang };
  return withWordedErrors(asked, () => {
    const rule = findRunnable(evaluator, String(name));
    asked.lang = store.language(lang, rule.id);
    const inputs = new InputReader(store, rule.pack).readAll(partsOf(given ?? {}, "inputs"), rule.inputs);
    for (const [input, value] of inputs) checkBounds(value, rule.inputs[input]);
    return work(rule, inputs, asked.lang);
  });
}

/**
 * As `withRule`, but a refusal is a result.
 * @type {<Result>(
 *   evaluator: Evaluator, question: Question, work: (rule: Rule, inputs: Scope, lang: string) => Result,
 * ) => Result | Refusal}
 */
export const askRule = (evaluator, question, work) => orRefusal(() => withRule(evaluator, question, work));

/**
 * @type {(
 *   evaluator: Evaluator, options?: RollOptions, run?: RunRule,
 * ) => (rule: Rule, inputs: Scope, lang: string) => Roll}
 */
export const rolling =
  (evaluator, options, run = runCheckingRefusal) =>
  (rule, inputs, lang) => {
    /** @type {(roller: Roller) => Pick<Roll, "outputs"> & {writer: ProseWriter}} */
    const work = (roller) => {
      const scope = new Map(inputs);
      run(evaluator, rule, scope, roller);
      // Faces given for the rule alone leave the dice of its prose unthrown.
      const isSpent = Array.isArray(roller.forced) && roller.thrown.length >= roller.forced.length;
      const writer = new ProseWriter(evaluator, lang, isSpent ? null : roller);
      const outputs = objectOf(rule.outputsIn(scope), (value, name) =>
        encode(writer.output(value, rule.declarations[name], name), lang),
      );
      return { outputs, writer };
    };
    const { result, seed, dice } = withDice(options ?? {}, work, new Display(evaluator.store, lang));
    const explainer = new Explainer(evaluator, dice, lang);
    explainer.words.knowing(inputs.values());
    explainer.run(rule, new Map(inputs));
    const { steps } = result.writer;
    if (steps.size) explainer.run(ruleOfSteps(evaluator, "", Object.fromEntries(steps), []), new Map());
    return { outputs: result.outputs, seed, dice, trace: explainer.trace.lines };
  };

/**
 * The chances of some outputs, as a caller gets them.
 * @type {(evaluator: Evaluator, solved: Map<string, Weights>, lang: string) => Odds}
 */
export function oddsInWords(evaluator, solved, lang) {
  const writer = new ProseWriter(evaluator, lang);
  const outputs = objectOf(solved, (weights) =>
    chancesOf(new Weights(Array.from(weights, ([value, weight]) => [writer.inWords(value), weight])), lang),
  );
  return { outputs };
}

/** @type {(evaluator: Evaluator) => (rule: Rule, inputs: Scope, lang: string) => Odds} */
export const solving = (evaluator) => (rule, inputs, lang) =>
  oddsInWords(evaluator, new Solver(evaluator).odds(rule, inputs), lang);

/**
 * The methods that the book's own scripts share with the library.
 * @type {(
 *   evaluator: Evaluator, run?: RunRule,
 * ) => Pick<Registry, "languages" | "get" | "entries" | "describe" | "roll" | "odds">}
 */
export function publicMethods(evaluator, run) {
  const { store } = evaluator;
  return {
    languages: [...store.data.languages],

    get: (name, { lang } = {}) =>
      withWordedErrors({ lang }, () => {
        const id = store.find(String(name));
        return describeEntry(store, id, store.language(lang, id));
      }),

    entries: ({ kind, pack, lang } = {}) =>
      withWordedErrors({ lang }, () =>
        store.select(kind, pack).map((id) => describeEntry(store, id, store.language(lang, id))),
      ),

    describe: (name, { lang } = {}) =>
      withWordedErrors({ lang }, () => {
        const id = store.find(String(name), "rule");
        return describeRule(store, id, store.language(lang, id));
      }),

    roll: (name, given, options) =>
      askRule(evaluator, { name, given, lang: options?.lang }, rolling(evaluator, options, run)),

    odds: (name, given, options) =>
      askRule(evaluator, { name, given, lang: options?.lang }, solving(evaluator)),
  };
}
