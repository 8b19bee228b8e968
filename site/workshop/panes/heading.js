// The name of what is open, and what can be done to it.
/** @import { Editor, Listed, Selection } from "../types.js" */
import { isContentKind } from "../../runtime/types.js";
import { make } from "../../shared/dom.js";
import { askName, button } from "../widgets.js";
import { say } from "../words.js";

/**
 * @param {Editor} editor
 * @param {Listed} entry
 * @param {"variant" | "duplicate" | "rename"} action
 */
function namingButton(editor, entry, action) {
  async function act() {
    const value = action === "rename" ? entry.name : say(`${action}-name`, { name: entry.name });
    const options = action === "rename" ? { help: say("rename-help"), confirm: say("rename") } : {};
    const name = await askName(say(action), { value, ...options });
    if (name) await editor.run({ do: action, entry: entry.id, name });
  }
  return button(say(action), act);
}

/**
 * @param {Editor} editor
 * @param {Selection} selection
 * @param {Listed | undefined} entry
 */
function actions(editor, { file }, entry) {
  const variant = entry && isContentKind(entry.kind) && namingButton(editor, entry, "variant");
  if (file === null) {
    const patch = () => editor.run({ do: "house-rule", entry: entry?.id });
    return [entry?.kind !== "patch" && button(say("house-rule"), patch, { class: "primary" }), variant];
  }
  if (/^pack\.ya?ml$/i.test(file)) return [];
  const isNamed = entry && entry.kind !== "patch" && !/\.md$/i.test(file);
  return [
    isNamed && [namingButton(editor, entry, "rename"), namingButton(editor, entry, "duplicate"), variant],
    button(say("delete"), () => editor.run({ do: "delete", file, entry: entry?.id ?? null })),
  ];
}

/**
 * @param {Editor} editor
 * @param {Selection} selection
 * @param {{entry?: Listed, kind?: string, origin?: Listed}} about
 */
export function heading(editor, selection, { entry, kind, origin }) {
  const above = [kind, selection.file ?? say("of-the-game")].filter(Boolean).join(" · ");
  const isOfGame = selection.file === null;
  const originLink =
    origin &&
    button(origin.name, () => editor.open({ file: origin.file, entry: origin.id }), { class: "quiet" });
  return [
    make("p", { class: "help" }, above),
    make("h2", { tabindex: -1 }, entry?.name ?? selection.file),
    origin &&
      make("p", { class: "help" }, say(entry?.kind === "patch" ? "changes" : "extends"), " ", originLink),
    make("p", { class: "buttons" }, actions(editor, selection, entry)),
    isOfGame && entry?.kind !== "patch" && make("p", { class: "help" }, say("house-rule-does")),
    isOfGame && entry && isContentKind(entry.kind) && make("p", { class: "help" }, say("variant-does")),
  ];
}
