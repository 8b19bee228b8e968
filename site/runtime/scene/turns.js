// Turns, their order, and time passing.
import { InputError, UnknownEntry } from "../errors.js";
import { add, compare, divide, floor, multiply, storedNumber, subtract } from "../numbers.js";
import { nearest } from "../spelling.js";
import { asNumber } from "../values.js";
import { asStored, roundsAndSeconds } from "./durations.js";
import { namesOf } from "./names.js";
import { labelled, saying } from "./steps.js";

/**
 * @import { Exact } from "../numbers.js"
 * @import { Translations } from "../types.js"
 * @import { Measure } from "../values.js"
 * @import { Character } from "./characters.js"
 * @import { Party } from "./party.js"
 * @import { Play } from "./play.js"
 * @import { SavedCharacter } from "./saved.js"
 * @import { Words } from "./steps.js"
 */

const CLOCKS = /** @type {const} */ (["seconds", "due_in"]);

/** @type {(play: Play) => void} */
export function nextTurn(play) {
  const { party } = play;
  const { state } = party;
  if (state.turn === null) throw new InputError("scene-empty");
  for (const saved of state.characters) saved.state.offers = saved.state.offers.filter(({ waits }) => waits);
  endTurn(play);
  giveTurn(play, party.names().indexOf(state.turn) + 1);
  play.story.title(saying("scene-turn", { round: state.round, name: state.turn }), state.turn);
}

/**
 * A skipped turn still starts and ends, so that its effects run out. One is always played.
 * @type {(play: Play, first: number) => void}
 */
export function giveTurn(play, first) {
  const { party } = play;
  const { characters } = party.state;
  for (let place = first; place < first + characters.length; place++) {
    if (place === characters.length) nextRound(play);
    const saved = characters[place % characters.length];
    party.state.turn = saved.name;
    const character = party.read(saved);
    if (!character) return;
    play.moment(character, "turn-start");
    play.settle();
    const why = whySkipped(character);
    if (!why || characters.every((other) => whySkipped(party.read(other)))) return;
    play.story.headline(saying("scene-skipped", { why }), character.name);
    endTurn(play);
  }
}

/** @type {(character: Character | undefined) => Translations | undefined} */
function whySkipped(character) {
  const check = character?.flagged().find(({ skip_turn }) => skip_turn);
  return check && character?.message(check);
}

/** @type {(play: Play) => void} */
function endTurn(play) {
  const character = play.party.read(play.party.saved(play.party.state.turn));
  if (!character) return;
  play.moment(character, "turn-end");
  countRounds(play, character, 1, true);
  play.settle();
}

/**
 * With null, so much time has passed that no effect counted in rounds is left.
 * @type {(play: Play, character: Character, rounds: number | null, turnEnds?: boolean) => void}
 */
function countRounds(play, character, rounds, turnEnds = false) {
  for (const effect of character.effects()) {
    if (turnEnds && effect.fresh) {
      effect.fresh = false;
    } else if (effect.rounds !== null) {
      play.touch(character);
      effect.rounds = rounds === null ? 0 : Math.max(effect.rounds - rounds, 0);
      character.changed();
      if (effect.rounds === 0) play.endEffect(character, effect);
    }
  }
}

/** @type {(play: Play) => void} */
function nextRound(play) {
  const { party } = play;
  // Between two rounds it is nobody's turn, so an effect that starts now counts from its bearer's next.
  party.state.turn = null;
  elapse(play, party.roundSeconds());
  party.state.round += 1;
  for (const character of party.playable()) play.moment(character, "round-start");
}

/** @type {(play: Play, duration: Measure) => void} */
export function passTime(play, duration) {
  let { rounds, seconds } = roundsAndSeconds(duration, play.game.store);
  const length = play.party.roundSeconds();
  if (rounds !== null) seconds = multiply(rounds, length);
  else if (seconds !== null && length) rounds = floor(divide(seconds, length));
  if (seconds === null || compare(duration.amount ?? 0, 0) <= 0) {
    throw new InputError("scene-bad-duration", { value: `${duration.amount} ${duration.unit}` });
  }
  play.story.title(saying("scene-time", { duration: (display) => display.value(duration) }));
  for (const character of play.party.playable()) countRounds(play, character, rounds);
  elapse(play, seconds);
}

/**
 * Time stops wherever an effect ends or falls due, so that things happen in their order.
 * @type {(play: Play, seconds: Exact) => void}
 */
function elapse(play, seconds) {
  const { party } = play;
  for (let left = seconds; compare(left, 0) > 0; ) {
    play.countMoment();
    const borne = party
      .playable()
      .flatMap((character) => character.effects().map((effect) => ({ character, effect })));
    const clocks = borne.flatMap(({ effect }) => CLOCKS.flatMap((key) => effect[key] ?? []));
    const [span] = [left, ...clocks.map(storedNumber)].sort(compare);
    left = subtract(left, span);
    party.state.seconds = asStored(add(storedNumber(party.state.seconds), span));
    for (const { character, effect } of borne) {
      for (const key of CLOCKS) {
        const clock = effect[key];
        if (clock === null) continue;
        play.touch(character);
        effect[key] = asStored(subtract(storedNumber(clock), span));
        character.changed();
      }
    }
    const passed = new Map().set("minutes", divide(span, 60)).set("seconds", span);
    for (const character of party.playable()) play.moment(character, "time-passes", passed);
    for (const { character, effect } of borne) {
      if (effect.seconds === 0) {
        play.endEffect(character, effect);
      } else if (effect.due_in === 0 && character.bears(effect)) {
        effect.due_in = effect.every;
        play.effectMoment(character, effect, "due");
      }
    }
    play.settle();
  }
}

/** @type {(play: Play, character: Character) => void} */
export function rollOwnInitiative(play, character) {
  const formula = character.sheet.entry.initiative;
  if (!formula) return;
  const label = play.story.translations(labelled(saying("scene-initiative"), character.name));
  const rolled = play.roll(namesOf(play.party, character), formula, { type: "number", label });
  character.state.initiative = asStored(asNumber(rolled));
}

/**
 * Those with no initiative go last.
 * @type {(one: SavedCharacter, other: SavedCharacter) => number}
 */
export function byInitiative({ state: { initiative: one } }, { state: { initiative: other } }) {
  if (one === null || other === null) return Number(one === null) - Number(other === null);
  return compare(storedNumber(other), storedNumber(one));
}

/** @type {(characters: SavedCharacter[]) => Words} */
const withInitiative = (characters) => (display) =>
  characters
    .map(({ name, state: { initiative } }) =>
      initiative === null ? name : `${name} ${display.number(storedNumber(initiative))}`,
    )
    .join(" · ");

/**
 * The first in the new order takes the turn, unless they have it already.
 * @type {(play: Play) => void}
 */
export function rollInitiative(play) {
  const { party } = play;
  const { state } = party;
  if (state.turn === null) throw new InputError("scene-empty");
  for (const character of party.playable()) rollOwnInitiative(play, character);
  state.characters.sort(byInitiative);
  state.rolled = true;
  play.story.title(saying("scene-order", { names: withInitiative(state.characters) }));
  if (state.turn === party.names()[0]) return;
  for (const effect of party.saved(state.turn).state.effects) effect.fresh = false;
  giveTurn(play, 0);
}

/**
 * The name of each moment that the GM can call, by its id.
 * @type {(party: Party) => Map<string, Translations>}
 */
export function namedMoments(party) {
  const moments = party.playable().flatMap(({ sheet }) => Object.entries(sheet.moments));
  return new Map(moments.flatMap(([id, { name }]) => (name ? [[id, name]] : [])));
}

/** @type {(play: Play, written: string) => void} */
export function callMoment(play, written) {
  const [named, id] = [namedMoments(play.party), written.trim().toLowerCase()];
  const name = named.get(id);
  if (!name) {
    throw new UnknownEntry("scene-unknown-moment", {
      name: written.slice(0, 80),
      nearest: nearest(written, [...named.keys()]),
    });
  }
  play.story.title((display) => display.text(name));
  for (const character of play.party.playable()) play.moment(character, id);
}
