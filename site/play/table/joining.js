// Who can come to the table: our saved characters, the entries that have a sheet, and new characters.
/** @import { KindEntry, SheetEntry } from "../../runtime/types.js" */
/** @import { Game } from "../state/game.js" */
/** @import { Character } from "../state/saved.js" */
/** @import { Screen } from "./screen.js" */
import { objectOf } from "../../runtime/objects.js";
import { fill, keepingFocus, make } from "../../shared/dom.js";
import { button, checkbox, doneNote, fieldGrid, fold, newId, textInput } from "../../shared/widgets.js";
import { say } from "../../shared/words.js";
import { withLabel } from "../controls/field.js";
import { menuOptions, picker } from "../controls/picker.js";
import { requiredValues } from "../state/first-values.js";
import { forScene } from "../state/saved.js";
import { errorMessage } from "../wording.js";
import { ChangedValues } from "./changed-values.js";
import { chip, group } from "./chips.js";

const MOST_CHIPS = 16;

/**
 * @param {Screen} screen
 * @param {Character} character
 * @param {() => void} [onJoined] It is also called if they are at the table already.
 */
export function join(screen, character, onJoined) {
  if (screen.table.nameOf(character.id) !== null) return onJoined?.();
  // Another tab may have changed them since the drawer was drawn.
  const latest = () => forScene(screen.state.characters.find(character.id) ?? character);
  screen.take(character.name, (scene, dice) => ({ name: scene.join(latest(), dice) }), onJoined);
}

/**
 * @param {Screen} screen
 * @param {string} id
 * @param {() => void} [onAdded]
 */
export function addEntry(screen, id, onAdded) {
  screen.take(say("add"), (scene, dice) => ({ name: scene.add(id, null, {}, dice) }), onAdded);
}

/**
 * @param {Game} game
 * @param {KindEntry | SheetEntry} entry
 */
const withPack = (game, { name, pack }) => `${game.text(name)} · ${game.packName(pack)}`;

/**
 * @param {Screen} screen
 * @param {KindEntry} kind
 * @param {() => void} onAdded
 */
function entriesOf(screen, kind, onAdded) {
  const { game } = screen;
  const options = game.optionsOf({ type: "ref", to: kind.id });
  const legend = withPack(game, kind);
  if (options.length <= MOST_CHIPS) {
    const chips = options.map(({ id, name }) => button(name, () => addEntry(screen, id, onAdded)));
    return chips.length > 0 && group(legend, make("div", { class: "table-chips" }, chips));
  }
  const id = newId();
  function onChange() {
    if (menu.get()) addEntry(screen, menu.get(), onAdded);
    // Otherwise, choosing the same one again would do nothing.
    menu.set(null);
  }
  const menu = picker(options, { id, blank: say("choose-one"), onChange });
  return withLabel(legend, menu.element, id);
}

/**
 * @param {Screen} screen
 * @param {SheetEntry[]} sheets
 * @param {(sheet: SheetEntry) => void} onSheet
 * @param {() => void} onAdded
 */
async function newCharacterForm(screen, sheets, onSheet, onAdded) {
  const { game, state } = screen;
  const name = textInput({ required: true, pattern: ".*\\S.*" });
  const hasSeveralGames = sheets.some(({ pack }) => pack !== sheets[0].pack);
  const options = sheets.map((sheet) => ({
    id: sheet.id,
    name: hasSeveralGames ? withPack(game, sheet) : game.text(sheet.name),
  }));
  const menu = make("select", { class: "play-input", id: newId() }, menuOptions(options));
  const keep = checkbox(say("keep-character"), false, () => {});
  const holder = make("div");

  async function blankSheet() {
    const sheet = sheets[menu.selectedIndex];
    await game.loadOptions(Object.values(sheet.fields));
    const required = await requiredValues(game, sheet);
    const defaults = objectOf(sheet.fields, (declared) => game.defaultOf(declared));
    const values = new ChangedValues(game, sheet.fields, { ...defaults, ...required });
    fill(holder, fold(say("starting-values"), values.row()));
    onSheet(sheet);
    return { sheet, required, values };
  }

  let shown = await blankSheet();
  menu.addEventListener("change", async () => {
    shown = await blankSheet();
  });

  /** @param {() => void} andThen */
  async function create(andThen) {
    async function onCreated() {
      name.value = "";
      shown = await blankSheet();
      andThen();
    }
    try {
      const [{ sheet }, typed] = [shown, name.value.trim()];
      const values = { ...shown.required, ...shown.values.read() };
      if (keep.box.checked) join(screen, await state.create(game, typed, sheet, values), onCreated);
      else
        screen.take(typed, (scene, dice) => ({ name: scene.add(sheet.id, typed, values, dice) }), onCreated);
    } catch (error) {
      fill(screen.drawer.notices, errorMessage(error));
    }
  }

  const fields = [withLabel(say("name"), name), sheets.length > 1 && withLabel(say("sheet"), menu)];
  const submit = make("button", { class: "play-button", type: "submit" }, say("create"));
  const form = make("form", {}, group(say("new-character"), fieldGrid(fields), holder, keep.element, submit));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    create(onAdded);
  });

  /** Done is the largest button, and stays in view, so it must not lose a character who is half written. */
  function finish() {
    const close = () => screen.drawer.close();
    if (!name.value.trim() && !shown.values.isTouched()) close();
    else if (form.reportValidity()) create(close);
  }
  return { form, finish };
}

/**
 * It stays open, since several usually come at once.
 * @param {Screen} screen
 */
export async function openJoining(screen) {
  const { game, state, table, drawer } = screen;
  const scene = table.scene();
  const inPlay = new Set(scene.names.map((name) => scene.character(name).sheet.split("/")[0]));
  /**
   * In a book of several games, the one that is being played comes first.
   * @param {{pack: string}} first
   * @param {{pack: string}} second
   */
  const byGame = (first, second) => Number(inPlay.has(second.pack)) - Number(inPlay.has(first.pack));
  const kinds = game.entries
    .loaded()
    .flatMap((entry) => (entry.kind === "kind" && entry.sheet ? [entry] : []));
  await game.loadOptions(kinds.map(({ id }) => ({ type: "ref", to: id })));

  async function onAdded() {
    // Asking for the GM's dice has put something else in the drawer.
    if (!saved.isConnected) await openJoining(screen);
    drawSaved();
    fill(drawer.notices, doneNote(say("now-at-table", { names: table.scene().names.join(", ") })));
  }

  const saved = make("div");
  function drawSaved() {
    const ours = state.charactersOf(game).map(({ character }) => {
      const isThere = table.nameOf(character.id) !== null;
      return chip(character.id, character.name, isThere, () => join(screen, character, onAdded));
    });
    const chips = make("div", { class: "table-chips" }, ours);
    keepingFocus(saved, () => fill(saved, ours.length > 0 && group(say("your-characters"), chips)));
  }

  drawSaved();
  // A sheet that entries are played with is rarely the one that a player's character has.
  const isForEntries = (/** @type {SheetEntry} */ { id }) => Number(kinds.some((kind) => kind.sheet === id));
  const sheets = game.sheets.toSorted(
    (first, second) => byGame(first, second) || isForEntries(first) - isForEntries(second),
  );
  const entries = make("div", { class: "table-group" });
  /**
   * The foes of the sheet's own game come first.
   * @param {SheetEntry} sheet
   */
  function drawEntries({ pack }) {
    const isOfGame = (/** @type {KindEntry} */ { sheet }) => Number(sheet?.startsWith(`${pack}/`));
    const sorted = kinds.toSorted((first, second) => isOfGame(second) - isOfGame(first));
    fill(
      entries,
      sorted.map((kind) => entriesOf(screen, kind, onAdded)),
    );
  }
  const { form, finish } = await newCharacterForm(screen, sheets, drawEntries, onAdded);
  drawer.open(say("add-to-table"), [saved, form, entries], button(say("done"), finish, { class: "primary" }));
}
