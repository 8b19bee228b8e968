// Formulas in the text: they show the chosen character's values, and those with dice roll on a tap.

import { fill, make } from "../shared/dom.js";
import { figures } from "./calculator/answer.js";
import { field } from "./controls/field.js";
import { firstValue } from "./state/first-values.js";
import { entry, formulaText, loadFor, openGame, prepareControls, problemText, rollFormula, text } from "./state/game.js";
import { diceShown, roller } from "./roller.js";
import { chosenPlayer, onPlayer, variableOf } from "./state/player.js";
import { button, message } from "../shared/widgets.js";
import { say } from "./words.js";

const SELECTOR = "[data-formula]";
const originals = new WeakMap();
let tray = null;

function formulaOf(span) {
  const formula = JSON.parse(span.dataset.formula);
  return { ...formula, variables: formula.variables ?? [], declarations: entry(formula.kind)?.variables ?? {} };
}

function knownValues(formula, player) {
  const values = formula.variables.map((name) => [name, variableOf(player, formula.kind, name)]);
  return Object.fromEntries(values.filter(([, value]) => value !== undefined));
}

async function filledText(span, player) {
  if (!player) return null;
  const formula = formulaOf(span);
  try {
    const known = knownValues(formula, player);
    if (!Object.keys(known).length) return null;
    await loadFor(formula.tree);
    return formulaText(formula, known);
  } catch {
    return null; // It has no value for this character (a division by zero, say), so it stays as written.
  }
}

/** Show `player`'s values in the formulas under `root`, or the formulas as written if that is null. */
export function fillFormulas(root, player) {
  const fillOne = async (span) => {
    if (!originals.has(span)) originals.set(span, { nodes: [...span.childNodes], text: span.textContent, title: span.title });
    const original = originals.get(span);
    const filled = await filledText(span, player);
    if (filled === null && !span.classList.contains("filled")) return;
    fill(span, filled ?? original.nodes);
    span.classList.toggle("filled", filled !== null);
    span.title = filled === null ? original.title : say("formula-for", { formula: original.text, name: player.name });
  };
  return Promise.all([...root.querySelectorAll(SELECTOR)].map(fillOne));
}

function closeTray() {
  tray?.remove();
  tray = null;
}

async function openTray(span) {
  await openGame();
  const formula = formulaOf(span);
  const known = knownValues(formula, await chosenPlayer());
  const unknown = formula.variables.filter((name) => !(name in known));
  await loadFor(formula.tree);
  await prepareControls(unknown.map((name) => formula.declarations[name]));
  const fields = unknown.map((name) => {
    const declared = formula.declarations[name];
    const made = field(declared, text(declared.label), () => (dice.age(), loadFor(made.get())));
    made.set(firstValue(declared));
    loadFor(made.get());
    return [name, made];
  });
  const dice = roller(
    (faces, keep) => {
      const values = { ...known, ...Object.fromEntries(fields.map(([name, it]) => [name, it.read()])) };
      const rolled = rollFormula(formula, values, faces);
      const total = { name: "result", label: fields.length ? formulaText(formula, values) : say("result"), text: rolled.shown };
      return keep && make("div.roll-result", null, make("div.roll-head", null, figures([total]), diceShown(rolled.dice)));
    },
  );
  const leave = () => (closeTray(), span.focus({ preventScroll: true }));
  const element = make(
    "div.formula-tray",
    { role: "dialog", "aria-label": say("roll-of", { formula: span.textContent }), onkeydown: (event) => event.key === "Escape" && leave() },
    make("div.play-row", null, make("strong", null, span.textContent), button("×", leave, ".quiet", { "aria-label": say("close") })),
    fields.length > 0 && make("div.play-fields", null, fields.map(([, it]) => it.element)),
    dice.results,
    dice.buttons,
  );
  closeTray();
  tray = element;
  document.body.append(element);
  const rollButton = dice.buttons.firstChild;
  rollButton.focus({ preventScroll: true });
  // A roll on made-up values would pass for a real one, so a variable with no default is asked for first.
  if (unknown.every((name) => "default" in formula.declarations[name])) rollButton.click();
}

function makeRollable(root) {
  for (const span of root.querySelectorAll(`${SELECTOR}:not(.rollable)`)) {
    if (!JSON.parse(span.dataset.formula).dice || span.closest("a, button, summary, [data-cards]")) continue;
    span.classList.add("rollable");
    span.setAttribute("role", "button");
    span.tabIndex = 0;
  }
}

function activated(event) {
  const span = event.target.closest?.(`${SELECTOR}.rollable`);
  if (!span || (event.type === "keydown" && !["Enter", " "].includes(event.key))) return;
  event.preventDefault();
  openTray(span).catch((error) => span.after(message(problemText(error))));
}

export function startFormulas() {
  let player = null;
  const isCard = (node) => node.closest("[data-cards]");
  const dress = (root) => (makeRollable(root), fillFormulas(root, player));
  document.addEventListener("click", activated);
  document.addEventListener("keydown", activated);
  // Previews and list rows arrive after the page.
  new MutationObserver((changes) => {
    const added = changes.flatMap((it) => [...it.addedNodes]).filter((it) => it.querySelector?.(SELECTOR) && it.isConnected);
    for (const node of added) if (!isCard(node)) dress(node);
  }).observe(document.body, { childList: true, subtree: true });
  makeRollable(document.body);
  return onPlayer((chosen) => {
    player = chosen;
    closeTray();
    return document.querySelector("[data-cards]") ? null : dress(document.body);
  });
}
