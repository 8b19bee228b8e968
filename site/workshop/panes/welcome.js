// What the editor shows while nothing is open: games to pick, things to make, and ways to share the pack.
/** @import { Editor, Kind, View } from "../types.js" */
import { make } from "../../shared/dom.js";
import { downloadZip, IMPORT_TYPES, importFiles } from "../transfer.js";
import { askName, button, chooseFile } from "../widgets.js";
import { say } from "../words.js";

/**
 * @param {Editor} editor
 * @param {Kind} kind
 * @param {number} position
 */
function newButton(editor, kind, position) {
  // Only the capital that starts the name goes, so "NPC" and "Sort d’Ars" keep theirs.
  const noun = kind.name.replace(/^\p{Lu}(?!\p{Lu})/u, (letter) => letter.toLowerCase());
  const label = say("new-of-kind", { kind: noun });
  async function create() {
    const name = await askName(label);
    if (name) await editor.run({ do: "create", kind: kind.id, name });
  }
  return button(label, create, { class: position === 0 && "primary" });
}

/**
 * @param {Editor} editor
 * @param {View["games"]} games
 */
function gameCards(editor, games) {
  const cards = games.map(({ id, name, description }) =>
    button([make("b", {}, name), make("span", {}, description)], () =>
      editor.run({ do: "require", game: id }),
    ),
  );
  return make("div", { class: "games" }, cards);
}

/**
 * @param {Editor} editor
 * @param {Pick<View, "kinds" | "games" | "files">} view
 */
export function welcome(editor, { kinds, games, files }) {
  const makeable = kinds.filter((kind) => kind.can_create);
  async function addChapter() {
    const name = await askName(say("new-chapter"));
    if (name) await editor.run({ do: "add-chapter", name });
  }
  const others = [
    button(say("new-chapter"), addChapter),
    button(say("import-spreadsheet"), () =>
      chooseFile(IMPORT_TYPES, (...chosen) => importFiles(editor, chosen), { multiple: true }),
    ),
  ];
  const making = makeable.length
    ? [
        make("h2", {}, say("what-to-write")),
        make(
          "p",
          { class: "buttons" },
          makeable.map((kind, position) => newButton(editor, kind, position)),
        ),
        make("p", { class: "help" }, say("house-rule-help")),
        make("p", { class: "buttons" }, others),
        games.length > 0 &&
          make("details", {}, make("summary", {}, say("another-game")), gameCards(editor, games)),
      ]
    : [
        make("h2", {}, say("pick-a-game")),
        gameCards(editor, games),
        make("p", { class: "help" }, say("own-game")),
        make("p", { class: "buttons" }, others),
      ];
  const manifest = files.find((file) => /^pack\.ya?ml$/i.test(file)) ?? null;
  const sharing = [
    button(say("pack-settings"), () => editor.open({ file: manifest, entry: null })),
    button(say("download-pack"), () => downloadZip(editor, "pack")),
    button(say("download-book"), () => downloadZip(editor, "book")),
  ];
  return [making, make("h2", {}, say("your-pack")), make("p", { class: "buttons" }, sharing)];
}
