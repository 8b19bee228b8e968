// A sheet's yes-or-no question, asked of each entry in a list.

import { chanceOfYes } from "../calculator/answer.js";
import { isRequired } from "./first-values.js";
import { entries, entry, odds, plain } from "./game.js";
import { Reads, namesIn } from "./reads.js";
import { filledInput, tieOf } from "./player.js";

function remembered(cache, key, compute) {
  if (!cache.has(key)) cache.set(key, compute());
  return cache.get(key);
}

function attempt(compute) {
  try {
    return compute();
  } catch (error) {
    return { error };
  }
}

/** Gives a function from a loaded entry's id to `{chance}`, or to `{error}` where the rule refuses. */
export function asker(player, { rule: ruleId, input, output }) {
  const rule = entry(ruleId);
  const fills = Object.entries(tieOf(player, ruleId).fills).filter(([name]) => name !== input);
  const fillReads = new Reads(entries());
  for (const [, { tree }] of fills) if (namesIn(tree).includes(input)) fillReads.inTree(tree, input);
  const ruleReads = new Reads(entries()).inRule(ruleId, input, [output]);
  const optional = Object.entries(rule.inputs).filter(([, it]) => !isRequired(it));
  const defaults = Object.fromEntries(optional.map(([name, it]) => [name, plain(it.default ?? null, it)]));
  const [byId, byFills, byRule, distinctFills] = [new Map(), new Map(), new Map(), new Map()];

  function filledFor(id) {
    const given = { ...defaults, [input]: id };
    const values = Object.fromEntries(fills.map(([name]) => [name, filledInput(player, rule, name, given)]));
    return remembered(distinctFills, JSON.stringify(values), () => ({ values, key: distinctFills.size }));
  }

  function answerFor(id) {
    const filled = remembered(byFills, fillReads.key(entry(id)), () => attempt(() => filledFor(id)));
    if (filled.error) return filled;
    const solve = () => ({ chance: chanceOfYes(odds(ruleId, { ...filled.values, [input]: id }, { only: output })[output]) });
    return remembered(byRule, `${filled.key} ${ruleReads.key(entry(id))}`, () => attempt(solve));
  }

  return (id) => remembered(byId, id, () => answerFor(id));
}

/** The refusal that every one of these answers gives, which then comes from the sheet and not the entries. */
export function commonError(answers) {
  return answers.length && answers.every((it) => it.error) ? answers[0].error : null;
}
