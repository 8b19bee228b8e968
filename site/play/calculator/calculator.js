// A calculator for any rule.

import { pageUrl } from "../../shared/data.js";
import { fill, make } from "../../shared/dom.js";
import { answer, rollsDice } from "./answer.js";
import { CalculatorForm } from "./calculator-form.js";
import { edit } from "../state/characters.js";
import { firstValues } from "../state/first-values.js";
import { entry, isTooLong, loadFor, odds, openGame, plain, prepareControls, problemText, roll, sheets, text } from "../state/game.js";
import { rollResult } from "./roll-result.js";
import { roller } from "../roller.js";
import { changesFrom, filledInput, onPlayer, tieOf } from "../state/player.js";
import { keepingPlace, message } from "../../shared/widgets.js";
import { say } from "../words.js";

const PAUSE_MS = 500;

class Calculator {
  constructor(rule, first, fixed) {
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
    this.summary = make("div.calc-summary", { "aria-live": "polite" });
    this.charts = make("div.calc-charts");
    this.note = make("p.calc-note");
    const composes = Object.values(rule.inputs).some((it) => it.picks);
    this.element = make(
      composes ? "div.calc.composer" : "div.calc",
      { role: "group", "aria-label": say("calculator-of", { name: text(rule.name) }) },
      make("div.calc-answer", null, make("p.calc-next", null, say("next-time")), this.summary, this.roller.buttons),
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
    const link = (key) => make("a", { href: pageUrl("characters") }, say(key));
    const labels = player?.unfit.map((name) => text(player.sheet.fields[name].label)).join(", ");
    if (labels) fill(this.note, say("unfit", { name: player.name, labels }), " ", link("edit-sheet"));
    else fill(this.note, !player && sheets().some((it) => it.rules[this.rule.id]) && link("use-a-character"));
    return this.update();
  }

  async update(control = null) {
    const turn = (this.turn += 1);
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
      const link = onSheet && make("a", { href: pageUrl("characters") }, say("edit-sheet"));
      shown = { summary: message(problemText(error), link), charts: [], refused: true };
    }
    if (turn !== this.turn) return;
    this.inputs = shown.refused ? null : inputs;
    keepingPlace(control, () => {
      this.form.summarise(inputs ?? {});
      this.present(shown);
    });
  }

  /** A keystroke gets a small budget. The whole budget holds the page for a moment, so it waits for a pause. */
  solve(inputs, patiently) {
    try {
      return answer(this.rule, inputs, odds(this.rule.id, inputs, { patiently }));
    } catch (error) {
      if (!isTooLong(error)) return { summary: message(problemText(error)), charts: [], refused: true };
      if (patiently) return { summary: message(problemText(error), say("can-still-roll")), charts: [] };
      const { turn } = this;
      setTimeout(() => turn === this.turn && this.present(this.solve(inputs, true)), PAUSE_MS);
      return { summary: make("p", null, say("counting")), charts: [] };
    }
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
  const calculator = new Calculator(rule, await firstValues(rule, given), fixed);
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
