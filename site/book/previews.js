// Shows what a link leads to, under the pointer or the keyboard's focus.
import { entryAt, pageEntry } from "../shared/addresses.js";
import { loadSummaries } from "../shared/data.js";
import { make } from "../shared/dom.js";

const SHOW_MS = 300;
const HIDE_MS = 200;
const MARGIN = 8;
const GAP = 4;

/**
 * @param {HTMLElement} box
 * @param {Element} link
 */
function place(box, link) {
  const [line] = link.getClientRects();
  const { clientWidth, clientHeight } = document.documentElement;
  const roomBelow = clientHeight - line.bottom;
  const goesBelow = roomBelow >= Math.min(box.offsetHeight + 2 * MARGIN, line.top);
  box.style.maxHeight = `min(24rem, ${(goesBelow ? roomBelow : line.top) - 2 * MARGIN}px)`;
  box.style.top = `${goesBelow ? line.bottom + GAP : line.top - box.offsetHeight - GAP}px`;
  // In a table, the names under this one stay in sight.
  const left = link.closest("th")?.getBoundingClientRect().right ?? line.left;
  box.style.left = `${Math.max(MARGIN, Math.min(left, clientWidth - box.offsetWidth - MARGIN))}px`;
}

class Preview {
  /** @type {number | undefined} */
  #timer;
  /**
   * The link whose preview is shown, or is about to be.
   * @type {Element | null}
   */
  #link = null;
  /** @type {HTMLElement | null} */
  #box = null;

  get isShown() {
    return this.#box !== null;
  }

  hide() {
    clearTimeout(this.#timer);
    this.#box?.remove();
    this.#link?.removeAttribute("aria-describedby");
    this.#link = null;
    this.#box = null;
  }

  /**
   * @param {Element} link
   * @param {string} id
   */
  async #show(link, id) {
    const summary = (await loadSummaries([id]).catch(() => null))?.get(id);
    if (this.#link !== link || !summary?.body.hasChildNodes() || !link.getClientRects().length) return;
    const title = make("p", { class: "embed-title" }, summary.name);
    this.#box = make("div", { class: "preview", role: "tooltip", id: "book.preview" }, title, summary.body);
    document.body.append(this.#box);
    link.setAttribute("aria-describedby", this.#box.id);
    place(this.#box, link);
  }

  /**
   * The pointer or the focus has come to `target`.
   * @param {Element} target
   */
  moveTo(target) {
    if (this.#box && (this.#box.contains(target) || this.#link?.contains(target))) {
      clearTimeout(this.#timer);
      return;
    }
    const link = target.closest("main a[href]");
    const id = link instanceof HTMLAnchorElement && !link.closest("nav") ? entryAt(link.href) : null;
    if (id && link === this.#link) return;
    if (link && id && id !== pageEntry) {
      this.hide();
      this.#link = link;
      this.#timer = window.setTimeout(() => this.#show(link, id), SHOW_MS);
    } else if (this.#box) {
      // The delay lets the pointer cross from the link to the box.
      clearTimeout(this.#timer);
      this.#timer = window.setTimeout(() => this.hide(), HIDE_MS);
    } else {
      this.hide();
    }
  }
}

export function startPreviews() {
  const preview = new Preview();
  document.addEventListener("pointerover", ({ pointerType, target }) => {
    if (pointerType !== "touch" && target instanceof Element) preview.moveTo(target);
  });
  document.addEventListener("focusin", ({ target }) => {
    if (target instanceof Element && target.matches(":focus-visible")) preview.moveTo(target);
  });
  document.addEventListener("keydown", (event) => event.key === "Escape" && preview.hide());
  addEventListener("scroll", () => preview.isShown && preview.hide(), { passive: true });
  addEventListener("pagehide", () => preview.hide());
}
