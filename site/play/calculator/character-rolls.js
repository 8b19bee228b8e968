// What the character in play brings to a calculator: inputs from their sheet, and rolls that they pay for.
/** @import { RuleEntry } from "../../runtime/types.js" */
/** @import { Child } from "../../shared/dom.js" */
/** @import { Reading } from "./calculator-form.js" */
/** @import { Faces, Values } from "../state/game.js" */
/** @import { PlayState } from "../state/play-state.js" */
/** @import { Player } from "../state/player.js" */
import { own } from "../../runtime/objects.js";
import { isRequired } from "../../runtime/scene/game.js";
import { isName } from "../../runtime/trees.js";
import { make } from "../../shared/dom.js";
import { button } from "../../shared/widgets.js";
import { labelled, say, sentence } from "../../shared/words.js";
import { needsTarget } from "../state/actions.js";
import { tableLink } from "../table/join-link.js";
import { changesNote, rollResult } from "./roll-result.js";

export class CharacterRolls {
  #state;
  #rule;
  #action;

  /**
   * @param {PlayState} state
   * @param {Player} player
   * @param {RuleEntry} rule
   * @param {NonNullable<ReturnType<Player["actionRunning"]>>} action
   */
  constructor(state, player, rule, action) {
    this.#state = state;
    this.#rule = rule;
    this.#action = action;
    this.player = player;
    const filled = Object.keys(player.action(action.id, {}).filled);
    /** The inputs that the sheet settles. A roll in which one of them is changed is only a trial. */
    this.filled = filled.filter((name) => Object.hasOwn(rule.inputs, name));
    /** Those, and the inputs for which it only proposes a value. */
    this.supplied = [
      ...this.filled,
      ...(action.asks ?? []).filter((name) => Object.hasOwn(rule.inputs, name)),
    ];
    const { writes = {}, starts = {}, ends = {}, next = {} } = action;
    this.changesCharacter = [writes, starts, ends, next].some((part) => Object.keys(part).length > 0);
  }

  /**
   * What the sheet gives the inputs that it supplies.
   * @param {Values} given The other inputs, which its formulas may read.
   * @returns {Values}
   */
  valuesFor(given) {
    const { inputs, filled } = this.player.action(this.#action.id, given);
    const all = { ...inputs, ...filled };
    return Object.fromEntries(this.supplied.map((name) => [name, own(all, name)?.value ?? null]));
  }

  /** For each output that a roll writes to a field as it is, the field's present value in words. */
  presentValues() {
    const written = Object.entries(this.#action.writes ?? {});
    return new Map(
      this.#rule.outputs.flatMap((output) =>
        written
          .filter(([, { tree }]) => isName(tree, output))
          .map(([field]) => [output, this.player.character.values[field].text]),
      ),
    );
  }

  /**
   * What keeps a roll from counting for the character: a `note` if it can still be tried, and a `refusal` if not.
   * @param {Reading} reading
   * @returns {{note?: Child, refusal?: string}}
   */
  obstacle({ given, isTrial }) {
    const { game, id, name, sheet } = this.player;
    const toTable = tableLink("join", id, say("play-at-table"));
    if (needsTarget(this.#action) || Object.values(this.#action.inputs ?? {}).some(isRequired))
      return { note: [say("table-only", { name }), " ", toTable] };
    if (isTrial) return this.changesCharacter ? { note: say("trial-roll", { name }) } : {};
    const { unavailable } = this.player.action(this.#action.id, given);
    if (!unavailable) return {};
    // Away from the table, nothing else would bring the next turn, and with it a second action.
    const isAlone = this.#state.tableOf(game).nameOf(id) === null;
    const nextTurn = () => this.#state.take(this.player, (scene) => scene.nextTurn());
    const hasTurns = Boolean(sheet.moments || sheet.effects);
    const wayOn = hasTurns && (isAlone ? button(say("next-turn"), nextTurn) : toTable);
    if (!this.#action.refuse?.some((refusal) => refusal.id === unavailable.id))
      return { note: wayOn, refusal: unavailable.message };
    return { note: [labelled(name, sentence(unavailable.message)), " ", say("nothing-paid"), " ", wayOn] };
  }

  /**
   * @param {Values} given
   * @param {Faces} dice
   */
  attempt(given, dice) {
    return this.#state.attempt(this.player, (scene, name) =>
      scene.act(name, this.#action.id, given, { dice }),
    );
  }

  /**
   * @param {Values} given
   * @param {Values} inputs Those, with the ones from the sheet.
   * @param {Faces} dice
   */
  async roll(given, inputs, dice) {
    const { game, id, name } = this.player;
    const { result: step, undo } = await this.#state.take(this.player, (scene, actor) =>
      scene.act(actor, this.#action.id, given, { dice }),
    );
    const hasOffers = step.changes.some((change) => change.type === "offer");
    const note = [
      changesNote(name, step, undo),
      hasOffers && make("p", {}, tableLink("join", id, say("go-on-at-table"))),
    ];
    const headline = this.#action.says?.length ? step.headline : undefined;
    return rollResult(game, this.#rule, inputs, { ...step, headline }, note);
  }
}
