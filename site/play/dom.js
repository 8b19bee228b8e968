// Elements are built from nodes and strings, never from markup, so an author's text stays text.

let lastId = 0;

export function newId() {
  lastId += 1;
  return `play-${lastId}`;
}

function nodes(children) {
  return children.flat(Infinity).filter((child) => child !== null && child !== undefined && child !== false);
}

/** `h("p.note", {onclick, hidden: true}, "text", node, [more])`. Absent children and attributes are skipped. */
export function h(selector, attributes, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  if (classes.length) element.className = classes.join(" ");
  for (const [name, value] of Object.entries(attributes ?? {})) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value === true) element.setAttribute(name, "");
    else if (value !== false && value !== null && value !== undefined) element.setAttribute(name, value);
  }
  element.append(...nodes(children));
  return element;
}

export function fill(element, ...children) {
  element.replaceChildren(...nodes(children));
  return element;
}

export function button(label, onclick, classes = "", attributes = {}) {
  return h(`button.play-button${classes}`, { type: "button", onclick, ...attributes }, label);
}

export function checkbox(label, checked, changed) {
  const box = h("input", { type: "checkbox", checked, onchange: () => changed(box.checked) });
  return h("label.play-check", null, box, h("span", null, label));
}

export function message(text, ...more) {
  return h("p.play-message", null, text, more.map((it) => it && [" ", it]));
}

/** Redraw without moving `element` on the screen: it may be under a finger that is about to tap again. */
export function keepingPlace(element, redraw) {
  const before = element?.isConnected ? element.getBoundingClientRect().top : null;
  redraw();
  if (before === null || !element.isConnected) return;
  const moved = element.getBoundingClientRect().top - before;
  if (Math.abs(moved) >= 1) window.scrollBy({ top: moved, behavior: "instant" });
}

/** Let the browser paint and take input before long work goes on. */
export function breathe() {
  return new Promise((resolve) => setTimeout(resolve));
}

export function download(name, text) {
  const url = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  h("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
