// Files that come into the pack, and zips that leave it.
/** @import { Editor } from "./types.js" */
import { make } from "../shared/dom.js";
import { dialog, downloadZip, tell, uploaded } from "./widgets.js";
import { say } from "./words.js";

export const SPREADSHEET_TYPES = ".csv,.tsv,.txt,.xlsx,.json,.yaml,.yml";

/**
 * @param {Editor} editor
 * @param {File} file
 */
export async function importFile(editor, file) {
  const kinds = editor.view().kinds.filter((kind) => kind.can_create);
  const options = kinds.map((kind) => make("option", { value: kind.id }, kind.plural));
  const select = make("select", {}, options, make("option", { value: "" }, say("import-new-kind")));
  const body = make("label", { class: "stacked" }, say("import-as"), select);
  if ((await dialog(say("import-title", { name: file.name }), body, [say("import"), say("cancel")])) !== 0)
    return;
  await editor.run({ do: "import", kind: select.value || null, ...(await uploaded(file)) });
}

/**
 * @param {Editor} editor
 * @param {"pack" | "book"} what
 */
export async function download(editor, what) {
  const { zip } = await editor.run({ do: `${what}-zip` });
  const { id } = editor.view();
  if (zip) downloadZip(what === "pack" ? id : say("book-file", { id }), zip);
}

/** @param {Editor} editor */
export function acceptDrops(editor) {
  addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
  );
  addEventListener("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    // A box of prose takes images itself.
    if (!file || event.defaultPrevented) return;
    event.preventDefault();
    if (file.type.startsWith("image/")) tell({ lines: [say("drop-image")], messages: [] });
    else if (editor.home.openZip && /\.zip$/i.test(file.name)) editor.home.openZip(file);
    else importFile(editor, file);
  });
}
