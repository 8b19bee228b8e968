// Whether a registry has the shape that the runtime reads. Only these tests find a registry damaged, so
// that a bug in the runtime is never blamed on a sound file. Each entry is tested when it is first used.
import { RegistryError } from "./errors.js";
import { isObject, own } from "./objects.js";
import { isBranch, namesIn, operands } from "./trees.js";
import { isContent } from "./types.js";
import { isFormula, unreachable, walk } from "./walk.js";

/** @import { Declaration, Entry, RegistryData, RuleEntry, Stored, TableEntry, Tree } from "./types.js" */

/** @typedef {(json: Stored) => boolean} Test */

/** The newest format of registry that this version runs. */
const FORMAT = 2;

/** @type {Test} */
const isString = (json) => typeof json === "string";

/** @type {Test} */
const isStoredNumber = (json) =>
  Number.isInteger(json) || (isString(json) && /^-?\d+(\/[1-9]\d*)?$/.test(json));

/** @type {(test: Test) => Test} */
const optional = (test) => (json) => json == null || test(json);

/** @type {(test: Test) => Test} */
const listOf = (test) => (json) => Array.isArray(json) && json.every((item) => test(item));

/** @type {(test: Test) => Test} */
const mapOf = (test) => (json) => isObject(json) && Object.values(json).every((item) => test(item));

/** @type {(tests: {[key: string]: Test}) => Test} */
const withKeys = (tests) => (json) =>
  isObject(json) && Object.entries(tests).every(([key, test]) => test(own(json, key)));

export const isText = mapOf(isString);
const areWords = listOf(isString);

/** @type {(json: Stored) => json is Tree} */
export function isTree(json) {
  if (Array.isArray(json)) return isBranch(json) && operands(json).every(isTree);
  return json === null || typeof json === "boolean" || isString(json) || Number.isInteger(json);
}

/** @type {Test} */
function isMark(mark) {
  if (!withKeys({ at: listOf(Number.isInteger) })(mark)) return false;
  if ("tree" in mark) return isTree(mark.tree) && isDeclaration(mark.type);
  if ("value" in mark) return isDeclaration(mark.type) && isQuotedValue(mark.value, mark.type);
  return isString(mark.label ?? mark.link ?? mark.embed);
}

const isProseVersion = withKeys({ text: isString, marks: optional(listOf(isMark)) });
export const isProse = mapOf(isProseVersion);
const isStoredFormula = withKeys({ text: isString, tree: isTree, label: optional(isText) });
const isMeasure = withKeys({ amount: optional(isStoredNumber), unit: isString });
const areOptions = listOf(withKeys({ id: isString, label: optional(isText) }));
const areDeclarations = mapOf(isDeclaration);
const hasOwnWords = withKeys({ says: optional(isProse) });
const areSteps = mapOf(
  (step) => isDeclaration(step) && isStoredFormula(step) && hasOwnWords(step) && "dice" in step,
);
const hasBounds = withKeys({ min: optional(isStoredNumber), max: optional(isStoredNumber) });
const hasLabels = withKeys({ label: optional(isText), symbol: optional(isText), help: optional(isText) });

/** @type {{[Type in Declaration["type"]]: Test}} */
const DECLARATIONS = {
  integer: hasBounds,
  number: hasBounds,
  boolean: isObject,
  text: isObject,
  prose: isObject,
  nothing: isObject,
  choice: withKeys({ options: areOptions }),
  ref: withKeys({ to: isString }),
  list: withKeys({ of: isDeclaration }),
  map: withKeys({ of: isDeclaration, keys: isDeclaration }),
  record: withKeys({ fields: areDeclarations }),
  formula: withKeys({ variables: optional(areDeclarations) }),
  measure: withKeys({ variables: optional(areDeclarations), keywords: optional(areOptions) }),
};

/** @type {Test} */
export function isDeclaration(json) {
  return hasLabels(json) && own(DECLARATIONS, json.type)?.(json) === true && isValue(json.default, json);
}

/** @type {(json: Stored, declared: Declaration) => boolean} */
const isValue = (json, declared) =>
  [...walk(json, declared)].every((part) => hasShape(part.value, part.declared));

/**
 * Prose that quotes a value keeps only the text of the formulas in it.
 * @type {(json: Stored, declared: Declaration) => boolean}
 */
const isQuotedValue = (json, declared) =>
  [...walk(json, declared)].every((part) =>
    isFormula(part.declared) ? isString(part.value) : hasShape(part.value, part.declared),
  );

/**
 * Whether a value is of its type, whatever is inside it.
 * @type {(json: Stored, declared: Declaration) => boolean}
 */
function hasShape(json, declared) {
  switch (declared.type) {
    case "integer":
    case "number":
      return isStoredNumber(json);
    case "boolean":
      return typeof json === "boolean";
    case "choice":
    case "ref":
      return isString(json);
    case "text":
      return isText(json);
    case "prose":
      return isText(json) || isProse(json);
    case "formula":
    case "measure":
      if (!isFormula(declared)) return isMeasure(json);
      return isStoredFormula(json) && readsOnly(json.tree, new Set(Object.keys(declared.variables ?? {})));
    case "list":
      return Array.isArray(json);
    case "map":
    case "record":
      return isObject(json);
    case "nothing":
      return false;
    default:
      return unreachable(declared);
  }
}

const hasHead = withKeys({
  id: isString,
  pack: isString,
  name: isText,
  description: optional(isProse),
  tags: optional(areWords),
  source: optional(isText),
  rulings: optional(listOf(withKeys({ id: optional(isString), text: isProse, reason: isProse }))),
});

/** @type {{[kind: string]: Test}} */
const CORE_ENTRIES = {
  kind: withKeys({ variables: areDeclarations, fields: areDeclarations, derived: areSteps }),
  rule: withKeys({
    inputs: areDeclarations,
    steps: areSteps,
    outputs: areWords,
    refuse: listOf(withKeys({ id: isString, tree: isTree, because: isProse, reads: areWords })),
  }),
  table: withKeys({
    by: (by) => ["key", "up_to", "roll"].includes(by),
    columns: areDeclarations,
    rows: listOf(isObject),
    die: optional(isStoredFormula),
  }),
  sheet: withKeys({ fields: areDeclarations }),
  page: isObject,
  patch: isObject,
  grid: isObject,
};

/**
 * `fieldsOf` gives the fields of a pack's kind, written and derived.
 * @type {(entry: Entry, fieldsOf: (kindId: string) => {[name: string]: Declaration}) => boolean}
 */
export function isSoundEntry(entry, fieldsOf) {
  if (!hasHead(entry)) return false;
  if (isContent(entry))
    return isValue(entry.values ?? false, { type: "record", fields: fieldsOf(entry.kind) });
  if (!own(CORE_ENTRIES, entry.kind)?.(entry)) return false;
  if (entry.kind === "table") return hasSoundRows(entry);
  return entry.kind !== "rule" || knowsItsNames(entry);
}

/** @type {(table: TableEntry) => boolean} */
function hasSoundRows({ by, columns, rows }) {
  // A search reads the column that `by` names. The last band of a table may have no top.
  /** @type {Test} */
  const isKey = (cell) =>
    by === "roll"
      ? withKeys({ from: Number.isInteger, to: Number.isInteger })(cell)
      : by === "up_to" || cell !== undefined;
  return (
    Object.hasOwn(columns, by) &&
    rows.every((row) => isValue(row, { type: "record", fields: columns }) && isKey(own(row, by)))
  );
}

/** @type {(rule: RuleEntry) => boolean} */
function knowsItsNames(rule) {
  const known = new Set(Object.keys(rule.inputs));
  for (const [name, step] of Object.entries(rule.steps)) {
    if (!readsOnly(step.tree, known)) return false;
    known.add(name);
  }
  const wanted = [...rule.outputs, ...rule.refuse.flatMap((refusal) => refusal.reads)];
  return (
    wanted.every((name) => known.has(name)) &&
    rule.refuse.every((refusal) => readsOnly(refusal.tree, new Set(refusal.reads)))
  );
}

/** @type {(tree: Tree, names: Set<string>) => boolean} */
const readsOnly = (tree, names) => [...namesIn(tree)].every((name) => names.has(name));

const isRegistry = withKeys({
  format: (format) => Number.isInteger(format) && format >= 1,
  languages: areWords,
  packs: mapOf(
    withKeys({
      languages: (languages) => areWords(languages) && languages.length > 0,
      added: optional(areWords),
    }),
  ),
  units: mapOf(
    withKeys({
      dimension: isString,
      size: optional(isStoredNumber),
      one: isText,
      many: isText,
      spellings: areWords,
    }),
  ),
  // A search by name reads this much of every entry.
  entries: mapOf(withKeys({ kind: isString, aliases: optional(areWords) })),
});

/**
 * A registry's data, given as an object or as JSON text.
 * @type {(json: Stored) => RegistryData}
 */
export function readRegistry(json) {
  let data = json;
  try {
    if (typeof json === "string") data = JSON.parse(json.replace(/^\uFEFF/, ""));
  } catch {
    throw new RegistryError("damaged-registry");
  }
  if (Number.isInteger(data?.format) && data.format > FORMAT) {
    throw new RegistryError("newer-registry", { found: data.format, known: FORMAT });
  }
  if (!isRegistry(data)) throw new RegistryError("damaged-registry");
  return data;
}
