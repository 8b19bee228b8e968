// The controls for a list, a map and a record, which hold other controls.
/** @import { Declaration, ListType, MapType, RecordType, Stored } from "../../runtime/types.js" */
/** @import { Control, ControlSettings } from "./control.js" */
import { objectOf, own } from "../../runtime/objects.js";
import { fill, find, make } from "../../shared/dom.js";
import { button, checkbox, crossButton, fieldGrid } from "../../shared/widgets.js";
import { say } from "../../shared/words.js";
import { Refusal } from "../state/errors.js";
import { firstValue } from "../state/first-values.js";
import { picker } from "./picker.js";

/**
 * A row that has a `tag` shows only that name, and cannot be edited.
 * @typedef {{element: HTMLElement, get: () => Stored, check?: () => void, tag?: string}} Row
 */

/** Rows that can be added and removed. */
class Rows {
  /** @type {Row[]} */
  #rows = [];
  #list = make("ul", { class: "play-rows" });
  #settings;
  #adder;
  #makeRow;

  /**
   * @param {ControlSettings} settings
   * @param {HTMLElement} adder
   * @param {(value: Stored, label: string) => Row} makeRow
   */
  constructor(settings, adder, makeRow) {
    this.#settings = settings;
    this.#adder = adder;
    this.#makeRow = makeRow;
    this.element = make("div", {}, this.#list, adder);
  }

  /** @param {Stored} value */
  add(value) {
    const label = `${this.#settings.label} ${this.#rows.length + 1}`;
    const row = this.#makeRow(value, label);
    const item = make("li", { class: row.tag ? "play-tag" : "play-row" }, row.element);
    const remove = () => {
      this.#rows = this.#rows.filter((other) => other !== row);
      item.remove();
      (find("input", this.#adder) ?? this.#adder).focus();
      this.#settings.onChange();
    };
    item.append(crossButton(say("remove-named", { name: row.tag ?? label }), remove));
    this.#rows.push(row);
    this.#list.append(item);
  }

  get() {
    return this.#rows.map((row) => row.get());
  }

  check() {
    for (const row of this.#rows) row.check?.();
  }

  /** @param {Stored[]} values */
  set(values) {
    this.#rows = [];
    fill(this.#list);
    for (const value of values) this.add(value);
  }
}

/**
 * @param {ControlSettings} settings
 * @param {Declaration} declared
 * @param {string} label
 * @param {Stored} value
 */
function filledField(settings, declared, label, value) {
  const field = settings.innerField(declared, label);
  field.set(value);
  return field;
}

/**
 * Items that are picked from a menu.
 * @param {Declaration} itemType
 * @param {ControlSettings} settings
 */
function tagRows(itemType, settings) {
  const options = settings.game.optionsOf(itemType);
  const adder = picker(options, { id: settings.id, blank: say("add-one"), onChange: addPicked });
  const rows = new Rows(settings, adder.element, (value) => {
    const tag = options.find((option) => option.id === value)?.name ?? value;
    return { element: make("span", {}, tag), tag, get: () => value };
  });
  function addPicked() {
    if (adder.get() === null) return;
    rows.add(adder.get());
    adder.set(null);
    settings.onChange();
  }
  return rows;
}

/**
 * Items that each have a field.
 * @param {Declaration} itemType
 * @param {ControlSettings} settings
 */
function fieldRows(itemType, settings) {
  const adder = button(say("add-one"), addItem);
  const rows = new Rows(settings, adder, (value, label) => filledField(settings, itemType, label, value));
  function addItem() {
    rows.add(firstValue(settings.game, itemType));
    settings.onChange();
  }
  return rows;
}

/**
 * @param {ListType} declared
 * @param {ControlSettings} settings
 * @returns {Control}
 */
export function listControl({ of: itemType, optional }, settings) {
  const isPicked = itemType.type === "ref" || (itemType.type === "choice" && !itemType.open);
  const rows = isPicked ? tagRows(itemType, settings) : fieldRows(itemType, settings);
  return {
    element: rows.element,
    isWide: true,
    isGroup: !isPicked,
    get: () => (optional && !rows.get().length ? null : rows.get()),
    check: () => rows.check(),
    set: (items) => rows.set(items ?? []),
  };
}

/**
 * @param {MapType} declared
 * @param {ControlSettings} settings
 * @returns {Control}
 */
export function mapControl(declared, settings) {
  /** @type {Rows} */
  const rows = new Rows(settings, button(say("add-one"), addPair), ([key, value], label) => {
    const keyField = filledField(settings, declared.keys, label, key);
    const valueField = filledField(settings, declared.of, say("value"), value);
    return {
      element: fieldGrid(keyField.element, valueField.element),
      get: () => [keyField.get(), valueField.get()],
      check() {
        const chosen = keyField.read();
        valueField.check?.();
        if (rows.get().filter(([other]) => other === keyField.get()).length > 1)
          throw new Refusal(say("given-twice", { name: settings.game.show(chosen, declared.keys) }));
      },
    };
  });
  function addPair() {
    const taken = rows.get().map(([key]) => key);
    const free = settings.game.optionsOf(declared.keys).find((option) => !taken.includes(option.id));
    rows.add([free?.id ?? null, firstValue(settings.game, declared.of)]);
    settings.onChange();
  }
  return {
    element: rows.element,
    isGroup: true,
    get() {
      const pairs = rows.get().filter(([key]) => key !== null);
      return declared.optional && !pairs.length ? null : Object.fromEntries(pairs);
    },
    check: () => rows.check(),
    set: (map) => rows.set(Object.entries(map ?? {})),
  };
}

/**
 * @param {RecordType} declared
 * @param {ControlSettings} settings
 * @returns {Control}
 */
export function recordControl(declared, { game, innerField, onChange }) {
  const fields = objectOf(declared.fields, (part) => innerField(part, game.text(part.label)));
  const elements = Object.values(fields).map((field) => field.element);
  const parts = fieldGrid(elements);
  const isGiven = checkbox(say("given"), true, (checked) => {
    parts.hidden = !checked;
    onChange();
  });
  return {
    element: make("div", {}, declared.optional && isGiven.element, parts),
    isGroup: true,
    get: () => (parts.hidden ? null : objectOf(fields, (field) => field.get())),
    check() {
      if (!parts.hidden) for (const field of Object.values(fields)) field.check?.();
    },
    set(record) {
      isGiven.box.checked = record !== null || !declared.optional;
      parts.hidden = !isGiven.box.checked;
      for (const [name, field] of Object.entries(fields)) {
        field.set(own(record, name) ?? firstValue(game, declared.fields[name]));
      }
    },
  };
}
