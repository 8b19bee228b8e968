// Rolling, with our dice or with faces from the table, and what came of it.

import { fill, make } from "../shared/dom.js";
import { missingDie, problemText } from "./state/game.js";
import { button, message, newId } from "../shared/widgets.js";
import { say } from "./words.js";

const MOST_FACE_BUTTONS = 20;
const MOST_DICE_SHOWN = 60;
const ROLLS_KEPT = 10;

export function diceShown(dice) {
  if (!dice.length) return null;
  const die = ({ sides, face }) => make("li", null, make("small", null, `d${sides} `), make("strong", null, String(face)));
  const rest = dice.length - MOST_DICE_SHOWN;
  return make("ul.dice", { "aria-label": say("dice") }, dice.slice(0, MOST_DICE_SHOWN).map(die), rest > 0 && make("li", null, `+${rest}`));
}

/** `run(faces)` rolls and gives what to show. It takes undefined for our dice, and throws what the rule throws. */
export function roller(run) {
  const latest = make("div.roll-latest", { role: "status" });
  const earlier = make("div");
  const history = make("details.play-fold", { hidden: true }, make("summary", null, say("earlier-rolls")), earlier);
  const prompt = make("div.roll-prompt", { role: "status" });
  const faces = make("input.play-input", { id: newId(), type: "text", inputmode: "decimal", autocomplete: "off" });
  const form = make(
    "form.roll-own",
    { id: newId(), hidden: true, onsubmit: (event) => (event.preventDefault(), rollTyped()) },
    make("label", { for: faces.id }, say("faces")),
    make("div.play-row", null, faces, make("button.play-button", { type: "submit" }, say("use-faces"))),
    prompt,
  );
  const ours = button(say("roll"), () => rollOurs(), ".primary");
  const own = button(say("own-dice"), () => toggle(form.hidden), "", { "aria-expanded": "false", "aria-controls": form.id });

  function present(result) {
    const previous = latest.querySelector(".roll-result");
    if (previous) earlier.prepend(previous);
    earlier.children[ROLLS_KEPT]?.remove();
    history.hidden = !earlier.children.length;
    latest.classList.remove("stale");
    fill(latest, result);
  }

  function rollOurs() {
    try {
      present(run(undefined, true));
    } catch (error) {
      present(message(problemText(error)));
    }
    latest.scrollIntoView({ block: "nearest" });
  }

  function ask(sides, count) {
    const press = (face) => {
      faces.value = `${faces.value.trim()} ${face}`.trim();
      rollTyped();
      (prompt.querySelector(`[value="${face}"]`) ?? own).focus({ preventScroll: true });
    };
    const choices = sides <= MOST_FACE_BUTTONS ? Array.from({ length: sides }, (_, at) => at + 1) : [];
    fill(
      prompt,
      make("p", null, say(count ? "next-die" : "first-die", { sides })),
      make("div.face-buttons", null, choices.map((face) => button(String(face), () => press(face), "", { value: face }))),
    );
  }

  /** Without `keep` this only finds out which die comes next. */
  function rollTyped(keep = true) {
    const typed = faces.value.split(/[\s,;.+]+/).filter(Boolean);
    const wrong = typed.find((it) => !/^\d{1,9}$/.test(it));
    if (wrong) return fill(prompt, message(say("not-a-face", { typed: wrong })));
    try {
      const result = run(typed.map(Number), keep);
      if (!keep) return fill(prompt, !typed.length && make("p", null, say("no-dice-needed")));
      present(result);
      faces.value = "";
      rollTyped(false);
      latest.scrollIntoView({ block: "nearest" });
    } catch (error) {
      const sides = missingDie(error);
      if (!sides) return fill(prompt, message(problemText(error)));
      if (typed.length) faces.value = `${typed.join(" ")} `;
      ask(sides, typed.length);
    }
  }

  function toggle(open) {
    form.hidden = !open;
    own.setAttribute("aria-expanded", open);
    if (!open) return;
    rollTyped(false);
    form.scrollIntoView({ block: "nearest" });
  }

  return {
    buttons: make("div.roll-buttons", null, ours, own),
    results: make("div.roll", null, form, latest, history),
    /** `label` words the main button; `dice` says whether there is anything to throw. */
    arrange({ label = say("roll"), dice = true, possible = true }) {
      fill(ours, label);
      own.hidden = !dice;
      for (const it of [ours, own, ...form.elements]) it.disabled = !possible;
      if (!form.hidden) possible ? rollTyped(false) : fill(prompt);
    },
    /** The inputs have moved on since the last roll. */
    age: () => latest.classList.add("stale"),
  };
}
