// A page of the book that follows the typing. Its text changes at once, in place. Its calculators need a
// fresh load, which takes ten times as long, so that waits for a pause, and they are hidden until then.
import { make } from "../../shared/dom.js";
import { say } from "../words.js";

const PAUSE_MS = 250;

/**
 * A child of the page's `main`, as the compiler wrote it and as it now shows.
 * @typedef {{written: Element, shown: Element}} Part
 */

/**
 * The frame's own document parses it, since the editor's forbids inline styles.
 * @param {string} html
 * @param {Element} main
 */
function partsOf(html, main) {
  const template = main.ownerDocument.createElement("template");
  template.innerHTML = html;
  return [...(template.content.querySelector("main")?.children ?? [])];
}

/**
 * Finds each part in a loaded page, among the elements that its scripts have added.
 * @param {Element[]} parts
 * @param {Element} main
 * @returns {Part[] | null}
 */
function locate(parts, main) {
  /** @type {Part[]} */
  const found = [];
  for (const shown of main.children) {
    const written = parts[found.length];
    const isAlike = written?.tagName === shown.tagName && written.classList[0] === shown.classList[0];
    if (isAlike) found.push({ written, shown });
  }
  return found.length === parts.length ? found : null;
}

/**
 * A part that is written as before stays as it is, with what its scripts have made of it.
 * @param {Element} main
 * @param {Part[]} before
 * @param {Element[]} after
 * @returns {Part[]}
 */
function replaceParts(main, before, after) {
  const [old, fresh] = [[...before], [...after]];
  /** @type {Part[]} */
  const ending = [];
  while (fresh.length && old.at(-1)?.written.isEqualNode(fresh[fresh.length - 1])) {
    ending.unshift(...old.splice(-1));
    fresh.pop();
  }
  for (const { shown } of old.slice(fresh.length)) shown.remove();
  const start = fresh.map((written, position) => {
    const part = old.at(position);
    if (part?.written.isEqualNode(written)) return part;
    const shown = main.ownerDocument.importNode(written, true);
    if (part) part.shown.replaceWith(shown);
    else main.insertBefore(shown, ending.at(0)?.shown ?? null);
    return { written, shown };
  });
  return [...start, ...ending];
}

/**
 * @param {Document} from
 * @param {Document} to
 */
function copyScroll({ documentElement: { scrollTop, clientHeight } }, to) {
  // Calculators arrive later, and until then the page may be too short to scroll as far.
  to.body.style.minHeight = `${scrollTop + clientHeight}px`;
  to.documentElement.scrollTo({ top: scrollTop, behavior: "instant" });
}

export class PageFrame {
  element = make("div", { class: "frames" });
  /** @type {{frame: HTMLIFrameElement, address: string, main: Element, parts: Part[] | null} | null} */
  #shown = null;
  /** @type {HTMLIFrameElement | null} */
  #loading = null;
  #pause = 0;

  /**
   * @param {string} address
   * @param {string} html What the compiler will give for that address.
   */
  show(address, html) {
    this.markOutdated();
    const shown = this.#shown;
    // The author may have followed a link in the frame.
    if (shown?.address === address && shown.parts && shown.frame.contentDocument?.contains(shown.main)) {
      shown.parts = replaceParts(shown.main, shown.parts, partsOf(html, shown.main));
      this.#pause = setTimeout(() => this.#load(address, html), PAUSE_MS);
    } else this.#load(address, html);
  }

  /** The pack has changed. The page keeps its text, but not the odds that came from the earlier pack. */
  markOutdated() {
    this.#shown?.frame.contentDocument?.documentElement.classList.add("outdated");
    clearTimeout(this.#pause);
    this.#loading?.remove();
    this.#loading = null;
  }

  clear() {
    this.#shown?.frame.remove();
    this.#shown = null;
  }

  /**
   * It loads unseen behind the old one, so that nothing flashes.
   * @param {string} address
   * @param {string} html
   */
  #load(address, html) {
    const frame = make("iframe", { title: say("pane-preview"), class: "loading", src: address });
    const reveal = () => {
      const main = frame.contentDocument?.querySelector("main");
      // An error may have withdrawn the page meanwhile.
      if (!main) return;
      const before = this.#shown?.address === address && this.#shown.frame.contentDocument;
      if (before) copyScroll(before, main.ownerDocument);
      this.clear();
      frame.classList.remove("loading");
      this.#loading = null;
      this.#shown = { frame, address, main, parts: locate(partsOf(html, main), main) };
    };
    frame.addEventListener("load", reveal, { once: true });
    this.#loading = frame;
    this.element.append(frame);
  }
}
