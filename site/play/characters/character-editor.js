// One character on the characters page: name, fields, spellbook. Every sound change is saved as it is made.

import { pageUrl } from "../../shared/data.js";
import { fill, make } from "../../shared/dom.js";
import { alphabetically } from "../../shared/words.js";
import { cardsUrl } from "../cards/cards.js";
import { percent } from "../chance.js";
import { character, edit } from "../state/characters.js";
import { field } from "../controls/field.js";
import { entry, loadFor, optionsOf, prepareControls, problemText, text } from "../state/game.js";
import { asker, commonError } from "../state/questions.js";
import { playerOf } from "../state/player.js";
import { bookPhrase, keep, keptKinds } from "./entry-tools.js";
import { button, message, newId } from "../../shared/widgets.js";
import { say } from "../words.js";

const ENTRIES_TRIED = 5;

/** A sheet that its own list's rule refuses, whatever the entry, is best told so where it can be mended. */
async function sheetRefusal(player) {
  for (const [kind, { filter, chance }] of Object.entries(player.sheet.lists)) {
    if (!filter && !chance) continue;
    const declared = { type: "ref", to: kind };
    await prepareControls([declared]);
    const ids = optionsOf(declared).slice(0, ENTRIES_TRIED).map((it) => it.id);
    await loadFor(ids);
    const error = commonError(ids.map(asker(player, filter ?? chance)));
    if (error) return problemText(error);
  }
  return null;
}

function spellbookOf(player, onRemoved) {
  const questions = Object.entries(player.sheet.lists).filter(([, it]) => it.chance);
  const askers = new Map(questions.map(([kind, it]) => [kind, asker(player, it.chance)]));
  const name = (id) => text(entry(id).name);
  const known = [...player.known].sort((a, b) => alphabetically(name(a), name(b)));
  const lost = [...player.spellbook].filter(([, current]) => !current).map(([id]) => id);
  const remover = (id, called) =>
    button("×", () => (keep(player, id, false), onRemoved()), ".quiet", { "aria-label": say("remove-named", { name: called }) });
  const row = (id) => {
    const chance = askers.get(entry(id).kind)?.(id).chance;
    return make("li", null, make("a", { href: pageUrl(id) }, name(id)), chance && make("span", null, percent(chance)), remover(id, name(id)));
  };
  const lostRow = (id) => make("li", null, make("em", null, say("not-in-book", { id })), remover(id, id));
  if (!known.length && !lost.length) return make("p.play-hint", null, say("spellbook-empty"));
  return [
    make("ul.spellbook", null, known.map(row), lost.map(lostRow)),
    known.length > 0 && make("a.play-button", { href: cardsUrl(known) }, say("print-cards")),
  ];
}

/** Gives `{element, refresh()}`. */
export async function characterEditor(saved, sheet) {
  await loadFor(sheet);
  await prepareControls(Object.values(sheet.fields));
  const { id } = saved;
  const name = make("input.play-input", {
    id: newId(),
    type: "text",
    autocomplete: "off",
    oninput: () => name.value.trim() && edit(id, (it) => Object.assign(it, { name: name.value.trim() })),
    onblur: () => refresh(),
  });
  const fields = new Map();
  // What each control was last set to or saved as. A control is left alone until the stored value differs.
  const inStep = new Map();
  for (const [key, declared] of Object.entries(sheet.fields)) {
    const made = field(declared, text(declared.label), async () => {
      await loadFor(made.get());
      try {
        inStep.set(key, JSON.stringify(made.read()));
      } catch {
        return; // The control shows what is wrong, and the last sound value stays saved.
      }
      edit(id, (it) => Object.assign(it.values, { [key]: JSON.parse(inStep.get(key)) }));
    });
    made.element.dataset.input = key;
    fields.set(key, made);
  }
  const [warnings, heading, book] = [make("div", { role: "status" }), make("h3", { tabindex: -1 }), make("div")];
  let turn = 0;

  async function refresh() {
    const mine = (turn += 1);
    const now = character(id);
    if (!now) return;
    const player = await playerOf(now);
    const refusal = await sheetRefusal(player);
    await loadFor([...player.known]);
    if (mine !== turn) return;
    if (document.activeElement !== name) name.value = player.name;
    for (const [key, control] of fields) {
      const value = JSON.stringify(player.values[key]);
      if (inStep.get(key) !== value) control.set(player.values[key]);
      inStep.set(key, value);
    }
    const labels = player.unfit.map((key) => text(sheet.fields[key].label)).join(", ");
    fill(warnings, labels && message(say("unfit", { name: player.name, labels })), refusal && message(refusal));
    heading.hidden = book.hidden = !keptKinds(sheet).length && !player.spellbook.size;
    fill(heading, bookPhrase(player, "title"));
    fill(book, spellbookOf(player, () => heading.focus()));
  }

  await refresh();
  const nameField = make("div.field.wide", null, make("label", { for: name.id }, say("name")), name);
  const controls = make("div.play-fields", null, nameField, [...fields.values()].map((it) => it.element));
  return { element: make("div.character-editor", null, controls, warnings, heading, book), refresh };
}
