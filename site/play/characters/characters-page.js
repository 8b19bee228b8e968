// The page where characters are created, opened, deleted, saved to a file and loaded from one.

import { fill, make } from "../../shared/dom.js";
import { folded } from "../../book/search/finder.js";
import { characterEditor } from "./character-editor.js";
import { add, allCharacters, character, create, onCharactersChange, remove, unreadable } from "../state/characters.js";
import { firstValue } from "../state/first-values.js";
import { loadFor, openGame, prepareControls, problemText, sheets, text } from "../state/game.js";
import { Unreadable, readFile, writeFile } from "../state/saved.js";
import { choose, chosenPlayer, sheetOf } from "../state/player.js";
import { isUnsafe } from "../../shared/storage.js";
import { button, download, message, newId } from "../../shared/widgets.js";
import { say } from "../words.js";

const LARGEST_FILE = 5_000_000;

function saveToFile(characters, name) {
  const stem = folded(name).replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "").slice(0, 60);
  download(`${stem || "sortilege"}.json`, writeFile(characters));
}

function creator() {
  const name = make("input.play-input", { id: newId(), type: "text", autocomplete: "off" });
  const sheet = make("select.play-input", { id: newId() }, sheets().map((it) => make("option", { value: it.id }, text(it.name))));
  async function submit(event) {
    event.preventDefault();
    const chosen = sheets().find((it) => it.id === sheet.value);
    const called = name.value.trim() || text(chosen.name);
    name.value = "";
    await loadFor(chosen);
    await prepareControls(Object.values(chosen.fields));
    // Every field is saved, so that a later change to the sheet's defaults leaves this character as it is.
    const values = Object.fromEntries(Object.entries(chosen.fields).map(([key, it]) => [key, firstValue(it)]));
    choose(create(called, chosen.id, values).id);
  }
  const labelled = (key, control) => make("div.field", null, make("label", { for: control.id }, say(key)), control);
  return make(
    "form.character-creator",
    { onsubmit: submit },
    labelled("new-name", name),
    sheets().length > 1 && labelled("sheet", sheet),
    make("button.play-button.primary", { type: "submit" }, say("create")),
  );
}

async function loadFile(file) {
  if (file.size > LARGEST_FILE) throw new Unreadable("file-not-ours");
  const found = readFile(await file.text());
  const added = found.map(add).filter(Boolean);
  const ours = added.filter(sheetOf);
  if (ours.length && !(await chosenPlayer())) choose(ours[0].id);
  const counts = { "loaded-elsewhere": added.length - ours.length, "loaded-already": found.length - added.length };
  const said = Object.entries(counts).filter(([, count]) => count).map(([key, count]) => say(key, { count }));
  if (ours.length) said.unshift(say("loaded", { count: ours.length, names: ours.map((it) => it.name).join(", ") }));
  return said.join(" ") || say("file-empty");
}

function fileTools(news) {
  const input = make("input", { type: "file", accept: ".json,application/json", hidden: true, onchange: load });
  async function load() {
    const [file] = input.files;
    if (!file) return;
    try {
      fill(news, make("p.play-done", null, await loadFile(file)));
    } catch (error) {
      const why = error instanceof Unreadable ? say(error.reason, error.details) : problemText(error);
      fill(news, message(say("file-refused", { file: file.name }), why));
    }
    input.value = "";
  }
  const saveAll = button(say("save-all"), () => saveToFile(allCharacters(), say("file-name")));
  return { saveAll, element: make("div.play-row", null, button(say("load-file"), () => input.click()), saveAll, input) };
}

function panel(saved, news) {
  const { id } = saved;
  const sheet = sheetOf(saved);
  const [title, badge, body] = [make("h2"), make("span.character-badge", null, say("chosen")), make("div")];
  const chooser = button(say("choose"), () => choose(id), ".primary");
  let editor = null;
  function erase() {
    const { name } = character(id);
    const restore = remove(id);
    const undo = button(say("undo"), () => (restore(), notice.remove()));
    const notice = make("p.play-done", null, say("deleted", { name }), " ", undo);
    news.append(notice);
    undo.focus();
  }
  function open() {
    editor ??= characterEditor(saved, sheet).then(
      (made) => (fill(body, made.element), made),
      (error) => void fill(body, message(problemText(error))),
    );
  }
  const element = make(
    "details.character",
    { "data-character": id, ontoggle: open },
    make("summary", null, title, " ", make("small", null, text(sheet.name)), " ", badge),
    body,
    make("div.play-row", null, chooser, button(say("save-one"), () => saveToFile([character(id)], character(id).name)), button(say("delete"), erase)),
  );
  return {
    element,
    async refresh(now, isChosen) {
      fill(title, now.name);
      if (isChosen && !chooser.hidden) element.open = true;
      [badge.hidden, chooser.hidden] = [!isChosen, isChosen];
      await (await editor)?.refresh();
    },
  };
}

function storageNotes() {
  const elsewhere = allCharacters().filter((it) => !sheetOf(it)).length;
  const kept = ({ id, text: stored, newer }) =>
    message(say(newer ? "stored-newer" : "stored-damaged"), button(say("save-copy"), () => download(`${id}.json`, stored)));
  return [
    isUnsafe() && message(say("storage-blocked")),
    unreadable().map(kept),
    elsewhere > 0 && make("p.play-hint", null, say("other-books", { count: elsewhere })),
  ];
}

export async function startCharactersPage(holder) {
  await openGame();
  if (!sheets().length) return void fill(holder, make("p", null, say("no-sheets")));
  const [news, notes, list] = [make("div", { role: "status" }), make("div"), make("div")];
  const files = fileTools(news);
  const panels = new Map();

  async function refresh() {
    const chosen = await chosenPlayer();
    const ours = allCharacters().filter(sheetOf);
    files.saveAll.hidden = !allCharacters().length;
    fill(notes, storageNotes());
    for (const [id, { element }] of panels) {
      if (ours.some((it) => it.id === id)) continue;
      element.remove();
      panels.delete(id);
    }
    // Panels keep their places, so that renaming does not move the one being typed in. New ones go on top.
    for (const saved of ours.reverse()) {
      if (!panels.has(saved.id)) list.prepend(panels.set(saved.id, panel(saved, news)).get(saved.id).element);
      panels.get(saved.id).refresh(saved, saved.id === chosen?.id);
    }
  }

  onCharactersChange(refresh);
  await refresh();
  fill(holder, creator(), notes, news, list, files.element, make("p.play-hint", null, say("where-kept")));
}
