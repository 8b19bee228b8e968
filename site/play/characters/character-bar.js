// The header's choice of character.
/** @import { PlayState } from "../state/play-state.js" */
/** @import { Player } from "../state/player.js" */
import { pageUrl } from "../../shared/addresses.js";
import { fill, make } from "../../shared/dom.js";
import { button, newId } from "../../shared/widgets.js";
import { labelled, say } from "../../shared/words.js";

/**
 * @param {HTMLElement} holder
 * @param {PlayState} state
 */
export async function startCharacterBar(holder, state) {
  const game = await state.openGame();
  if (!game.sheets.length) return;
  /** @type {string | null} */
  let chosenId = null;
  const menu = make("div", { class: "character-menu", id: newId(), hidden: true });
  const opener = button("", () => (menu.hidden ? open() : close()), {
    class: "character-opener",
    "aria-expanded": "false",
    "aria-controls": menu.id,
  });

  /**
   * @param {string | null} id
   * @param {string} name
   * @param {string} [sheetName]
   */
  function option(id, name, sheetName) {
    function pick() {
      state.choose(game, id);
      close();
      opener.focus();
    }
    const label = [make("span", {}, name), sheetName && [" ", make("small", {}, sheetName)]];
    return button(label, pick, { "aria-pressed": String(id === chosenId) });
  }

  function open() {
    const ours = state.charactersOf(game);
    fill(
      menu,
      ours.map(({ character, sheet }) => option(character.id, character.name, game.text(sheet.name))),
      ours.length > 0 && option(null, say("no-character")),
      make("a", { href: pageUrl("characters") }, say(ours.length ? "manage" : "create-first")),
    );
    menu.hidden = false;
    opener.setAttribute("aria-expanded", "true");
  }

  function close() {
    menu.hidden = true;
    opener.setAttribute("aria-expanded", "false");
  }

  /** @param {Player | null} player */
  function showPlayer(player) {
    chosenId = player?.id ?? null;
    const [initial] = player?.name.trim() ?? "";
    fill(
      opener,
      make("span", { class: "character-initial", "aria-hidden": "true" }, initial),
      make("span", { class: "character-name" }, player?.name ?? say("character")),
    );
    opener.setAttribute("aria-label", player ? labelled(say("character"), player.name) : say("character"));
  }

  holder.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || menu.hidden) return;
    close();
    opener.focus();
  });
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, (event) => event.composedPath().includes(holder) || close());
  }
  await state.onPlayer(showPlayer);
  fill(holder, opener, menu);
}
