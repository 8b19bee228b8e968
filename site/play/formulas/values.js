// Shows a player's values in the formulas of a text.
/** @import { FormulaMark } from "../../runtime/types.js" */
/** @import { Game, OpenFormula, Values } from "../state/game.js" */
/** @import { Player } from "../state/player.js" */
import { idsInTree } from "../../runtime/contents.js";
import { remembered } from "../../runtime/objects.js";
import { fill, findAll, yieldToBrowser } from "../../shared/dom.js";
import { say } from "../../shared/words.js";

export const FORMULA = "[data-formula]";
// A formula may solve a mean, and a page may have hundreds, so the reader gets a turn this often.
const SLICE_MS = 30;

/**
 * Whom each formula was last asked to show. An earlier filling may still be under way.
 * @type {WeakMap<HTMLElement, Player | null>}
 */
const wanted = new WeakMap();

/**
 * Each formula as the build wrote it.
 * @type {WeakMap<HTMLElement, {nodes: Node[], text: string, title: string}>}
 */
const originals = new WeakMap();

/**
 * @param {HTMLElement} span
 * @returns {Omit<FormulaMark, "at">}
 */
export function markOf(span) {
  return JSON.parse(span.dataset.formula ?? "");
}

/**
 * @param {Game} game
 * @param {HTMLElement} span
 * @returns {OpenFormula}
 */
export function formulaOf(game, span) {
  const { tree, type, kind, dice = false, variables = [] } = markOf(span);
  return { tree, type, kind, dice, variables, declarations: kind ? game.entries.kind(kind).variables : {} };
}

/**
 * The variables of a formula that a player has a value for.
 * @param {OpenFormula} formula
 * @param {Player | null} player
 * @returns {Values}
 */
export function knownValues({ kind, variables }, player) {
  if (!player || !kind) return {};
  const values = variables.map((name) => [name, player.variable(kind, name)]);
  return Object.fromEntries(values.filter(([, value]) => value !== null));
}

/**
 * Null if the formula stays as written.
 * @param {HTMLElement} span
 * @param {Player} player
 */
async function textFor(span, player) {
  const formula = formulaOf(player.game, span);
  try {
    const known = knownValues(formula, player);
    if (!Object.keys(known).length) return null;
    await player.game.entries.load(idsInTree(formula.tree));
    return player.game.formulaText(formula, known);
  } catch {
    // It has no value for this player, because it divides by zero, say.
    return null;
  }
}

/**
 * @param {HTMLElement} span
 * @param {Player | null} player
 */
async function fillFormula(span, player) {
  const original = remembered(originals, span, () => ({
    nodes: [...span.childNodes],
    text: span.textContent,
    title: span.title,
  }));
  const text = await (player && textFor(span, player));
  if (wanted.get(span) !== player) return;
  if (player && text !== null) {
    fill(span, text);
    span.classList.add("filled");
    span.title = say("formula-for", { formula: original.text, name: player.name });
  } else if (span.classList.contains("filled")) {
    fill(span, original.nodes);
    span.classList.remove("filled");
    span.title = original.title;
  }
}

/**
 * With no player, formulas are put back as written.
 * @param {Element} root
 * @param {Player | null} player
 */
export async function fillFormulas(root, player) {
  const spans = findAll(FORMULA, root);
  for (const span of spans) wanted.set(span, player);
  let sliceStart = performance.now();
  for (const span of spans) {
    await fillFormula(span, player);
    if (performance.now() - sliceStart < SLICE_MS) continue;
    await yieldToBrowser();
    sliceStart = performance.now();
  }
}
