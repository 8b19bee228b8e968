import catalogue from "./words.json" with { type: "json" };

export const lang = document.documentElement.lang;
const chrome = lang.split("-")[0] === "fr" ? "fr" : "en";

export function say(key, details = {}) {
  return catalogue[key][chrome].replace(/\{(\w+)\}/g, (_, name) => details[name].toLocaleString(lang));
}

export function sayCount(key, count) {
  return say(`${key}-${new Intl.PluralRules(chrome).select(count) === "one" ? "one" : "many"}`, { count });
}

/** An element. An attribute named `on…` is a listener, and a child that is a string stays text. */
export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...children.flat().filter((child) => child != null && child !== false));
  return element;
}

/** Lets the browser answer the keyboard between two slices of long work. */
export function breathe() {
  return new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });
}
