// Which fields of an entry can change an answer? Entries that agree on them share one calculation.

export function* branches(tree) {
  if (Array.isArray(tree)) {
    yield tree;
    for (const operand of tree.slice(1)) yield* branches(operand);
  } else if (tree !== null && typeof tree === "object") {
    for (const part of Object.values(tree)) yield* branches(part);
  }
}

export function namesIn(tree) {
  return [...branches(tree)].filter((it) => it[0] === "name").map((it) => it[1]);
}

/** The trees that decide whether a rule refuses, and what it gives for `outputs`. */
function treesBehind(rule, outputs) {
  const trees = rule.refuse.map((it) => it.tree);
  const needed = new Set([...outputs, ...rule.refuse.flatMap((it) => it.reads)]);
  for (const name of Object.keys(rule.steps).reverse()) {
    if (!needed.has(name)) continue;
    trees.push(rule.steps[name].tree);
    for (const read of namesIn(rule.steps[name].tree)) needed.add(read);
  }
  return trees;
}

export class Reads {
  constructor(entries) {
    this.entries = entries;
    this.values = new Set();
    this.presences = new Set();
    // Set when the entry is used as a whole (compared, listed, looked up): then no two entries are alike.
    this.identity = false;
    this.followed = new Set();
  }

  /** `name` is what the rule calls the entry. */
  inRule(ruleId, name, outputs) {
    const rule = this.entries[ruleId];
    const visit = `${ruleId} ${name} ${outputs}`;
    if (this.followed.has(visit)) return this;
    this.followed.add(visit);
    const wanted = outputs ?? Object.keys(rule.steps);
    if ((outputs ?? rule.outputs).includes(name)) this.identity = true;
    for (const tree of treesBehind(rule, wanted)) this.inTree(tree, name);
    return this;
  }

  inTree(tree, name) {
    if (tree === null || typeof tree !== "object") return this;
    const isEntry = (it) => Array.isArray(it) && it[0] === "name" && it[1] === name;
    const isField = (it) => Array.isArray(it) && it[0] === "get" && isEntry(it[1]);
    if (isEntry(tree)) this.identity = true;
    else if (isField(tree)) this.values.add(tree[2]);
    else if (tree[0] === "has" && isField(tree[1])) this.presences.add(tree[1][2]);
    else if (tree[0] === "call") {
      for (const [input, argument] of Object.entries(tree[2])) {
        if (isEntry(argument)) this.inRule(tree[1], input);
        else this.inTree(argument, name);
      }
    } else for (const part of Object.values(tree)) this.inTree(part, name);
    return this;
  }

  key(entry) {
    if (this.identity) return entry.id;
    const field = (name) => entry.values?.[name] ?? entry[name] ?? null;
    const parts = [];
    for (const name of this.values) parts.push(field(name));
    for (const name of this.presences) parts.push(field(name) !== null);
    return JSON.stringify(parts);
  }
}
