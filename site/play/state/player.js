// A player is a saved character in a scene of their own, which answers the screens' questions about them.
/** @import { Question, RuleEntry, SheetEntry } from "../../runtime/types.js" */
/** @import { ActionJob } from "./counter.js" */
/** @import { Game, Values } from "./game.js" */
/** @import { Character } from "./saved.js" */
import { own } from "../../runtime/objects.js";
import { actionsOf } from "../../runtime/scene/sheets.js";
import { textsIn } from "../../shared/json.js";
import { actionRunning } from "./actions.js";
import { asFile, forScene } from "./saved.js";

export class Player {
  #file;

  /**
   * @param {Game} game
   * @param {Character} saved
   * @param {SheetEntry} sheet
   * @param {Map<string, string | null>} currentIds For each id that is saved in the spellbook, the entry's id
   *   today, or null if it is gone.
   */
  constructor(game, saved, sheet, currentIds) {
    this.game = game;
    this.saved = saved;
    this.id = saved.id;
    this.name = saved.name;
    this.sheet = sheet;
    this.currentIds = currentIds;
    this.spellbook = new Set([...currentIds.values()].filter((id) => id !== null));
    this.#file = asFile([forScene(saved)]);
    this.scene = game.openScene(this.#file);
    this.character = this.scene.character(this.scene.names[0]);
  }

  /**
   * The action that runs a rule. Undefined if the sheet has nothing to do with the rule.
   * @param {RuleEntry} rule
   */
  actionRunning(rule) {
    return actionRunning(this.sheet, rule);
  }

  /**
   * An action as it stands, given these inputs.
   * @param {string} actionId
   * @param {Values} inputs
   */
  action(actionId, inputs) {
    return this.scene.action(this.character.name, actionId, inputs);
  }

  /**
   * What the sheet asks of each entry of a kind.
   * @param {string} kindId
   * @returns {{filter?: Question, chance?: Question}}
   */
  questionsAbout(kindId) {
    return own(this.sheet.lists, kindId) ?? {};
  }

  /**
   * The count that answers one of those questions for one entry.
   * @param {Question} question
   * @param {string} id
   * @returns {ActionJob}
   */
  jobFor({ rule, input, output, action = rule }, id) {
    const { name } = this.character;
    return { type: "action", scene: this.#file, name, action, inputs: { [input]: id }, outputs: [output] };
  }

  /** The kinds that go in the spellbook: those that the sheet lists, or else those that its rules ask for. */
  spellbookKinds() {
    const field = own(this.sheet.fields, "spellbook");
    if (field?.type === "list" && field.of.type === "ref") return [field.of.to];
    if (Object.keys(this.sheet.lists).length) return Object.keys(this.sheet.lists);
    return Object.values(actionsOf(this.sheet)).flatMap(({ rule, fills = {} }) =>
      Object.entries(rule ? this.game.entries.rule(rule).inputs : {}).flatMap(([name, declared]) =>
        declared.type === "ref" && !Object.hasOwn(fills, name) ? [declared.to] : [],
      ),
    );
  }

  /**
   * The value of a kind's variable, or null. A sheet speaks only for the kinds that its pack can see.
   * @param {string} kindId
   * @param {string} name
   */
  variable(kindId, name) {
    if (!this.game.packsSeenBy(this.sheet.pack).has(this.game.entries.kind(kindId).pack)) return null;
    const variables = Object.entries(this.character.variables);
    return variables.find(([other]) => other.toLowerCase() === name.toLowerCase())?.[1] ?? null;
  }
}

/**
 * @param {Game} game
 * @param {Character} saved
 * @param {SheetEntry} sheet
 */
export async function loadPlayer(game, saved, sheet) {
  const { entries } = game;
  await entries.load([sheet.id]);
  // Values, effects and offers may all name entries, some by an old id. Finding one's id today loads it.
  await Promise.all(textsIn(saved).map((text) => entries.currentId(text)));
  const current = await Promise.all(saved.spellbook.map((id) => entries.currentId(id)));
  return new Player(game, saved, sheet, new Map(saved.spellbook.map((id, place) => [id, current[place]])));
}
