// The characters that this browser remembers. Each has a key of its own, so that damage to one, or a write
// from another tab or another book, touches no other.

import { alphabetically } from "../../shared/words.js";
import { FORMAT, Unreadable, isRecord, newCharacterId, readStored, writeStored } from "./saved.js";
import { keys, onOutsideChange, read, write } from "../../shared/storage.js";

const CHARACTER = "character:";
const SETTINGS = "settings";
const listeners = [];

function announce() {
  for (const listener of listeners) listener();
}

onOutsideChange(announce);

export function onCharactersChange(listener) {
  listeners.push(listener);
}

function load(id) {
  const text = read(CHARACTER + id);
  if (text === null) return {};
  try {
    return { character: readStored(text, id) };
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return { unreadable: { id, text, newer: error.reason === "file-newer" } };
  }
}

function everything(part) {
  const ids = keys().filter((key) => key.startsWith(CHARACTER)).map((key) => key.slice(CHARACTER.length));
  return ids.map((id) => load(id)[part]).filter(Boolean);
}

export function character(id) {
  return load(id).character ?? null;
}

/** Those of other books too. */
export function allCharacters() {
  return everything("character").sort((a, b) => alphabetically(a.name, b.name));
}

/** What is stored but cannot be read. It is never written over. */
export function unreadable() {
  return everything("unreadable");
}

function store(saved) {
  write(CHARACTER + saved.id, writeStored(saved, read(CHARACTER + saved.id)));
}

/** A character whose id is taken is added beside its namesake, and one already here is left alone. */
export function add(saved) {
  const others = allCharacters();
  const content = (it) => JSON.stringify(Object.entries({ ...it, id: null }).sort(([a], [b]) => (a < b ? -1 : 1)));
  if (others.some((it) => content(it) === content(saved))) return null;
  const added = { ...saved };
  if (read(CHARACTER + saved.id) !== null) {
    added.id = newCharacterId();
    for (let copy = 2; others.some((it) => it.name === added.name); copy += 1) added.name = `${saved.name} (${copy})`;
  }
  store(added);
  announce();
  return added;
}

export function create(name, sheet, values) {
  const created = { id: newCharacterId(), name, sheet, values, spellbook: [] };
  store(created);
  announce();
  return created;
}

/** `change` is given the character as stored now, since another tab may have written to it. */
export function edit(id, change) {
  const saved = character(id);
  if (!saved) return;
  change(saved);
  store(saved);
  announce();
}

/** Gives the way to bring the character back. */
export function remove(id) {
  const text = read(CHARACTER + id);
  write(CHARACTER + id, null);
  announce();
  return () => {
    write(CHARACTER + id, text);
    announce();
  };
}

export function settings() {
  let saved;
  try {
    saved = JSON.parse(read(SETTINGS));
  } catch {
    saved = null;
  }
  const sound = isRecord(saved) ? saved : {};
  return { format: FORMAT, ...sound, chosen: Array.isArray(sound.chosen) ? sound.chosen : [] };
}

export function changeSettings(changes) {
  write(SETTINGS, JSON.stringify({ ...settings(), ...changes }));
  announce();
}
