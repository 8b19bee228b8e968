// A character as plain data in one language, for a screen or a bot.
import { objectOf } from "../objects.js";
import { encode } from "../values.js";
import { secondsInWords, timeLeft } from "./durations.js";
import { SCENE_MOMENTS } from "./sheets.js";
import { effectLabel, labelled, momentLabel, saying } from "./steps.js";

/**
 * @import { Display } from "../display.js"
 * @import { Character } from "./characters.js"
 * @import { Party } from "./party.js"
 * @import { SavedCharacter, SavedEffect } from "./saved.js"
 * @import * as Public from "./scene.mjs"
 */

/** @type {(party: Party, saved: SavedCharacter, display: Display) => Public.Character} */
export function describeCharacter(party, saved, display) {
  const [character, { lang }] = [party.read(saved), display];
  const described = {
    name: saved.name,
    sheet: character?.sheet.id ?? saved.sheet,
    entry: saved.state.entry,
    playable: character !== undefined,
    initiative: saved.state.initiative,
    spellbook: [...saved.spellbook],
  };
  if (!character)
    return { ...described, values: {}, glance: [], flags: [], effects: [], variables: {}, unfit: [] };
  const { sheet, values: known } = character;
  const values = objectOf(sheet.declarations, (declared, name) => {
    const [value, [low, high]] = [known.get(name) ?? null, character.bounds(name)];
    return {
      label: display.label(declared, name),
      value: encode(value, lang),
      text: display.value(value, declared),
      min: encode(low),
      max: encode(high),
      derived: Object.hasOwn(sheet.derived, name),
      pinned: Object.hasOwn(saved.state.pinned, name),
      quiet: Boolean(declared.quiet),
    };
  });
  // With no word from the author, what matters is what play changes.
  const written = Object.values(sheet.actions).flatMap(({ writes = {} }) => Object.keys(writes));
  return {
    ...described,
    values,
    glance: [...(sheet.entry.glance ?? Object.keys(sheet.fields).filter((name) => written.includes(name)))],
    flags: [
      ...character
        .flagged()
        .map((check) => ({ id: check.id, message: display.text(character.message(check)) })),
      ...Array.from(character.faults, ([id, fault]) => ({
        id,
        message: labelled(values[id].label, fault.inLanguage(lang).message)(display),
      })),
    ],
    effects: character.effects().map((effect) => describeEffect(character, effect, display)),
    variables: objectOf(sheet.entry.variables, ({ tree }) => encode(character.evaluateOrNull(tree), lang)),
    unfit: [...character.unfit],
  };
}

/** @type {(bearer: Character, effect: SavedEffect, display: Display) => Public.Effect} */
function describeEffect(bearer, effect, display) {
  const left = timeLeft(effect, display.store);
  const ends = [];
  if (left) {
    const duration = effect.seconds === null ? display.value(left) : secondsInWords(effect.seconds, display);
    ends.push(saying("scene-left", { duration }));
  }
  for (const moment of bearer.sheet.effects[effect.effect].until ?? []) {
    const ours = SCENE_MOMENTS.find((id) => id === moment);
    ends.push(saying(ours ? `scene-until-${ours}` : "scene-until", { moment: momentLabel(bearer, moment) }));
  }
  if (effect.tied_to !== null) ends.push(saying("scene-while", { name: effect.source }));
  if (effect.due_in !== null)
    ends.push(saying("scene-due-in", { duration: secondsInWords(effect.due_in, display) }));
  return {
    id: effect.id,
    effect: effect.effect,
    label: effectLabel(bearer, effect)(display),
    source: effect.source,
    target: bearer.name,
    values: objectOf(bearer.effectValues(effect), (value) => encode(value, display.lang)),
    left: left && { amount: encode(left.amount), unit: left.unit },
    ends: ends.map((words) => words(display)).join(", "),
  };
}
