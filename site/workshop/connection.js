// Sends requests one at a time, saves what is typed, and settles what could not be saved with the author.
/** @import { Edit, Backend, Reply, Request, Selection, View, Written } from "./types.js" */
import { make } from "../shared/dom.js";
import { History } from "./history.js";
import { recall, remember } from "./memory.js";
import { Outbox } from "./outbox.js";
import { dialog, noticeBody, tell } from "./widgets.js";
import { lang, say } from "./words.js";

const RETRY_MS = 1500;

/** @param {Edit} edit */
function requestFor({ file, entry, key, before, after }) {
  return key === null
    ? { do: "write", changes: [{ file, before, after }] }
    : { do: "set", file, entry, key, before, after };
}

/**
 * @param {string} title
 * @param {Written} value
 */
function version(title, value) {
  const text = value === null || typeof value === "string" ? (value ?? "") : JSON.stringify(value, null, 1);
  return make("label", { class: "stacked" }, title, make("textarea", { readonly: true, rows: 6 }, text));
}

export class Connection {
  /** @type {View | null} */
  view = null;
  isCutOff = false;
  /** @type {Selection} */
  #selection;
  /** @type {Promise<unknown>} */
  #lastRequest = Promise.resolve();
  #backend;
  #onChange;

  /**
   * @param {Backend} backend
   * @param {() => void} onChange
   */
  constructor(backend, onChange) {
    this.#backend = backend;
    this.#onChange = onChange;
    this.#selection = recall("sessionStorage", `open.${backend.pack}`) ?? { file: null, entry: null };
    this.history = new History(backend.pack);
    this.outbox = new Outbox(backend.pack, (edit) => this.#save(edit), onChange);
  }

  /**
   * Null if there was no answer.
   * @param {Request} request
   * @returns {Promise<Reply | null>}
   */
  #ask(request) {
    const reply = this.#lastRequest.then(async () => {
      const answer = await this.#backend
        .ask({ lang, selection: this.#selection, ...request })
        .catch(() => null);
      this.isCutOff = answer === null;
      if (answer?.view) {
        this.view = answer.view;
        this.#selection = answer.view.selection;
        remember("sessionStorage", `open.${this.#backend.pack}`, this.#selection);
      }
      return answer;
    });
    this.#lastRequest = reply;
    return reply;
  }

  /**
   * A request that changes nothing. It also brings the news of other tabs and other editors.
   * @param {string} name
   */
  async look(name) {
    const reply = await this.#ask({ do: name, version: this.view?.version });
    this.#onChange();
    return reply;
  }

  /**
   * A request that waits for what was typed before it, and tells the author what came of it.
   * @param {Request} request
   * @returns {Promise<Reply>}
   */
  async run(request, { isUndoable = true } = {}) {
    await this.outbox.emptied;
    const selection = this.#selection;
    const reply = (await this.#ask(request)) ?? { refused: true };
    if (isUndoable && reply.changes) this.history.record({ changes: reply.changes, selection });
    this.#onChange();
    if (reply.conflict) tell({ lines: [say("changed-since", { file: reply.conflict.file })], messages: [] });
    if (reply.notice) tell(reply.notice);
    return reply;
  }

  /** @param {"undo" | "redo"} way */
  async undoOrRedo(way) {
    await this.outbox.emptied;
    const selection = this.#selection;
    await this.history.undoOrRedo(way, async (step) => {
      const { changes } = await this.run({ do: "write", ...step }, { isUndoable: false });
      return changes ? { changes, selection } : null;
    });
    this.#onChange();
  }

  /**
   * @param {Edit} edit
   * @returns {Promise<void>}
   */
  async #save(edit, place = JSON.stringify([edit.file, edit.entry, edit.key])) {
    const selection = this.#selection;
    let reply = await this.#ask(requestFor(edit));
    while (reply === null) {
      this.#onChange();
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
      reply = await this.#ask(requestFor(edit));
    }
    if (reply.changes) return this.history.record({ changes: reply.changes, selection }, place);
    this.outbox.catchUp();
    if (reply.conflict) return this.#settle(edit, reply.conflict.theirs);
    const body = [reply.notice && noticeBody(reply.notice), version(say("yours"), edit.after)];
    const choice = await dialog(say("not-saved"), body, [say("try-again"), say("give-up")]);
    return choice === 1 ? undefined : this.#save(edit);
  }

  /**
   * Both versions are saved in turn, the chosen one last, so that Undo brings the other back.
   * @param {Edit} edit
   * @param {Written} theirs
   */
  async #settle(edit, theirs) {
    const body = [
      make("p", {}, say("conflict-help", { file: edit.file })),
      version(say("yours"), edit.after),
      version(say("theirs"), theirs),
    ];
    const choice = await dialog(say("conflict"), body, [say("keep-yours"), say("keep-theirs")]);
    await this.#save({ ...edit, before: theirs }, "");
    if (choice === 1) await this.#save({ ...edit, before: edit.after, after: theirs }, "");
  }
}
