// The saved format, which every later version must read. docs/playing.md describes it.

export const FORMAT = 1;
const MARK = "characters";

/** `reason` is the key of a phrase. */
export class Unreadable extends Error {
  constructor(reason, details = {}) {
    super(reason);
    this.reason = reason;
    this.details = details;
  }
}

export function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function newCharacterId() {
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function parsed(text) {
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ""));
  } catch {
    throw new Unreadable("file-not-json");
  }
}

function checkFormat(saved) {
  if (Number.isInteger(saved?.format) && saved.format > FORMAT) {
    throw new Unreadable("file-newer", { found: saved.format, known: FORMAT });
  }
  if (saved?.format !== FORMAT) throw new Unreadable("file-not-ours");
}

/** Keys that this version does not know are carried along untouched. */
function checked(written, position) {
  const character = { id: newCharacterId(), values: {}, spellbook: [], ...(isRecord(written) ? written : {}) };
  const isText = (value) => typeof value === "string" && value.trim() !== "";
  const sound = {
    name: isText(character.name),
    sheet: isText(character.sheet),
    id: isText(character.id),
    values: isRecord(character.values),
    spellbook: Array.isArray(character.spellbook) && character.spellbook.every(isText),
  };
  const key = Object.keys(sound).find((it) => !sound[it]);
  if (key) throw new Unreadable("file-bad-character", { position, key });
  return character;
}

export function readFile(text) {
  const saved = parsed(text);
  if (saved?.sortilege !== MARK) throw new Unreadable("file-not-ours");
  checkFormat(saved);
  if (!Array.isArray(saved.characters)) throw new Unreadable("file-not-ours");
  return saved.characters.map((it, index) => checked(it, index + 1));
}

export function writeFile(characters) {
  return `${JSON.stringify({ sortilege: MARK, format: FORMAT, characters }, null, 2)}\n`;
}

export function readStored(text, id) {
  const saved = parsed(text);
  checkFormat(saved);
  return { ...checked(saved.character, 1), id };
}

/** `earlier` is the text being replaced, whose other keys are kept. */
export function writeStored(character, earlier) {
  return JSON.stringify({ ...(earlier ? parsed(earlier) : {}), format: FORMAT, character });
}
