// The editor: a bar, the pack's contents, what is being edited, and its page.
/** @import { Editor, Backend } from "./types.js" */
import { fill, make, targetWithin } from "../shared/dom.js";
import { Connection } from "./connection.js";
import { contentsPane } from "./panes/contents.js";
import { editingPane } from "./panes/editing.js";
import { previewPane } from "./panes/preview.js";
import { acceptDrops } from "./transfer.js";
import { button } from "./widgets.js";
import { otherLang, say, switchLanguage } from "./words.js";

const NEWS_MS = 2000;
/** @type {("contents" | "editing" | "preview")[]} */
const PANES = ["contents", "editing", "preview"];

/** @param {string} text */
export function showInstead(text) {
  fill(
    document.body,
    make("main", { class: "waiting" }, make("h1", {}, "Sortilège"), make("p", { role: "status" }, text)),
  );
}

/**
 * On a narrow screen one pane shows at a time.
 * @param {string} shown
 */
function showPane(shown) {
  document.body.dataset.pane = shown;
  for (const tab of document.querySelectorAll(".pane-tabs button")) {
    tab.setAttribute("aria-pressed", String(tab.getAttribute("data-pane") === shown));
  }
}

/**
 * @param {Backend} backend
 * @param {Connection} connection
 */
function topBar(backend, connection) {
  const [title, status] = [make("h1"), make("p", { class: "status", role: "status" })];
  const undo = button(say("undo"), () => connection.undoOrRedo("undo"));
  const redo = button(say("redo"), () => connection.undoOrRedo("redo"));
  const packs = backend.choosePack && button(say("packs"), backend.choosePack);
  const language = button(otherLang.toUpperCase(), switchLanguage, {
    title: say("other-language"),
    lang: otherLang,
  });

  function update() {
    const { view, history, outbox, isCutOff } = connection;
    title.textContent = view?.name ?? "";
    document.title = `${view?.name} · ${say("workshop")}`;
    undo.disabled = history.steps.undo.length === 0;
    redo.disabled = history.steps.redo.length === 0;
    const state = isCutOff ? "cut-off" : outbox.isEmpty ? "saved" : "saving";
    if (status.dataset.state !== state) status.textContent = state === "saved" ? backend.saved : say(state);
    status.dataset.state = state;
    // A reader of the screen would otherwise hear of every keystroke.
    status.setAttribute("aria-live", isCutOff ? "polite" : "off");
  }
  return { element: make("header", { class: "top" }, title, status, undo, redo, packs, language), update };
}

/** @param {Connection} connection */
function listenToPage(connection) {
  addEventListener("keydown", (event) => {
    const key = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    // There is nothing to save, and the browser would offer to save the page.
    if (key === "s") event.preventDefault();
    // A box keeps its own undo.
    if ((key === "z" || key === "y") && !targetWithin(event, "input, textarea, dialog")) {
      connection.undoOrRedo(key === "y" || event.shiftKey ? "redo" : "undo");
    }
  });
  addEventListener("beforeunload", (event) => {
    if (!connection.outbox.isEmpty && !connection.outbox.isBackedUp) event.preventDefault();
  });
  async function askForNews() {
    if (!document.hidden && connection.outbox.isEmpty) await connection.look("view");
    setTimeout(askForNews, NEWS_MS);
  }
  setTimeout(askForNews, NEWS_MS);
}

/** @param {Backend} backend */
export async function startEditor(backend) {
  let update = () => {};
  const connection = new Connection(backend, () => update());
  const reply = await connection.look("view");
  const first = connection.view;
  if (first === null) return showInstead(reply?.notice?.lines.join("\n") ?? say("cut-off"));

  /** @type {Editor} */
  const editor = {
    backend,
    view: () => connection.view ?? first,
    type: (edit) => connection.outbox.add(edit),
    async open(selection, line) {
      await connection.run({ do: "view", selection });
      showPane("editing");
      editing.reveal(line);
    },
    async run(request) {
      const reply = await connection.run(request);
      if (reply.changes) {
        contents.clearSearch();
        showPane("editing");
      }
      return reply;
    },
  };
  const [bar, contents, editing] = [topBar(backend, connection), contentsPane(editor), editingPane(editor)];
  const preview = previewPane(backend, async () => (await connection.look("effects"))?.effects ?? null);
  const tabs = PANES.map((pane) => button(say(`pane-${pane}`), () => showPane(pane), { "data-pane": pane }));
  const tabBar = make("nav", { class: "pane-tabs", "aria-label": say("panes") }, tabs);
  fill(document.body, bar.element, contents.element, editing.element, preview.element, tabBar);
  update = () => {
    const view = editor.view();
    // The page comes first, since it takes the longest to arrive.
    preview.update(view);
    bar.update();
    contents.update(view);
    editing.update(view, connection.outbox.isEmpty);
  };
  showPane("editing");
  update();
  listenToPage(connection);
  acceptDrops(editor);
}
