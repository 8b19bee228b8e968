// Starts the editor on the files that `sortilege edit` serves.
import { startEditor } from "./editor.js";
import { say } from "./words.js";

startEditor({
  pack: document.documentElement.dataset.folder ?? "",
  book: "book/",
  saved: say("saved"),
  async ask(request) {
    const response = await fetch("request", { method: "POST", body: JSON.stringify(request) });
    if (response.ok) return response.json();
    // The token is that of an earlier start.
    if (response.status === 403) throw new Error(response.statusText);
    const why = response.status === 413 ? say("too-large") : say("failed", { why: await response.text() });
    return { refused: true, notice: { lines: [why], messages: [] } };
  },
});
