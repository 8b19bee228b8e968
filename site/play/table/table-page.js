// The Table page: who is in the scene, what one of them can do, and what has happened.
/** @import { Action, Character, Scene } from "../../runtime/scene/scene.mjs" */
/** @import { Child } from "../../shared/dom.js" */
/** @import { PlayState } from "../state/play-state.js" */
import { fill, find, keepingFocus, make } from "../../shared/dom.js";
import { button, fold, message } from "../../shared/widgets.js";
import { say, sentence } from "../../shared/words.js";
import { storageWarning } from "../characters/keeping.js";
import { characterStatus } from "../characters/sheet-fields.js";
import { errorMessage, errorText } from "../wording.js";
import { openAction } from "./action-form.js";
import { openCharacter } from "./character-form.js";
import { chip } from "./chips.js";
import { takeRequest } from "./join-link.js";
import { addEntry, join, openJoining } from "./joining.js";
import { openSceneMenu, replaceScene, saveScene } from "./scene-menu.js";
import { Screen } from "./screen.js";
import { stepItem, stepList } from "./steps.js";

// The second half of a double tap on a drawer's button must not land on the button that was under it.
const DOUBLE_TAP_MS = 350;

/** @param {Scene} scene */
const turnKey = ({ round, turn }) => `${round} ${turn}`;

/**
 * Many must fit on one screen, so a count of nothing is left out, unless it has run down from something.
 * @param {Character} character
 */
const worthTelling = ({ glance, values }) =>
  glance.filter((name) => values[name].value !== 0 || values[name].max);

class TablePage {
  #screen;
  /**
   * Whom the GM has picked to act out of turn, and the turn during which that holds.
   * @type {{name: string, during: string} | null}
   */
  #picked = null;
  /** @type {string | null | undefined} */
  #drawnText;
  #clock = make("p", { class: "table-clock" });
  #warning = make("div");
  #roster = make("ul", { class: "roster", "aria-label": say("at-the-table") });
  #actions = make("section", { class: "table-actions" });
  #log = make("section", { class: "table-log" });
  #latest = make("div", { class: "table-latest", role: "status", tabindex: 0 });
  #undo = button(say("undo"), () => this.#orReport(() => this.#takeBack()));
  #next = button(say("next-turn"), () => this.#nextTurn(), { class: "primary" });
  #bar = make(
    "div",
    { class: "table-bar" },
    this.#undo,
    button(say("add"), () => this.#orReport(() => openJoining(this.#screen))),
    button(say("scene"), () => this.#orReport(() => openSceneMenu(this.#screen))),
    this.#next,
  );

  /** @param {Screen} screen */
  constructor(screen) {
    this.#screen = screen;
    const play = make("div", { class: "table-play" }, this.#clock, this.#roster, this.#actions);
    const dock = make("div", { class: "table-dock" }, screen.notices, this.#latest, this.#bar);
    this.element = make(
      "div",
      { class: "table" },
      this.#warning,
      play,
      this.#log,
      dock,
      screen.drawer.element,
    );
    screen.drawer.element.addEventListener("close", () => {
      this.#bar.classList.add("settling");
      setTimeout(() => this.#bar.classList.remove("settling"), DOUBLE_TAP_MS);
    });
    screen.state.records.onChange(() => screen.table.text() !== this.#drawnText && this.draw());
  }

  /** @param {() => unknown} work */
  async #orReport(work) {
    try {
      await work();
    } catch (error) {
      fill(this.#screen.notices, errorMessage(error));
    }
  }

  #takeBack() {
    const { table, notices } = this.#screen;
    const title = table.scene().log.at(-1)?.title ?? "";
    const tell = () => fill(notices, make("p", { class: "play-done" }, say("step-undone", { title })));
    this.#screen.take(title, (scene) => scene.undo(), tell);
  }

  #nextTurn() {
    this.#screen.take(
      say("next-turn"),
      (scene, dice) => scene.nextTurn(dice),
      () => {
        this.#screen.drawer.close();
        this.#showActions();
      },
    );
  }

  /** A long list of characters may have pushed the actions off the screen. */
  #showActions() {
    this.draw();
    find("h2", this.#actions)?.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {Scene} scene
   * @param {string} name
   * @param {boolean} isActor
   */
  #rosterRow(scene, name, isActor) {
    const character = scene.character(name);
    const hasTurn = name === scene.turn;
    const pick = () => {
      this.#picked = { name, during: turnKey(scene) };
      this.#showActions();
    };
    const label = [
      make(
        "span",
        { class: "roster-name" },
        make("strong", {}, name),
        " ",
        hasTurn && make("span", { class: "character-badge" }, say("their-turn")),
      ),
      " ",
      characterStatus(character, isActor ? character.glance : worthTelling(character)),
    ];
    const edit = button("✎", () => this.#orReport(() => openCharacter(this.#screen, name)), {
      class: "quiet",
      "data-key": `edit ${name}`,
      "aria-label": say("edit-named", { name }),
    });
    return make(
      "li",
      { "data-name": name, "aria-current": hasTurn && "true" },
      chip(`pick ${name}`, label, isActor, pick),
      edit,
    );
  }

  /**
   * @param {string} name
   * @param {Action} action
   * @param {string} label
   */
  #actionButton(name, action, label) {
    const detail = action.unavailable && make("small", {}, sentence(action.unavailable.message));
    const onPress = () => this.#orReport(() => openAction(this.#screen, name, action));
    const attributes = {
      class: action.offered ? "primary" : "",
      "data-action": action.id,
      "data-key": label,
    };
    return button([make("span", {}, label), " ", detail], onPress, attributes);
  }

  /**
   * @param {Scene} scene
   * @param {string} name
   * @returns {Child}
   */
  #actionsOf(scene, name) {
    const actions = scene.actions(name).filter((action) => action.offered || !action.offered_only);
    const [open, closed] = [false, true].map((isClosed) =>
      actions
        .filter((action) => Boolean(action.unavailable) === isClosed)
        .map((action) => this.#actionButton(name, action, action.label)),
    );
    // A blow may call for an answer from its target, who should not have to be picked first.
    const answers = scene.names
      .filter((other) => other !== name)
      .flatMap((other) =>
        scene
          .actions(other)
          .filter((action) => action.offered && !action.unavailable)
          .map((action) =>
            this.#actionButton(other, action, say("action-of", { name: other, action: action.label })),
          ),
      );
    const closedFold = fold(
      say("closed-actions", { count: closed.length }),
      make("div", { class: "action-grid closed" }, closed),
    );
    closedFold.open = !open.length;
    return [
      make("div", { class: "action-grid" }, answers),
      make("h2", {}, say("actions-of", { name })),
      make("div", { class: "action-grid" }, open),
      closed.length > 0 && closedFold,
    ];
  }

  /** @param {Scene} scene */
  #drawScene(scene) {
    const { names, turn, round, time, log } = scene;
    const picked = this.#picked;
    const actor = picked?.during === turnKey(scene) && names.includes(picked.name) ? picked.name : turn;
    const clock = [say("round", { round }), time.seconds !== 0 && time.text].filter(Boolean).join(" · ");
    fill(this.#clock, names.length ? clock : say("table-empty"));
    fill(
      this.#roster,
      names.map((name) => this.#rosterRow(scene, name, name === actor)),
    );
    fill(this.#actions, actor !== null && this.#actionsOf(scene, actor));
    fill(this.#latest, log.slice(-1).map(stepItem));
    fill(this.#log, log.length > 0 && [make("h2", {}, say("log")), stepList(log)]);
    this.#undo.disabled = !log.length;
    this.#next.disabled = !names.length;
  }

  async draw() {
    const screen = this.#screen;
    this.#drawnText = screen.table.text();
    try {
      keepingFocus(this.element, () => this.#drawScene(screen.table.scene()));
    } catch (error) {
      const choices = [
        button(say("save-copy"), () => saveScene(screen)),
        " ",
        button(say("clear-table"), () => replaceScene(screen)),
      ];
      fill(this.#warning, message(`${say("scene-unreadable")} ${errorText(error)}`, choices));
      return;
    }
    fill(
      this.#warning,
      await storageWarning(screen.table.scene().names.length ? () => saveScene(screen) : null),
    );
  }
}

/**
 * @param {HTMLElement} holder
 * @param {PlayState} state
 */
export async function startTablePage(holder, state) {
  fill(holder, make("p", {}, say("loading")));
  const game = await state.openGame();
  if (!game.sheets.length) return fill(holder, make("p", {}, say("no-sheets")));
  await game.entries.loadAll();
  // The worker starts now, so that the first forecast does not wait for it.
  game.count([]);
  const screen = new Screen(state, game);
  const page = new TablePage(screen);
  await page.draw();
  fill(holder, page.element);

  function followLink() {
    const request = takeRequest();
    const character = request.join && state.characters.find(request.join);
    if (request.add) addEntry(screen, request.add);
    if (character) join(screen, character);
  }
  window.addEventListener("hashchange", followLink);
  followLink();
}
