// Files that come into the pack, and zips that leave it.
/** @import { Editor } from "./types.js" */
import { make } from "../shared/dom.js";
import { download } from "../shared/widgets.js";
import { asTyped, dialog, tell, uploaded } from "./widgets.js";
import { say } from "./words.js";

export const IMPORT_TYPES = ".csv,.tsv,.tab,.txt,.xlsx,.xlsm,.json,.jsonl,.yaml,.yml,.md,.markdown";
// No kind has these ids.
const [NEW_KIND, RECOGNISED] = ["/new", "/recognised"];

/**
 * @param {Editor} editor
 * @param {File[]} files
 */
export async function importFiles(editor, files) {
  const kinds = editor.view().kinds.filter((kind) => kind.can_create);
  const mayBeSpells = files.every(({ name }) => /\.json$/i.test(name));
  const select = make(
    "select",
    { onchange: askForName },
    kinds.map((kind) => make("option", { value: kind.id }, kind.plural)),
    mayBeSpells && make("option", { value: RECOGNISED }, say("import-fifth-edition")),
    make("option", { value: NEW_KIND }, say("import-new-kind")),
    make("option", { value: "table" }, say("import-tables")),
  );
  const name = make("input", { required: true, pattern: ".*\\S.*", autocomplete: "off" });
  const naming = make("label", { class: "stacked" }, say("import-kind-name"), name);
  function askForName() {
    name.disabled = select.value !== NEW_KIND;
    naming.hidden = name.disabled;
  }
  askForName();
  const body = [
    make("label", { class: "stacked" }, say("import-as"), select),
    naming,
    make("p", { class: "help" }, say("import-again")),
  ];
  const title = say("import-title", { name: files[0].name + (files.length > 1 ? "…" : "") });
  if ((await dialog(title, body, [say("import"), say("cancel")])) !== 0) return;
  const kind = name.disabled ? select.value : asTyped(name.value).trim();
  const sent = await Promise.all(files.map(uploaded));
  await editor.run({ do: "import", kind: kind === RECOGNISED ? null : kind, files: sent });
}

/**
 * @param {Editor} editor
 * @param {"pack" | "book"} what
 */
export async function downloadZip(editor, what) {
  const { zip } = await editor.run({ do: `${what}-zip` });
  const { id } = editor.view();
  if (!zip) return;
  const bytes = Uint8Array.from(atob(zip), (letter) => letter.charCodeAt(0));
  download(`${what === "pack" ? id : say("book-file", { id })}.zip`, bytes, "application/zip");
}

/** @param {Editor} editor */
export function acceptDrops(editor) {
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    const [file] = files;
    // A box of prose takes images itself.
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    if (file.type.startsWith("image/")) tell({ lines: [say("drop-image")], messages: [] });
    else if (editor.backend.openZip && /\.zip$/i.test(file.name)) editor.backend.openZip(file);
    else importFiles(editor, files);
  });
}
