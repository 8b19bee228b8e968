// The header's choice of character.

import { pageUrl } from "../../shared/data.js";
import { fill, make } from "../../shared/dom.js";
import { allCharacters } from "../state/characters.js";
import { openGame, sheets, text } from "../state/game.js";
import { choose, onPlayer, sheetOf } from "../state/player.js";
import { button, newId } from "../../shared/widgets.js";
import { say } from "../words.js";

export async function startCharacterBar(holder) {
  await openGame();
  if (!sheets().length) return;
  let player = null;
  const menu = make("div.character-menu", { id: newId(), hidden: true });
  const opener = button("", () => toggle(menu.hidden), ".character-opener", { "aria-expanded": "false", "aria-controls": menu.id });

  function option(id, name, detail) {
    const pick = () => {
      choose(id);
      toggle(false);
      opener.focus();
    };
    return button([make("span", null, name), detail && [" ", make("small", null, detail)]], pick, "", { "aria-pressed": String(id === (player?.id ?? null)) });
  }

  function toggle(open) {
    menu.hidden = !open;
    opener.setAttribute("aria-expanded", open);
    if (!open) return;
    const ours = allCharacters().filter(sheetOf);
    fill(
      menu,
      ours.map((it) => option(it.id, it.name, text(sheetOf(it).name))),
      ours.length > 0 && option(null, say("no-character")),
      make("a", { href: pageUrl("characters") }, say(ours.length ? "manage" : "create-first")),
    );
  }

  holder.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || menu.hidden) return;
    toggle(false);
    opener.focus();
  });
  for (const type of ["pointerdown", "focusin"]) {
    document.addEventListener(type, (event) => holder.contains(event.target) || toggle(false));
  }
  await onPlayer((chosen) => {
    player = chosen;
    const initial = make("span.character-initial", { "aria-hidden": "true" }, player && [...player.name.trim()][0]);
    fill(opener, initial, make("span.character-name", null, player?.name ?? say("character")));
    opener.setAttribute("aria-label", player ? say("labelled", { label: say("character"), value: player.name }) : say("character"));
  });
  fill(holder, opener, menu);
}
