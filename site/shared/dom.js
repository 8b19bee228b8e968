// Elements are built from nodes and strings, never from markup, so an author's text stays text.

/** @typedef {Node | string | null | undefined | false | Child[]} Child */
/**
 * @typedef {{[Type in keyof HTMLElementEventMap as `on${Type}`]?: (event: HTMLElementEventMap[Type]) =>
 *   unknown}} Listeners
 */
/** @typedef {Listeners & Record<string, unknown>} Attributes */

/**
 * @param {unknown} value
 * @returns {value is null | undefined | false}
 */
const isAbsent = (value) => value === null || value === undefined || value === false;

/**
 * @param {Child} child
 * @returns {(Node | string)[]}
 */
function nodesOf(child) {
  if (Array.isArray(child)) return child.flatMap(nodesOf);
  return isAbsent(child) ? [] : [child];
}

/**
 * `make("p", { class: "note", onclick }, "text", node, [more])`. Absent children and attributes are skipped.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function")
      element.addEventListener(name.slice("on".length), (event) => value(event));
    else if (!isAbsent(value)) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodesOf(children));
  return element;
}

/**
 * Replaces what an element holds.
 * @param {Element} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  element.replaceChildren(...nodesOf(children));
}

/**
 * @param {string} selector
 * @param {ParentNode} root
 */
export function findAll(selector, root = document) {
  return [...root.querySelectorAll(selector)].filter((element) => element instanceof HTMLElement);
}

/**
 * @param {string} selector
 * @param {ParentNode} root
 */
export function find(selector, root = document) {
  const element = root.querySelector(selector);
  return element instanceof HTMLElement ? element : null;
}

/**
 * The nearest element around an event's target that matches.
 * @param {Event} event
 * @param {string} selector
 */
export function targetWithin({ target }, selector) {
  const element = target instanceof Element ? target.closest(selector) : null;
  return element instanceof HTMLElement ? element : null;
}

/**
 * Lets the browser answer the keyboard between two slices of long work. A timer would be slowed in a hidden
 * tab.
 */
export function yieldToBrowser() {
  return new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });
}

/**
 * Redraws without moving `element` on the screen: it may be under a finger that is about to tap again.
 * @param {Element | null} element
 * @param {() => void} redraw
 */
export function keepingPlace(element, redraw) {
  const before = element?.isConnected ? element.getBoundingClientRect().top : null;
  redraw();
  if (before === null || !element?.isConnected) return;
  const moved = element.getBoundingClientRect().top - before;
  if (Math.abs(moved) >= 1) window.scrollBy({ top: moved, behavior: "instant" });
}

/**
 * Redraws, and gives the focus to the new element that has the same `data-key` as the one that had it.
 * @param {Element} root
 * @param {() => void} redraw
 */
export function keepingFocus(root, redraw) {
  const key = find(":focus", root)?.dataset.key;
  redraw();
  if (key !== undefined) find(`[data-key="${CSS.escape(key)}"]`, root)?.focus({ preventScroll: true });
}

/**
 * By how much the up or down arrow moves through a list. It is 0 for any other key.
 * @param {KeyboardEvent} event
 */
export function arrowStep({ key }) {
  return Number(key === "ArrowDown") - Number(key === "ArrowUp");
}
