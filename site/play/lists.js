// What play adds to a kind's list: cards, and for the chosen character two filters and a chance column.

import { breathe, fill, make } from "../shared/dom.js";
import { cardsUrl } from "./cards/cards.js";
import { percent, toFloat } from "./chance.js";
import { changeSettings, onCharactersChange, settings } from "./state/characters.js";
import { loadAll, problemText } from "./state/game.js";
import { asker, commonError } from "./state/questions.js";
import { onPlayer } from "./state/player.js";
import { bookPhrase, keptKinds } from "./characters/entry-tools.js";
import { button, checkbox, message } from "../shared/widgets.js";
import { say } from "./words.js";

const SLICE_MS = 20;

/** Answer for every entry a slice at a time, so that no keystroke waits for them. */
async function answerAll(ids, ask, isCurrent) {
  let since = performance.now();
  for (const id of ids) {
    ask(id);
    if (performance.now() - since < SLICE_MS) continue;
    await breathe();
    if (!isCurrent()) return;
    since = performance.now();
  }
}

export function startList(list) {
  // Each part is absent until the chosen character gives it a meaning for this kind.
  let shown = {};
  let [wanted, turn, removeColumn] = [settings(), 0, null];
  const [filters, note] = [make("span.play-row"), make("div", { role: "status" })];
  const cards = button(say("print-cards"), () => location.assign(cardsUrl(list.shownIds())));
  const tools = make("div.play-list-tools", null, filters, cards, note);
  list.toolbar.append(tools);

  list.addFilter((id) => {
    if (wanted.onlyKept === true && shown.kept && !shown.kept.has(id)) return false;
    return wanted.onlyOpen !== true || !shown.filter || (shown.filter(id).chance ?? "0") !== "0";
  });

  function chanceColumn(ask) {
    const numbers = new Map();
    const number = (chance) => numbers.get(chance) ?? numbers.set(chance, toFloat(chance)).get(chance);
    return {
      label: say("chance"),
      value: (id) => (ask(id).chance === undefined ? null : number(ask(id).chance)),
      text: (id) => (ask(id).chance === undefined ? "—" : percent(ask(id).chance)),
    };
  }

  function drawFilters(player) {
    const box = (key, label) => checkbox(label, wanted[key] === true, (checked) => changeSettings({ [key]: checked }));
    fill(
      filters,
      shown.filter && box("onlyOpen", say("open-only", { name: player.name })),
      shown.kept && box("onlyKept", bookPhrase(player, "only")),
    );
  }

  async function setPlayer(player) {
    const mine = (turn += 1);
    const isCurrent = () => mine === turn;
    const questions = Object.entries(player?.sheet.lists[list.kind] ?? {});
    const next = { kept: player && keptKinds(player.sheet).includes(list.kind) ? player.known : null };
    tools.setAttribute("aria-busy", "true");
    const ids = questions.length ? await loadAll(list.kind) : [];
    let error = null;
    for (const [key, question] of questions) {
      next[key] = asker(player, question);
      await answerAll(ids, next[key], isCurrent);
      if (!isCurrent()) return;
      error ??= commonError(ids.map(next[key]));
    }
    if (!isCurrent()) return;
    shown = next;
    removeColumn?.();
    removeColumn = shown.chance && list.addColumn(chanceColumn(shown.chance));
    drawFilters(player);
    fill(note, error && message(say("labelled", { label: player.name, value: problemText(error) })));
    list.refresh();
    tools.setAttribute("aria-busy", "false");
  }

  onCharactersChange(() => {
    const before = wanted;
    wanted = settings();
    if (["onlyOpen", "onlyKept"].some((key) => before[key] !== wanted[key])) list.refresh();
  });
  onPlayer((player) => setPlayer(player).catch((error) => fill(note, message(problemText(error)))));
}
