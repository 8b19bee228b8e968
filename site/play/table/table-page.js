// The Table page: who is in the scene, what one of them can do, and what has happened.
/** @import { Scene } from "../../runtime/scene/scene.mjs" */
/** @import { PlayState } from "../state/play-state.js" */
import { fill, find, keepingFocus, make } from "../../shared/dom.js";
import { button, doneNote, message } from "../../shared/widgets.js";
import { say } from "../../shared/words.js";
import { storageWarning } from "../characters/keeping.js";
import { errorText } from "../wording.js";
import { actionList } from "./action-list.js";
import { takeRequest } from "./join-link.js";
import { addEntry, join, openJoining } from "./joining.js";
import { rosterRow } from "./roster.js";
import { initiativeButton, openSceneMenu, replaceScene, saveScene } from "./scene-menu.js";
import { Screen } from "./screen.js";
import { stepItem, stepList } from "./steps.js";

// The second half of a double tap on a drawer's button must not land on the button that was under it.
const DOUBLE_TAP_MS = 350;
// Enough of the second row of actions shows to tell that there are more.
const ACTION_MARGIN_PX = 24;

/** @param {Scene} scene */
const turnKey = ({ round, turn }) => `${round} ${turn}`;

class TablePage {
  #screen;
  /**
   * Whom the GM has picked to act out of turn, and the turn during which that holds.
   * @type {{name: string, during: string} | null}
   */
  #picked = null;
  /** @type {string | null | undefined} */
  #drawnText;
  #clock = make("div", { class: "table-clock" });
  #warning = make("div");
  #roster = make("ul", { class: "roster", "aria-label": say("at-the-table") });
  #actions = make("section", { class: "table-actions" });
  #log = make("section", { class: "table-log" });
  #latest = make("div", { class: "table-latest", role: "status", tabindex: 0 });
  #dock = make("div", { class: "table-dock" });
  #undo = button(say("undo"), () => this.#screen.orReport(() => this.#takeBack()));
  #next = button(say("next-turn"), () => this.#nextTurn(), { class: "primary" });
  #bar = make(
    "div",
    { class: "table-bar" },
    this.#undo,
    button(say("add"), () => this.#screen.orReport(() => openJoining(this.#screen))),
    button(say("scene"), () => this.#screen.orReport(() => openSceneMenu(this.#screen))),
    this.#next,
  );

  /** @param {Screen} screen */
  constructor(screen) {
    this.#screen = screen;
    const play = make("div", { class: "table-play" }, this.#clock, this.#roster, this.#actions);
    fill(this.#dock, screen.notices, this.#latest, this.#bar);
    this.element = make(
      "div",
      { class: "table" },
      this.#warning,
      play,
      this.#log,
      this.#dock,
      screen.drawer.element,
    );
    screen.drawer.element.addEventListener("close", () => {
      this.#bar.classList.add("settling");
      setTimeout(() => this.#bar.classList.remove("settling"), DOUBLE_TAP_MS);
    });
    screen.afterStep = () => {
      this.draw();
      window.scrollTo({ top: 0, behavior: "instant" });
      this.#showActions();
    };
    screen.state.records.onChange(() => screen.table.text() !== this.#drawnText && this.draw());
  }

  #nextTurn() {
    this.#screen.take(say("next-turn"), (scene, dice) => scene.nextTurn(dice));
  }

  #takeBack() {
    const { table, notices } = this.#screen;
    const title = table.scene().log.at(-1)?.title ?? "";
    const tell = () => fill(notices, doneNote(say("step-undone", { title })));
    this.#screen.take(title, (scene) => scene.undo(), tell);
  }

  /** Scrolls no further than it takes for the first action to clear the dock, whose height varies. */
  #showActions() {
    const first = find(".play-button", this.#actions);
    if (!first) return;
    first.style.scrollMarginBottom = `${this.#dock.offsetHeight + ACTION_MARGIN_PX}px`;
    first.scrollIntoView({ block: "nearest", behavior: "instant" });
  }

  /** @param {string} name */
  #pick(name) {
    this.#picked = { name, during: turnKey(this.#screen.table.scene()) };
    this.draw();
    this.#showActions();
  }

  /** @param {Scene} scene */
  #drawScene(scene) {
    const { names, turn, round, time, log } = scene;
    const picked = this.#picked;
    const actor = picked?.during === turnKey(scene) && names.includes(picked.name) ? picked.name : turn;
    const clock = [say("round", { round }), time.seconds !== 0 && time.text].filter(Boolean).join(" · ");
    const isGathering = names.length > 1 && log.every(({ type }) => ["add", "remove", "set"].includes(type));
    fill(
      this.#clock,
      names.length ? clock : say("table-empty"),
      isGathering && initiativeButton(this.#screen),
    );
    const copies = this.#screen.table.copies();
    const rows = names.map((name) => {
      const standing = { isActor: name === actor, isCopy: copies.includes(name) };
      return rosterRow(this.#screen, name, standing, () => this.#pick(name));
    });
    fill(this.#roster, rows);
    fill(this.#actions, actor !== null && actionList(this.#screen, actor));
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
