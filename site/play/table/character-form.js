// The GM's word on one character: values, effects, place in the order, and leaving.
/** @import { Character } from "../../runtime/scene/scene.mjs" */
/** @import { SheetEntry } from "../../runtime/types.js" */
/** @import { Screen, TakeStep } from "./screen.js" */
import { objectOf } from "../../runtime/objects.js";
import { pageUrl } from "../../shared/addresses.js";
import { fill, make } from "../../shared/dom.js";
import { button, fold, message, newId, textInput } from "../../shared/widgets.js";
import { say } from "../../shared/words.js";
import { withLabel } from "../controls/field.js";
import { picker } from "../controls/picker.js";
import { firstValue } from "../state/first-values.js";
import { unfitText } from "../wording.js";
import { ChangedValues } from "./changed-values.js";
import { group } from "./chips.js";

/**
 * @param {Screen} screen
 * @param {string} name
 * @param {SheetEntry} sheet
 */
function effectStarter(screen, name, { effects = {} }) {
  const { game } = screen;
  const options = Object.entries(effects).map(([id, effect]) => ({ id, name: game.text(effect.name) }));
  if (!options.length) return null;
  const details = make("div", { class: "table-group" });
  const id = newId();
  const menu = picker(options, { id, blank: say("choose-one"), onChange: showDetails });
  function showDetails() {
    const effect = menu.get();
    if (!effect) return fill(details);
    const first = objectOf(effects[effect].fields, (declared) => firstValue(game, declared));
    const values = new ChangedValues(game, effects[effect].fields, first);
    const lasts = textInput({ placeholder: say("usual-duration") });
    /** @type {TakeStep} */
    const step = (scene, dice) =>
      scene.startEffect(
        name,
        effect,
        { ...first, ...values.read() },
        { ...dice, lasts: lasts.value.trim() || undefined },
      );
    fill(details, values.row(), withLabel(say("lasts"), lasts), screen.stepButton(say("start"), step));
  }
  return [withLabel(say("start-effect"), menu.element, id), details];
}

/**
 * @param {Screen} screen
 * @param {Character} character
 */
function endings(screen, { name, effects, values }) {
  /**
   * @param {string} text
   * @param {string} label
   * @param {TakeStep} step
   */
  const row = (text, label, step) => make("li", {}, make("span", {}, text), screen.stepButton(label, step));
  const borne = effects.map(({ id, label, ends, source }) => {
    const details = [label, source !== name && source, ends].filter(Boolean).join(" · ");
    return row(details, say("end-effect"), (scene, dice) => scene.endEffect(name, id, dice));
  });
  const pinned = Object.entries(values)
    .filter(([, value]) => value.pinned)
    .map(([key, { label }]) =>
      row(say("pinned", { label }), say("unpin"), (scene, dice) => scene.set(name, { [key]: null }, dice)),
    );
  return borne.length + pinned.length > 0 && make("ul", { class: "table-rows" }, borne, pinned);
}

/**
 * @param {Screen} screen
 * @param {Character} character
 */
function placeButtons(screen, { name, entry }) {
  const { names } = screen.table.scene();
  const place = names.indexOf(name);
  /** @param {number} to */
  const orderWith = (to) => names.toSpliced(place, 1).toSpliced(to, 0, name);
  return make(
    "div",
    { class: "play-row" },
    place > 0 && screen.stepButton(say("earlier"), (scene) => scene.reorder(orderWith(place - 1))),
    place < names.length - 1 &&
      screen.stepButton(say("later"), (scene) => scene.reorder(orderWith(place + 1))),
    entry &&
      screen.stepButton(say("add-another"), (scene, dice) => ({ name: scene.add(entry, null, {}, dice) })),
    entry && make("a", { class: "play-button", href: pageUrl(entry) }, say("open-page")),
    screen.stepButton(say("leave-table"), (scene, dice) => scene.remove(name, dice)),
  );
}

/**
 * @param {Screen} screen
 * @param {string} name
 */
export async function openCharacter(screen, name) {
  const { game, table, drawer } = screen;
  const character = table.scene().character(name);
  if (!character.playable)
    return drawer.open(name, [message(say("sheet-missing")), placeButtons(screen, character)]);
  const sheet = game.sheet(character.sheet);
  const declarations = { ...sheet.fields, ...sheet.derived };
  const ofEffects = Object.values(sheet.effects ?? {}).flatMap((effect) => Object.values(effect.fields));
  await game.loadOptions([...Object.values(declarations), ...ofEffects]);
  const values = new ChangedValues(game, declarations, table.scene().get(name));
  const names = Object.keys(declarations);
  const first = character.glance.length ? character.glance : names;
  const others = names.filter((other) => !first.includes(other));
  const unfit = unfitText(character);
  const body = [
    unfit && message(unfit),
    values.row(first),
    others.length > 0 && fold(say("other-values", { count: others.length }), values.row(others)),
    endings(screen, character),
    effectStarter(screen, name, sheet),
    group(say("at-the-table"), placeButtons(screen, character)),
  ];
  const apply = () =>
    values.isTouched()
      ? screen.take(name, (scene, dice) => scene.set(name, values.read(), dice))
      : drawer.close();
  drawer.open(name, body, button(say("apply"), apply, { class: "primary" }));
}
