// A calculator for any rule.

import { specialUrl } from "../book/data.js";
import { answer, rollsDice } from "./answer.js";
import { CalculatorForm } from "./calculator-form.js";
import { edit } from "./characters.js";
import { breathe, button, fill, h, keepingPlace, message } from "./dom.js";
import { firstValues } from "./first-values.js";
import { entry, isTooLong, loadFor, odds, openGame, plain, prepareControls, problemText, roll, sheets, text } from "./game.js";
import { rollResult } from "./roll-result.js";
import { roller } from "./roller.js";
import { changesFrom, filledInput, onPlayer, tieOf } from "./sheet.js";
import { say } from "./words.js";

class Calculator {
  constructor(holder, rule, first, fixed) {
    this.holder = holder;
    this.rule = rule;
    this.player = null;
    // Null while the form is faulty or the rule refuses.
    this.inputs = null;
    this.turn = 0;
    this.form = new CalculatorForm(rule, first, fixed, (control) => {
      this.roller.age();
      this.update(control);
    });
    this.roller = roller((faces, keep) => this.roll(faces, keep));
    this.summary = h("div.calc-summary", { "aria-live": "polite" });
    this.charts = h("div.calc-charts");
    this.note = h("p.calc-note");
    const composes = Object.values(rule.inputs).some((it) => it.picks);
    this.element = h(
      composes ? "div.calc.composer" : "div.calc",
      { role: "group", "aria-label": say("calculator-of", { name: text(rule.name) }) },
      h("div.calc-answer", null, this.summary, this.roller.buttons),
      this.roller.results,
      this.form.element,
      this.charts,
      this.note,
    );
  }

  setPlayer(chosen, given) {
    const player = chosen?.sheet.rules[this.rule.id] ? chosen : null;
    if (player?.id !== this.player?.id) this.roller.age();
    this.player = player;
    this.form.setPlayer(player, given);
    const link = (key) => h("a", { href: specialUrl("characters") }, say(key));
    const labels = player?.unfit.map((name) => text(player.sheet.fields[name].label)).join(", ");
    if (labels) fill(this.note, say("unfit", { name: player.name, labels }), " ", link("edit-sheet"));
    else fill(this.note, !player && sheets().some((it) => it.rules[this.rule.id]) && link("use-a-character"));
    return this.update();
  }

  async update(control = null) {
    const turn = (this.turn += 1);
    this.holder.setAttribute("aria-busy", "true");
    let [inputs, shown, onSheet] = [null, null, false];
    try {
      await loadFor(this.form.typed());
      if (turn !== this.turn) return;
      inputs = this.form.read();
      onSheet = true;
      for (const name of this.form.fromSheet()) {
        inputs[name] = filledInput(this.player, this.rule, name, inputs);
        this.form.fields.get(name)?.set(inputs[name]);
      }
      shown = this.solve(inputs, false);
    } catch (error) {
      const link = onSheet && h("a", { href: specialUrl("characters") }, say("edit-sheet"));
      shown = { summary: message(problemText(error), link), charts: [], refused: true };
    }
    if (turn !== this.turn) return;
    this.inputs = shown.refused ? null : inputs;
    keepingPlace(control, () => {
      this.form.summarise(inputs ?? {});
      this.present(shown);
    });
    this.holder.setAttribute("aria-busy", "false");
  }

  /** A keystroke gets a small budget. The whole budget can hold the page for seconds, so it waits to be asked. */
  solve(inputs, patiently) {
    try {
      return answer(this.rule, inputs, odds(this.rule.id, inputs, { patiently }));
    } catch (error) {
      if (!isTooLong(error)) return { summary: message(problemText(error)), charts: [], refused: true };
      if (patiently) return { summary: message(problemText(error), say("can-still-roll")), charts: [] };
      return { summary: message(say("long-count"), button(say("count-anyway"), () => this.solvePatiently())), charts: [] };
    }
  }

  async solvePatiently() {
    const { turn, inputs } = this;
    fill(this.summary, h("p", null, say("counting")));
    await new Promise(requestAnimationFrame).then(breathe);
    if (turn === this.turn) this.present(this.solve(inputs, true));
  }

  present({ summary, charts, refused }) {
    fill(this.summary, summary);
    fill(this.charts, charts);
    const dice = rollsDice(this.rule);
    const writes = Object.keys(tieOf(this.player, this.rule.id).writes).length > 0;
    this.roller.arrange({ label: say(dice ? "roll" : writes ? "apply" : "explain"), dice, possible: !refused });
  }

  roll(faces, keep) {
    const { rule, inputs, player } = this;
    const rolled = roll(rule.id, inputs, faces);
    if (!keep) return null;
    const changes = changesFrom(player, rule, inputs, rolled.outputs);
    if (changes.length) {
      edit(player.id, (saved) => {
        for (const { name, after } of changes) saved.values[name] = after;
      });
    }
    return rollResult(rule, inputs, rolled, player, changes);
  }
}

async function mount(holder) {
  await openGame();
  const rule = entry(holder.dataset.calculator);
  const written = Object.entries(JSON.parse(holder.dataset.given || "{}"));
  const given = Object.fromEntries(written.map(([name, value]) => [name, plain(value, rule.inputs[name])]));
  const fixed = Object.keys(given).filter((name) => given[name] === document.documentElement.dataset.entry);
  await loadFor(rule, given);
  await prepareControls(Object.keys(rule.inputs).filter((name) => !fixed.includes(name)).map((name) => rule.inputs[name]));
  const calculator = new Calculator(holder, rule, await firstValues(rule, given), fixed);
  await onPlayer((player) => calculator.setPlayer(player, Object.keys(given)));
  fill(holder, calculator.element);
}

/** A calculator inside a closed fold costs nothing until it is opened. */
export function startCalculators() {
  for (const holder of document.querySelectorAll("[data-calculator]")) {
    const begin = () => mount(holder).catch((error) => fill(holder, message(problemText(error))));
    const closed = holder.closest("details:not([open])");
    if (closed) closed.addEventListener("toggle", begin, { once: true });
    else begin();
  }
}
