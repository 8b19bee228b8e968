// The browser's storage, which may be blocked or full. What it refuses is kept in the tab's name, which
// outlives a change of page, until the storage takes it or the tab closes.

import { isRecord } from "../play/state/saved.js";

const PREFIX = "sortilege:";
const TAB_MARK = "sortilege-unsaved:";

function attempt(action, fallback) {
  try {
    return action();
  } catch {
    return fallback;
  }
}

function readTab() {
  const held = window.name.startsWith(TAB_MARK) && attempt(() => JSON.parse(window.name.slice(TAB_MARK.length)));
  return new Map(isRecord(held) ? Object.entries(held) : []);
}

const unsaved = readTab();

/** `null` removes the key. */
export function write(key, text) {
  const kept = attempt(() => {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  }, false);
  if (kept || text === null) unsaved.delete(key);
  else unsaved.set(key, text);
  if (unsaved.size) window.name = TAB_MARK + JSON.stringify(Object.fromEntries(unsaved));
  else if (window.name.startsWith(TAB_MARK)) window.name = "";
}

export function read(key) {
  return unsaved.get(key) ?? attempt(() => localStorage.getItem(PREFIX + key), null);
}

export function keys() {
  const stored = attempt(() => Object.keys(localStorage), []).filter((key) => key.startsWith(PREFIX));
  return [...new Set([...stored.map((key) => key.slice(PREFIX.length)), ...unsaved.keys()])];
}

export function isUnsafe() {
  return unsaved.size > 0 || attempt(() => localStorage.length < 0, true);
}

/** Another tab wrote, or this page came back from the history as it was left. */
export function onOutsideChange(listener) {
  window.addEventListener("storage", (event) => {
    if (event.key === null || event.key.startsWith(PREFIX)) listener();
  });
  window.addEventListener("pageshow", (event) => {
    if (!event.persisted) return;
    unsaved.clear();
    for (const [key, text] of readTab()) unsaved.set(key, text);
    listener();
  });
}

for (const [key, text] of [...unsaved]) write(key, text);
