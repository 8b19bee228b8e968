// The small elements that calculators and characters are made of.
import { make } from "./dom.js";

let lastId = 0;

export function newId() {
  lastId += 1;
  return `play-${lastId}`;
}

export function button(label, onclick, classes = "", attributes = {}) {
  return make(`button.play-button${classes}`, { type: "button", onclick, ...attributes }, label);
}

export function checkbox(label, checked, changed) {
  const box = make("input", { type: "checkbox", checked, onchange: () => changed(box.checked) });
  return make("label.play-check", null, box, make("span", null, label));
}

export function message(text, ...more) {
  return make("p.play-message", null, text, more.map((it) => it && [" ", it]));
}

/** Redraw without moving `element` on the screen: it may be under a finger that is about to tap again. */
export function keepingPlace(element, redraw) {
  const before = element?.isConnected ? element.getBoundingClientRect().top : null;
  redraw();
  if (before === null || !element.isConnected) return;
  const moved = element.getBoundingClientRect().top - before;
  if (Math.abs(moved) >= 1) window.scrollBy({ top: moved, behavior: "instant" });
}

export function download(name, text) {
  const url = URL.createObjectURL(new Blob([text], { type: "application/json" }));
  make("a", { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}
