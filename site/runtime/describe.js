// Entries and rules as plain data in one language, for tools. Nothing private to the registry shows.
import { translate } from "./phrases.js";
import { decode, encode, objectOf } from "./values.js";

const prose = (stored, lang) => encode(decode(stored, { type: "prose" }), lang);

function describeDeclaration(store, declared, lang) {
  const described = { type: declared.type };
  for (const key of ["label", "help"]) if (key in declared) described[key] = translate(declared[key], lang);
  for (const key of ["min", "max", "to", "dimension"]) if (key in declared) described[key] = declared[key];
  described.optional = Boolean(declared.optional);
  if ("default" in declared) described.default = encode(decode(declared.default, declared), lang);
  const options = declared.to
    ? Object.values(store.entries).filter((it) => it.kind === declared.to).map((it) => ({ id: it.id, label: it.name }))
    : (declared.options ?? declared.keywords);
  if (options) described.choices = options.map((it) => ({ id: it.id, label: it.label ? translate(it.label, lang) : it.id }));
  for (const key of ["of", "keys"]) if (key in declared) described[key] = describeDeclaration(store, declared[key], lang);
  if (declared.fields) described.fields = describeAll(store, declared.fields, lang);
  return described;
}

const describeAll = (store, declarations, lang) => objectOf(declarations, (it) => describeDeclaration(store, it, lang));

export function describeRule(store, ruleId, lang) {
  const rule = store.entry(ruleId);
  const [declared, inputs] = [{ ...rule.inputs, ...rule.steps }, describeAll(store, rule.inputs, lang)];
  for (const described of Object.values(inputs)) described.required = !described.optional && !("default" in described);
  const outputs = describeAll(store, new Map(rule.outputs.map((name) => [name, declared[name]])), lang);
  return { id: ruleId, name: translate(rule.name, lang), description: prose(rule.description, lang), inputs, outputs };
}

function contentsOf(store, entry, lang) {
  if (entry.kind === "rule") {
    const { inputs, outputs } = describeRule(store, entry.id, lang);
    return { inputs, outputs };
  }
  if (entry.kind === "table") return { columns: describeAll(store, entry.columns, lang), rows: encode(store.rows(entry.id), lang) };
  if (entry.kind === "kind" || entry.kind === "sheet") {
    const parts = ["fields", "derived"].filter((key) => key in entry);
    return Object.fromEntries(parts.map((key) => [key, describeAll(store, entry[key], lang)]));
  }
  if (!entry.values) return {};
  const kind = store.entry(entry.kind);
  return objectOf({ ...kind.fields, ...kind.derived }, (_, name) => encode(store.field(entry.id, name), lang));
}

export function describeEntry(store, fullId, lang) {
  const entry = store.entry(fullId);
  return {
    name: translate(entry.name, lang),
    description: prose(entry.description, lang),
    tags: [...(entry.tags ?? [])],
    source: entry.source ? translate(entry.source, lang) : null,
    aliases: [...(entry.aliases ?? [])],
    rulings: (entry.rulings ?? []).map((ruling) => objectOf(ruling, (it) => prose(it, lang))),
    ...contentsOf(store, entry, lang),
  };
}
