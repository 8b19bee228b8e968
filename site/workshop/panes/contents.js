// The pack's entries and files, then the entries of the games that it builds on.
/** @import { Editor, Kind, Listed, Selection, View } from "../types.js" */
import { fill, make } from "../../shared/dom.js";
import { folded } from "../../shared/spelling.js";
import { askName, button, whenChanged } from "../widgets.js";
import { alphabetically, say } from "../words.js";

/** @typedef {{label: string, selection: Selection}} Item */

const MOST_LISTED = 300;

/** @param {Editor} editor */
export function contentsPane(editor) {
  const [own, inherited, files] = [make("div"), make("div"), make("div")];
  const search = make("input", { type: "search", "aria-label": say("search"), placeholder: say("search") });
  /** @type {Set<string>} */
  const unfolded = new Set();

  /** @param {Item} item */
  function link({ label, selection }) {
    const data = { "data-entry": selection.entry, "data-file": selection.file };
    return make(
      "li",
      {},
      button(label, () => editor.open(selection), data),
    );
  }

  /**
   * @param {string} key
   * @param {string} title
   * @param {Item[]} items
   * @param {boolean} isOpen
   */
  function group(key, title, items, isOpen) {
    const more = items.length > MOST_LISTED && make("li", { class: "help" }, say("search-for-more"));
    const list = make("ul", {}, items.slice(0, MOST_LISTED).map(link), more);
    const summary = make("summary", {}, title, " ", make("small", {}, String(items.length)));
    const details = make("details", { open: isOpen || unfolded.has(key) }, summary, list);
    summary.addEventListener("click", () => (details.open ? unfolded.delete(key) : unfolded.add(key)));
    return items.length > 0 && details;
  }

  /**
   * @param {Kind[]} kinds
   * @param {Listed[]} entries
   * @param {boolean} isOpen
   */
  function byKind(kinds, entries, isOpen) {
    const sorted = entries.toSorted((first, second) => alphabetically(first.name, second.name));
    return kinds.map((kind) => {
      const members = sorted.filter((entry) => entry.kind === kind.id);
      const items = members.map(({ name, file, id }) => ({ label: name, selection: { file, entry: id } }));
      return group(`${kind.id} ${isOpen}`, kind.plural, items, isOpen);
    });
  }

  async function addFile() {
    const name = await askName(say("new-file"), { help: say("new-file-help") });
    if (name) await editor.run({ do: "add-file", name });
  }

  const drawOwn = whenChanged(
    (/** @type {Kind[]} */ kinds, /** @type {Listed[]} */ entries, /** @type {boolean} */ isSearch) => {
      const nothing = make("p", { class: "help" }, say(isSearch ? "nothing-found" : "nothing"));
      fill(own, make("h2", {}, say("your-pack")), entries.length ? byKind(kinds, entries, true) : nothing);
    },
  );
  const drawInherited = whenChanged(
    (/** @type {Kind[]} */ kinds, /** @type {Listed[]} */ entries, /** @type {boolean} */ isOpen) => {
      fill(
        inherited,
        entries.length > 0 && [make("h2", {}, say("the-game")), byKind(kinds, entries, isOpen)],
      );
    },
  );
  const drawFiles = whenChanged((/** @type {string[]} */ names, /** @type {boolean} */ isOpen) => {
    const items = names.map((file) => ({ label: file, selection: { file, entry: null } }));
    fill(
      files,
      make("h2", {}, say("files")),
      group("files", say("all-files"), items, isOpen),
      button(say("new-file"), addFile, { class: "quiet" }),
    );
  });

  /** @param {View} view */
  function update({ kinds, entries, files: names, selection, messages }) {
    const wanted = folded(search.value.trim());
    const found = entries.filter(({ name, id }) => folded(`${name} ${id.split("/")[2]}`).includes(wanted));
    drawOwn(
      kinds,
      found.filter((entry) => entry.file !== null),
      wanted !== "",
    );
    drawInherited(
      kinds,
      found.filter((entry) => entry.file === null),
      wanted !== "",
    );
    drawFiles(
      names.filter((name) => folded(name).includes(wanted)),
      wanted !== "",
    );
    const faulty = new Set(messages.filter(({ severity }) => severity === "error").map(({ file }) => file));
    for (const item of element.querySelectorAll("li button")) {
      const [entry, file] = [item.getAttribute("data-entry"), item.getAttribute("data-file")];
      item.setAttribute("aria-current", String(entry ? entry === selection.entry : file === selection.file));
      item.classList.toggle("faulty", file !== null && faulty.has(file));
    }
  }

  search.addEventListener("input", () => update(editor.view()));
  const toWelcome = button(say("add-something"), () => editor.open({ file: null, entry: null }), {
    class: "primary",
  });
  const element = make(
    "nav",
    { class: "contents", "aria-label": say("pane-contents") },
    toWelcome,
    search,
    own,
    inherited,
    files,
  );
  /** What the author has just made must show in the list. */
  function clearSearch() {
    search.value = "";
    update(editor.view());
  }
  return { element, update, clearSearch };
}
