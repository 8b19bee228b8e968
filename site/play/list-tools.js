// What play adds to a kind's list: cards, and for the character in play two filters and a chance column.
/** @import { AddedColumn, ListHandle } from "../shared/list-handle.js" */
/** @import { PlayState } from "./state/play-state.js" */
/** @import { Player } from "./state/player.js" */
import { remembered } from "../runtime/objects.js";
import { fill, make } from "../shared/dom.js";
import { Latest } from "../shared/latest.js";
import { button, checkbox, message } from "../shared/widgets.js";
import { labelled, say } from "../shared/words.js";
import { cardsUrl } from "./cards/selection.js";
import { toFloat } from "./state/fractions.js";
import { ask } from "./state/questions.js";
import { errorMessage, errorText, percent, spellbookText } from "./wording.js";

/**
 * What a player brings to this list. A part is absent if the sheet gives it no meaning for the kind.
 * @typedef {object} PlayerAnswers
 * @property {Set<string>} [spellbook]
 * @property {Map<string, string>} [filter]
 * @property {Map<string, string>} [chance]
 * @property {unknown} [error]
 */

/**
 * @param {Player} player
 * @param {string} kindId
 * @param {() => boolean} isCurrent The work may stop short once it is false.
 * @returns {Promise<PlayerAnswers>}
 */
async function answersOf(player, kindId, isCurrent) {
  const questions = player.questionsAbout(kindId);
  const ids = questions.filter || questions.chance ? await player.game.entries.loadKind(kindId) : [];
  const [filter, chance] = await Promise.all(
    [questions.filter, questions.chance].map((question) => question && ask(player, question, ids, isCurrent)),
  );
  return {
    spellbook: player.spellbookKinds().includes(kindId) ? player.spellbook : undefined,
    filter: filter?.chances,
    chance: chance?.chances,
    error: filter?.commonError ?? chance?.commonError,
  };
}

/**
 * @param {Map<string, string>} chances
 * @returns {AddedColumn}
 */
function chanceColumn(chances) {
  /** @type {Map<string, number>} */
  const floats = new Map();
  return {
    label: say("chance"),
    value(id) {
      const chance = chances.get(id);
      return chance ? remembered(floats, chance, () => toFloat(chance)) : null;
    },
    text(id) {
      const chance = chances.get(id);
      return chance ? percent(chance) : "—";
    },
  };
}

/**
 * @param {ListHandle} list
 * @param {PlayState} state
 */
export function startListTools(list, state) {
  const latest = new Latest();
  /** @type {PlayerAnswers} */
  let answers = {};
  let settings = state.characters.settings();
  /** @type {(() => void) | undefined} */
  let removeColumn;
  const filters = make("span", { class: "play-row" });
  const note = make("div", { role: "status" });
  const cards = button(say("print-cards"), () => location.assign(cardsUrl(list.shownIds())));
  const tools = make("div", { class: "play-list-tools" }, filters, cards, note);
  list.toolbar.append(tools);

  list.addFilter((id) => {
    if (settings.onlyKept === true && answers.spellbook && !answers.spellbook.has(id)) return false;
    return settings.onlyOpen !== true || !answers.filter || (answers.filter.get(id) ?? "0") !== "0";
  });

  /**
   * @param {"onlyOpen" | "onlyKept"} key
   * @param {string} label
   */
  function settingBox(key, label) {
    return checkbox(label, settings[key] === true, (checked) =>
      state.characters.changeSettings({ [key]: checked }),
    ).element;
  }

  /** @param {Player | null} player */
  async function setPlayer(player) {
    const isCurrent = latest.start();
    tools.setAttribute("aria-busy", "true");
    const found = player ? await answersOf(player, list.kind, isCurrent) : {};
    if (!isCurrent()) return;
    answers = found;
    removeColumn?.();
    removeColumn = answers.chance && list.addColumn(chanceColumn(answers.chance));
    fill(
      filters,
      player && answers.filter && settingBox("onlyOpen", say("open-only", { name: player.name })),
      player && answers.spellbook && settingBox("onlyKept", spellbookText(player, "only")),
    );
    fill(note, player && Boolean(answers.error) && message(labelled(player.name, errorText(answers.error))));
    list.refresh();
    tools.setAttribute("aria-busy", "false");
  }

  state.records.onChange(() => {
    const before = settings;
    settings = state.characters.settings();
    if (before.onlyOpen !== settings.onlyOpen || before.onlyKept !== settings.onlyKept) list.refresh();
  });
  state.onPlayer((player) => setPlayer(player).catch((error) => fill(note, errorMessage(error))));
}
