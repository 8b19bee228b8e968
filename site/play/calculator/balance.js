// For balancing a rule: how a result moves with an input, and a second set of inputs laid over the first.
/** @import { RuleEntry, Stored } from "../../runtime/types.js" */
/** @import { Job } from "../state/counter.js" */
/** @import { Chances, Game, Values } from "../state/game.js" */
/** @import { Plot } from "./plot.js" */
import { own } from "../../runtime/objects.js";
import { fill, make } from "../../shared/dom.js";
import { isSameJson } from "../../shared/json.js";
import { Latest } from "../../shared/latest.js";
import { button, fieldGrid, fold, hint, newId } from "../../shared/widgets.js";
import { decimal, labelled, say } from "../../shared/words.js";
import { makeField, withLabel } from "../controls/field.js";
import { menuOptions } from "../controls/picker.js";
import { NotCounted, Refusal } from "../state/errors.js";
import { toFloat } from "../state/fractions.js";
import {
  headlineOf,
  isNumeric,
  keysInOrder,
  meanOf,
  outputsOf,
  outputType,
  rollsDice,
} from "../state/outputs.js";
import { listedValues, numbersBetween, usualRange } from "../state/sweeps.js";
import { errorMessage, percent, withPercentSign } from "../wording.js";
import { drawPlot } from "./plot.js";

/** @typedef {{label: string, inputs: Values}} InputSet */
/**
 * A figure to follow: the mean of a number, or the chance of one value of anything else.
 * @typedef {{output: string, key: string | null, name: string}} Figure
 */

const MOST_PLACES = 400;

/** @param {number} share */
const showShare = (share) => withPercentSign(100 * share, 1);

/** @param {number} mean */
const showMean = (mean) => decimal(mean, 2);

/**
 * @param {Chances | null} chances
 * @param {string | null} key As in a figure.
 */
function pointOf(chances, key) {
  if (!chances) return null;
  if (key === null) {
    const mean = meanOf(chances);
    return mean === null ? null : { height: mean, text: showMean(mean) };
  }
  const chance = own(chances, key) ?? "0";
  return { height: toFloat(chance), text: percent(chance) };
}

/**
 * @param {Game} game
 * @param {RuleEntry} rule
 * @returns {Figure[]}
 */
function figuresOf(game, rule) {
  const headline = headlineOf(game, rule);
  const outputs = [...new Set([...(headline ? [headline] : []), ...rule.outputs])];
  return outputs.flatMap(
    /** @returns {Figure[]} */ (output) => {
      const declared = outputType(rule, output);
      const label = game.text(declared.label);
      if (isNumeric(declared)) return [{ output, key: null, name: label }];
      if (declared.type === "boolean") return [{ output, key: "true", name: label }];
      const options = declared.type === "choice" ? game.optionsOf(declared) : [];
      return options.map(({ id, name }) => ({ output, key: id, name: labelled(label, name) }));
    },
  );
}

/**
 * A whole number that cannot come up keeps its place, or the curve would pass over it.
 * @param {string[]} keys In order.
 */
function withoutGaps(keys) {
  const low = Number(keys[0]);
  const length = Number(keys.at(-1)) - low + 1;
  return length <= MOST_PLACES ? Array.from({ length }, (_, step) => String(low + step)) : keys;
}

/** @param {string[]} names */
function menuOf(names) {
  const options = menuOptions(names.map((name, place) => ({ id: String(place), name })));
  return make("select", { class: "play-input", id: newId() }, options);
}

export class Balance {
  #game;
  #rule;
  #figures;
  /**
   * The inputs that can be moved. Null stands for none, which shows the chance of each value of the result.
   * @type {(string | null)[]}
   */
  #axes;
  #figureMenu;
  #axisMenu;
  #ends;
  /** @type {Values | null} */
  #inputs = null;
  /** @type {Values | null} */
  #kept = null;
  #hasOwnRange = false;
  #draws = new Latest();
  #keeper = button(say("keep-inputs"), () => this.#toggleKept());
  #hint = hint();
  #drawing = make("div");

  /**
   * @param {Game} game
   * @param {RuleEntry} rule
   * @param {string[]} fixed The inputs that the reader cannot change.
   */
  constructor(game, rule, fixed) {
    this.#game = game;
    this.#rule = rule;
    this.#figures = figuresOf(game, rule);
    const free = Object.keys(rule.inputs).filter((name) => !fixed.includes(name));
    const numbers = free.filter((name) => isNumeric(rule.inputs[name]));
    const listed = free.filter((name) => listedValues(game, rule.inputs[name])?.length);
    this.#axes = [...new Set([...numbers, ...listed]), ...(rollsDice(rule) ? [null] : [])];
    this.#figureMenu = menuOf(this.#figures.map((figure) => figure.name));
    this.#axisMenu = menuOf(
      this.#axes.map((name) => (name ? game.text(rule.inputs[name].label) : say("each-value"))),
    );
    this.#ends = [say("from"), say("to")].map((label) => {
      const onChange = () => {
        this.#hasOwnRange = true;
        this.#draw();
      };
      return makeField(game, { type: "number" }, onChange, label);
    });
    const fields = [
      withLabel(say("balance-figure"), this.#figureMenu),
      withLabel(say("balance-axis"), this.#axisMenu),
      this.#ends.map((field) => field.element),
    ];
    const body = [fieldGrid(fields), this.#drawing, this.#keeper, this.#hint];
    this.element = fold(say("balance"), make("div", {}, body));
    this.element.classList.add("calc-balance");
    this.element.hidden = !this.#figures.length || !this.#axes.length || !free.length;
    this.element.addEventListener("toggle", () => this.#draw());
    this.#figureMenu.addEventListener("change", () => this.#draw());
    this.#axisMenu.addEventListener("change", () => {
      this.#hasOwnRange = false;
      this.#draw();
    });
  }

  /** @param {Values | null} inputs Null while one of them is faulty. */
  setInputs(inputs) {
    this.#inputs = inputs;
    this.#draw();
  }

  #toggleKept() {
    this.#kept = this.#kept ? null : this.#inputs;
    fill(this.#keeper, say(this.#kept ? "forget-inputs" : "keep-inputs"));
    this.#draw();
  }

  /**
   * Each set is named by what sets it apart from the other.
   * @param {Values} inputs
   * @param {string | null} axis
   * @returns {InputSet[]}
   */
  #setsOf(inputs, axis) {
    const kept = this.#kept ?? inputs;
    const differing = Object.entries(this.#rule.inputs).filter(
      ([name]) => name !== axis && !isSameJson(own(kept, name), own(inputs, name)),
    );
    fill(this.#hint, this.#kept && !differing.length && say("change-an-input"));
    if (!differing.length) return [{ label: say("result"), inputs }];
    return [inputs, kept].map((values) => {
      const texts = differing.map(([name, declared]) =>
        labelled(this.#game.text(declared.label), this.#game.show(values[name], declared)),
      );
      return { label: texts.join(" · "), inputs: values };
    });
  }

  /**
   * @param {string | null} axis
   * @param {Values} inputs
   * @returns {Stored[]}
   */
  #valuesAlong(axis, inputs) {
    const listed = axis === null ? [] : listedValues(this.#game, this.#rule.inputs[axis]);
    for (const field of this.#ends) field.element.hidden = listed !== null;
    if (axis === null || listed !== null) return listed ?? [];
    const [first, last] = this.#ends;
    if (!this.#hasOwnRange) {
      const { from, to } = usualRange(this.#rule.inputs[axis], inputs[axis]);
      first.set(from);
      last.set(to);
    }
    return numbersBetween(this.#rule.inputs[axis], [first.read(), last.read()]);
  }

  async #draw() {
    const isCurrent = this.#draws.start();
    const inputs = this.#inputs;
    if (!this.element.open || !inputs) return fill(this.#drawing);
    const figure = this.#figures[this.#figureMenu.selectedIndex];
    const axis = this.#axes[this.#axisMenu.selectedIndex];
    const sets = this.#setsOf(inputs, axis);
    /** @param {Plot} plot */
    const show = (plot) => isCurrent() && fill(this.#drawing, drawPlot(plot));
    this.#drawing.setAttribute("aria-busy", "true");
    try {
      const values = this.#valuesAlong(axis, inputs);
      if (axis === null) show(await this.#spread(figure, sets, isCurrent));
      else show(await this.#sweep(figure, sets, axis, values, isCurrent));
    } catch (error) {
      if (isCurrent()) fill(this.#drawing, errorMessage(error));
    }
    if (isCurrent()) this.#drawing.setAttribute("aria-busy", "false");
  }

  /**
   * The chances of an output for each of these inputs, or null where there are none. It throws if none has any.
   * @param {string} output
   * @param {Values[]} cases
   * @param {() => boolean} isCurrent
   */
  async #count(output, cases, isCurrent) {
    /** @type {Job[]} */
    const jobs = cases.map((inputs) => ({ type: "rule", rule: this.#rule.id, inputs, outputs: [output] }));
    await Promise.all(cases.map((inputs) => this.#game.entries.loadValues(inputs, this.#rule.inputs)));
    const results = await this.#game.count(jobs, isCurrent);
    const [first] = results;
    if ("problem" in first && results.every((counted) => "problem" in counted))
      throw new NotCounted(first.problem);
    return results.map((counted) => ("odds" in counted ? counted.odds[output] : null));
  }

  /**
   * @param {Figure} figure
   * @param {InputSet[]} sets
   * @param {string} axis
   * @param {Stored[]} values
   * @param {() => boolean} isCurrent
   * @returns {Promise<Plot>}
   */
  async #sweep({ output, key, name }, sets, axis, values, isCurrent) {
    const declared = this.#rule.inputs[axis];
    const cases = sets.flatMap(({ inputs }) => values.map((value) => ({ ...inputs, [axis]: value })));
    const points = (await this.#count(output, cases, isCurrent)).map((chances) => pointOf(chances, key));
    const axisLabel = this.#game.text(declared.label);
    return {
      title: say(key === null ? "mean-by" : "chance-by", { name, axis: axisLabel }),
      axis: axisLabel,
      places: values.map((value) => this.#game.show(value, declared)),
      curves: sets.map(({ label }, number) => ({
        label,
        points: points.slice(number * values.length, (number + 1) * values.length),
      })),
      ...(key === null ? { showHeight: showMean } : { showHeight: showShare, top: 1 }),
    };
  }

  /**
   * @param {Figure} figure
   * @param {InputSet[]} sets
   * @param {() => boolean} isCurrent
   * @returns {Promise<Plot>}
   */
  async #spread({ output }, sets, isCurrent) {
    const odds = await this.#count(
      output,
      sets.map((set) => set.inputs),
      isCurrent,
    );
    const { label, declared, showKey } = outputsOf(this.#game, this.#rule, sets[0].inputs)(output);
    const found = keysInOrder([...new Set(odds.flatMap((chances) => Object.keys(chances ?? {})))], declared);
    const keys = declared.type === "integer" ? withoutGaps(found) : found;
    if (keys.length > MOST_PLACES) throw new Refusal(say("too-many-to-draw"));
    return {
      title: say("chance-of-each", { name: label }),
      axis: label,
      places: keys.map(showKey),
      curves: sets.map((set, number) => ({
        label: set.label,
        points: keys.map((key) => pointOf(odds[number], key)),
      })),
      showHeight: showShare,
    };
  }
}
