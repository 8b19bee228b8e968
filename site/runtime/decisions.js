// The words for the operations that test something or choose between values, as a trace gives them.
import { itemType, listOf } from "./declared.js";
import { explanation } from "./explanation.js";
import { LOOSE } from "./forms.js";
import { isNumber } from "./numbers.js";
import { equal } from "./values.js";

/**
 * @import { Declared } from "./declared.js"
 * @import { Explainer, Frame } from "./explain.js"
 * @import { Explanation } from "./explanation.js"
 * @import { Tree } from "./types.js"
 * @import { Comparison } from "./wording.js"
 */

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
  const { words } = explainer;
  const [label, otherLabel] = [explainer.ownLabel(first, frame), explainer.ownLabel(second, frame)];
  const isEquality = sign === "==" || sign === "!=";
  // "Line: front" says what "front is front" does not.
  if (isEquality && label && right.bare && !left.worked && !left.dice && equal(left.value, right.value)) {
    const text = words.say("part", { label, value: words.value(left.value, forRight) });
    return explanation(value, text, { binding: LOOSE, fact: true });
  }
  return words.comparison(
    sign,
    value,
    isEquality ? withLabel(left, label) : left,
    withLabel(right, otherLabel),
  );
}

/**
 * A quoted number, or a yes or no, has its label already.
 * @type {(side: Explanation, label: string | undefined) => Explanation}
 */
function withLabel(side, label) {
  const isLabelled = isNumber(side.value) || typeof side.value === "boolean";
  return label && !isLabelled ? { ...side, text: `${label} (${side.text})` } : side;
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
      const label = explainer.ownLabel(first, frame);
      return label
        ? explanation(present, words.say(present ? "with" : "without", { label }))
        : words.bare(present);
    }
  }
}
