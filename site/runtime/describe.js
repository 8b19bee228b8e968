// Entries and rules as plain data in one language, for tools. Nothing private to the registry shows.
import { objectOf } from "./objects.js";
import { translate } from "./texts.js";
import { isContent } from "./types.js";
import { decode, encode } from "./values.js";
import { unreachable } from "./walk.js";

/**
 * @import { Entry as EntryDescription, Pack, RuleDescription, ValueDescription } from "./sortilege.mjs"
 * @import { Store } from "./store.js"
 * @import { Declaration, Declarations, Entry, Option, Prose } from "./types.js"
 */

/** @type {(prose: Prose | undefined, lang: string) => string | null} */
function describeProse(prose, lang) {
  return prose
    ? translate(
        objectOf(prose, (version) => version.text),
        lang,
      )
    : null;
}

/** @type {(store: Store, declared: Declaration, lang: string) => ValueDescription} */
export function describeDeclaration(store, declared, lang) {
  return {
    type: declared.type,
    ...(declared.label && { label: translate(declared.label, lang) }),
    ...(declared.help && { help: translate(declared.help, lang) }),
    ...("min" in declared && { min: declared.min }),
    ...("max" in declared && { max: declared.max }),
    ...("to" in declared && { to: declared.to }),
    ...("dimension" in declared && { dimension: declared.dimension }),
    optional: Boolean(declared.optional),
    ...("default" in declared && { default: encode(decode(declared.default, declared), lang) }),
    ...describeInside(store, declared, lang),
  };
}

/**
 * The choices that a type offers, or the types that it holds.
 * @type {(store: Store, declared: Declaration, lang: string) => Partial<ValueDescription>}
 */
function describeInside(store, declared, lang) {
  /** @type {(options: Option[]) => Partial<ValueDescription>} */
  const offering = (options) => ({
    choices: options.map(({ id, label }) => ({ id, label: label ? translate(label, lang) : id })),
  });
  switch (declared.type) {
    case "ref": {
      const members = Object.keys(store.entries).filter((id) => store.entries[id].kind === declared.to);
      return offering(members.map((id) => ({ id, label: store.entry(id).name })));
    }
    case "choice":
      return offering(declared.options);
    case "measure":
      return declared.keywords ? offering(declared.keywords) : {};
    case "list":
      return describeAll(store, { of: declared.of }, lang);
    case "map":
      return describeAll(store, { of: declared.of, keys: declared.keys }, lang);
    case "record":
      return { fields: describeAll(store, declared.fields, lang) };
    case "integer":
    case "number":
    case "boolean":
    case "text":
    case "prose":
    case "formula":
    case "nothing":
      return {};
    default:
      return unreachable(declared);
  }
}

/** @type {(store: Store, declarations: Declarations, lang: string) => {[name: string]: ValueDescription}} */
function describeAll(store, declarations, lang) {
  return objectOf(declarations, (declared) => describeDeclaration(store, declared, lang));
}

/** @type {(store: Store, ruleId: string, lang: string) => RuleDescription} */
export function describeRule(store, ruleId, lang) {
  const rule = store.rule(ruleId);
  const declarations = { ...rule.inputs, ...rule.steps };
  return {
    id: ruleId,
    name: translate(rule.name, lang),
    description: describeProse(rule.description, lang),
    inputs: objectOf(describeAll(store, rule.inputs, lang), (input) => ({
      ...input,
      required: !input.optional && !("default" in input),
    })),
    outputs: describeAll(
      store,
      Object.fromEntries(rule.outputs.map((name) => [name, declarations[name]])),
      lang,
    ),
  };
}

/** @type {(store: Store) => Pack[]} */
export function describePacks(store) {
  return Object.values(store.data.packs).map(({ id, name, version, license, languages: [lang] }) => ({
    id,
    name: translate(name, lang),
    version,
    license: license ? translate(license, lang) : null,
  }));
}

/** @type {(store: Store, entry: Entry, lang: string) => {[field: string]: unknown}} */
function describeContents(store, entry, lang) {
  if (isContent(entry)) {
    return objectOf(store.fieldsOf(entry.kind), (_, name) => encode(store.field(entry.id, name), lang));
  }
  switch (entry.kind) {
    case "rule": {
      const { inputs, outputs } = describeRule(store, entry.id, lang);
      return { inputs, outputs };
    }
    case "table":
      return { columns: describeAll(store, entry.columns, lang), rows: encode(store.rows(entry.id), lang) };
    case "kind":
      return {
        fields: describeAll(store, entry.fields, lang),
        derived: describeAll(store, entry.derived, lang),
      };
    case "sheet":
      return { fields: describeAll(store, entry.fields, lang) };
    case "page":
    case "patch":
    case "grid":
      return {};
    default:
      return unreachable(entry);
  }
}

/** @type {(store: Store, id: string, lang: string) => EntryDescription} */
export function describeEntry(store, id, lang) {
  const entry = store.entry(id);
  const [pack, kind] = id.split("/");
  return {
    name: translate(entry.name, lang),
    description: describeProse(entry.description, lang),
    tags: [...(entry.tags ?? [])],
    source: entry.source ? translate(entry.source, lang) : null,
    aliases: [...(entry.aliases ?? [])],
    rulings: (entry.rulings ?? []).map(({ text, reason }) => ({
      text: describeProse(text, lang),
      reason: describeProse(reason, lang),
    })),
    ...describeContents(store, entry, lang),
    id,
    kind,
    pack,
  };
}
