// The panel that rises from the foot of the screen, where a thumb reaches it.
/** @import { Child } from "../../shared/dom.js" */
import { fill, make } from "../../shared/dom.js";
import { crossButton, newId } from "../../shared/widgets.js";
import { say } from "../../shared/words.js";

export class Drawer {
  #title = make("h2", { id: newId(), tabindex: -1 });
  #body = make("div", { class: "drawer-body" });
  #foot = make("div", { class: "drawer-foot" });
  notices = make("div", { class: "drawer-notices", role: "status" });
  element = make("dialog", { class: "drawer", "aria-labelledby": this.#title.id });

  constructor() {
    const head = make(
      "div",
      { class: "drawer-head" },
      this.#title,
      crossButton(say("close"), () => this.close()),
    );
    fill(this.element, head, this.#body, this.notices, this.#foot);
    // Its parts fill it, so a press on the dialog itself is on the backdrop.
    this.element.addEventListener("click", ({ target }) => target === this.element && this.close());
  }

  /**
   * @param {string} title
   * @param {Child} body
   * @param {Child} foot It stays in view while the body scrolls.
   */
  open(title, body, foot = null) {
    fill(this.#title, title);
    fill(this.#body, body);
    fill(this.#foot, foot);
    fill(this.notices);
    if (!this.element.open) this.element.showModal();
    this.#body.scrollTop = 0;
    this.#title.focus();
  }

  close() {
    this.element.close();
  }
}
