// The library's scene. Each change is one step, made on a copy of the state and kept only if it ends well.
import { Display } from "../display.js";
import { Refused } from "../errors.js";
import { InputReader } from "../inputs.js";
import { objectOf, own } from "../objects.js";
import { Solver } from "../odds/solver.js";
import { answer, oddsInWords, withDice, withWordedErrors } from "../registry.js";
import { encode, measure } from "../values.js";
import { act, actOverruling, attemptOf, attemptsOf } from "./acting.js";
import { describeAction } from "./action-views.js";
import { writtenValues } from "./attempt.js";
import { describeCharacter } from "./character-views.js";
import { secondsInWords } from "./durations.js";
import { forecast } from "./forecast.js";
import { Game } from "./game.js";
import { editsBack, takeBack } from "./history.js";
import { Party } from "./party.js";
import { Play } from "./play.js";
import { addCharacter, endEffect, join, remove, reorder, setValues, startEffect } from "./roster.js";
import { checkedCharacter, checkedState, copied, emptyState, FORMAT, LOG_STEPS, openSaved } from "./saved.js";
import { Story } from "./steps.js";
import { callMoment, namedMoments, nextTurn, passTime, rollInitiative } from "./turns.js";

/**
 * @import { Roller } from "../dice.js"
 * @import { Evaluator } from "../evaluate.js"
 * @import { Language, RollOptions } from "../sortilege.mjs"
 * @import { Measure } from "../values.js"
 * @import { Logged } from "./saved.js"
 * @import { Scene, Step } from "./scene.mjs"
 */

/**
 * A new scene, or one that was saved. A characters file opens as a scene too.
 * @type {(evaluator: Evaluator, saved?: unknown, options?: Language) => Scene}
 */
export function openScene(evaluator, saved, { lang: firstLang } = {}) {
  const [game, { store }] = [new Game(evaluator), evaluator];
  const open = () => (saved == null ? { state: emptyState(), log: [] } : openSaved(saved));
  const { state, log } = withWordedErrors({ lang: store.language(firstLang) }, open);
  let party = new Party(game, state);

  /** @type {(options?: Language) => Display} */
  const displayFor = (options) => new Display(store, store.language(options?.lang ?? scene.lang));

  /** @type {<Result>(options: Language | undefined, work: (display: Display) => Result) => Result} */
  const worded = (options, work) => {
    const display = displayFor(options);
    return withWordedErrors(display, () => work(display));
  };

  /** @type {(logged: Logged) => Step} */
  const told = (logged) => copied(own(logged.told, displayFor().lang) ?? Object.values(logged.told)[0]);

  /** @type {(written: unknown) => Measure} */
  const duration = (written) => {
    const parts = new InputReader(store, "").measure(
      written,
      { type: "measure", dimension: "time" },
      "duration",
    );
    return measure(parts.part("amount"), parts.part("unit"));
  };

  /** @type {(type: Step["type"], options: RollOptions | undefined, work: (play: Play) => void) => Step} */
  const step = (type, options, work) =>
    worded(options, (display) => {
      const next = new Party(game, copied(party.state));
      next.state.steps += 1;
      const story = new Story(evaluator, [...store.data.languages, display.lang], next.state.steps, type);
      /** @type {(roller: Roller) => void} */
      const run = (roller) => {
        const play = new Play(next, roller, story);
        work(play);
        play.finish();
      };
      const { seed, dice } = withDice(options ?? {}, run, display);
      story.dice(dice, seed);
      log.push(copied({ told: story.steps, undo: editsBack(party.state, next.state, []) }));
      scene.forget(LOG_STEPS);
      party = next;
      return story.steps[display.lang];
    });

  /** @type {Scene} */
  const scene = {
    lang: store.language(firstLang),

    get names() {
      return party.names();
    },
    get turn() {
      return party.state.turn;
    },
    get round() {
      return party.state.round;
    },
    get time() {
      return { seconds: party.state.seconds, text: secondsInWords(party.state.seconds, displayFor()) };
    },
    get moments() {
      return worded({}, (display) =>
        Array.from(namedMoments(party), ([id, name]) => ({ id, label: display.text(name) })),
      );
    },
    get log() {
      return log.map(told);
    },

    get: (name) =>
      worded({}, ({ lang }) => {
        const { spellbook, values } = party.saved(name);
        const character = party.read(party.saved(name));
        const read =
          character &&
          objectOf(character.sheet.declarations, (_, key) => encode(character.values.get(key) ?? null, lang));
        return { ...(spellbook.length > 0 && { spellbook: [...spellbook] }), ...(read ?? copied(values)) };
      }),

    character: (name, options) =>
      worded(options, (display) => describeCharacter(party, party.saved(name), display)),

    actions: (name, options) =>
      worded(options, (display) =>
        attemptsOf(party, name).map((attempt) => describeAction(attempt, attempt.readTargets(), display)),
      ),

    action: (name, action, inputs, options) =>
      worded(options, (display) => {
        const attempt = attemptOf(party, name, action);
        attempt.give(writtenValues(inputs));
        return describeAction(attempt, attempt.readTargets(options?.targets), display);
      }),

    odds: (name, action, given, options = {}) =>
      answer(displayFor(options), () => {
        const attempt = attemptOf(party, name, action, options.overrule);
        const prepared = attempt.prepare(given, options.targets, false);
        const { rule, inputs } = forecast(attempt, prepared.inputs, prepared.targets[0]);
        const solved = new Solver(attempt.names.evaluator).odds(rule, inputs, options.outputs);
        return oddsInWords(evaluator, solved, displayFor(options).lang);
      }),

    act(name, action, inputs, options = {}) {
      const [request, take] = [
        { name, action, inputs, targets: options.targets },
        options.overrule ? actOverruling : act,
      ];
      return answer(displayFor(options), () => step("action", options, (play) => take(request, play)));
    },

    add: (source, name, values, options) =>
      step("add", options, (play) => addCharacter(play, source, name, values, displayFor(options).lang))
        .character ?? "",
    join: (character, options) =>
      step("add", options, (play) => join(play, checkedCharacter(character))).character ?? "",
    nextTurn: (options) => step("turn", options, nextTurn),
    rollInitiative: (options) => step("order", options, rollInitiative),
    passTime: (written, options) => step("time", options, (play) => passTime(play, duration(written))),
    moment: (id, options) => step("moment", options, (play) => callMoment(play, String(id))),
    set: (name, values, options) => step("set", options, (play) => setValues(play, name, values)),
    remove: (name, options) => step("remove", options, (play) => remove(play, name)),
    reorder: (names) => step("order", {}, (play) => reorder(play, names)),
    endEffect: (name, id, options) => step("effect", options, (play) => endEffect(play, name, id)),
    startEffect: (name, effect, values, options = {}) =>
      step("effect", options, (play) =>
        startEffect(
          play,
          name,
          String(effect),
          values,
          options.lasts == null ? null : duration(options.lasts),
        ),
      ),

    undo: () =>
      answer(displayFor(), () => {
        const [last, earlier] = [log.at(-1), copied(party.state)];
        if (!last) throw new Refused("scene-nothing-to-undo", { id: "nothing-to-undo" });
        takeBack(earlier, copied(last.undo));
        party = new Party(game, checkedState(earlier));
        log.pop();
        return told(last);
      }),

    forget(keep) {
      log.splice(0, Math.max(log.length - keep, 0));
    },

    toJSON: () => copied({ sortilege: "scene", format: FORMAT, ...party.state, log }),
  };
  return scene;
}
