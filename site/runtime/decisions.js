// The words for the operations that test something or choose between values, as a trace gives them.
import { itemType, listOf } from "./declared.js";
import { explanation } from "./explanation.js";

/**
 * @import { Declared } from "./declared.js"
 * @import { Explainer, Frame } from "./explain.js"
 * @import { Explanation } from "./explanation.js"
 * @import { Tree } from "./types.js"
 * @import { Comparison } from "./wording.js"
 */

/**
 * The label of a name or of a field. What is computed from one does not take its label.
 * @type {(explainer: Explainer, tree: Tree, frame: Frame) => string | undefined}
 */
function ownLabel(explainer, tree, frame) {
  if (!Array.isArray(tree) || (tree[0] !== "name" && tree[0] !== "get")) return undefined;
  const label = explainer.declared(tree, frame)?.label;
  return label && explainer.words.text(label);
}

/**
 * A choice on one side takes its label from the other.
 * @type {(explainer: Explainer, sign: Comparison, operands: Tree[], frame: Frame) => Explanation}
 */
export function explainComparison(explainer, sign, [first, second], frame) {
  let [forLeft, forRight] = [explainer.declared(second, frame), explainer.declared(first, frame)];
  if (sign === "in") [forLeft, forRight] = [itemType(forLeft), listOf(forRight)];
  const left = explainer.explain(first, frame, forLeft, true);
  const right = explainer.explain(second, frame, forRight);
  const value = explainer.evaluator.operators[sign](left.value, right.value);
  const label = sign === "in" && ownLabel(explainer, second, frame);
  return explainer.words.comparison(
    sign,
    value,
    left,
    label ? { ...right, text: `${label} (${right.text})` } : right,
  );
}

/**
 * @param {Explainer} explainer
 * @param {"if" | "otherwise" | "and" | "or" | "not" | "has"} name
 * @param {Tree[]} operands
 * @param {Frame} frame
 * @param {Declared} expected
 * @returns {Explanation}
 */
export function explainDecision(explainer, name, [first, second, third], frame, expected) {
  const { words } = explainer;
  switch (name) {
    case "if": {
      const test = explainer.aside(first, frame);
      const result = explainer.explain(test.value ? second : third, frame, expected);
      const wantsReason = result.bare && !result.reason && !test.bare && !test.dice;
      return wantsReason ? { ...result, reason: test.text } : result;
    }
    case "otherwise": {
      const result = explainer.explain(first, frame, expected);
      if (result.value === null && result.dice) frame.notes.push({ text: result.text, dice: true });
      return result.value === null ? explainer.explain(second, frame, expected) : result;
    }
    case "and":
    case "or": {
      const inner = { ...frame, aside: true };
      const left = explainer.explain(first, inner);
      return words.logic(
        name,
        left,
        left.value === (name === "or") ? null : explainer.explain(second, inner),
      );
    }
    case "not": {
      const result = explainer.explain(first, frame);
      const value = !result.value;
      return result.bare ? words.bare(value) : { ...result, value, fact: true, source: undefined };
    }
    case "has": {
      const present = explainer.aside(first, frame).value !== null;
      const label = ownLabel(explainer, first, frame);
      return label
        ? explanation(present, words.say(present ? "with" : "without", { label }))
        : words.bare(present);
    }
  }
}
