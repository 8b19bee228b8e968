// Takes a tally down through a list's formula to where the items come from, so the list is never made.
import { checkTries } from "../dice.js";
import { checkLength } from "../pools.js";
import { checkDraw, dieOf } from "../throws.js";
import { operands } from "../trees.js";
import { asInteger, asList } from "../values.js";
import { mayBeTooLong, shapeOf } from "./shapes.js";
import { ofSources, ofThrows } from "./sources.js";
import { Each, Sets, sizeTally, Within } from "./tallies.js";
import { certain, counted } from "./weights.js";

/**
 * @import { Branch, Tree } from "../types.js"
 * @import { Scope, Value } from "../values.js"
 * @import { Holds, Source } from "./dealing.js"
 * @import { Compiler } from "./formulas.js"
 * @import { Node } from "./nodes.js"
 * @import { Solver } from "./solver.js"
 * @import { Summaries, Tally } from "./tallies.js"
 */

/**
 * The distribution of a tally's summary of a list.
 * @typedef {(scope: Scope, solver: Solver, tally: Tally) => Summaries} Fold
 */

/** @typedef {(scope: Scope, solver: Solver, tally: Tally) => Tally} Wrap */

/**
 * The tally that a fold will be given. A pool that an earlier step throws is tallied there, by this.
 * @typedef {object} Reader
 * @property {(scope: Scope, solver: Solver) => Tally} tally
 * @property {string[]} names
 * @property {boolean} [rolls]
 * @property {boolean} [isRanked]
 * @property {boolean} [wantsGreatest] Whether only the greatest summary that can come is wanted, and not its chance.
 */

/**
 * One source of a pool. `figures` gives the values that `source` needs to say what it is.
 * @typedef {{figures: Node, source: (figures: Value, scope: Scope, solver: Solver) => Source}} Part
 */

/**
 * A roll makes the list, and stops if it is too long. Where that may happen, its length is solved too.
 * @type {(compiler: Compiler, tree: Tree, reader: Reader) => Fold}
 */
export function fold(compiler, tree, reader) {
  if (!Array.isArray(tree) || compiler.isFixed(tree)) return listed(compiler.node(tree));
  const summarise = foldOperation(compiler, tree, reader) ?? listed(compiler.node(tree));
  if (reader.wantsGreatest) return (...given) => certain([greatest(summarise(...given))]);
  if (compiler.place.isMeasured || !mayBeTooLong(compiler, tree)) return summarise;
  const measure = fold(compiler.at({ isMeasured: true }), tree, {
    tally: (_, solver) => sizeTally(solver),
    names: [],
    wantsGreatest: true,
  });
  return (scope, solver, tally) => {
    checkLength(greatest(measure(scope, solver, sizeTally(solver))));
    return summarise(scope, solver, tally);
  };
}

/** @type {(sizes: Summaries) => number} */
const greatest = (sizes) =>
  sizes
    .values()
    .map(([size]) => asInteger(size))
    .reduce((most, size) => Math.max(most, size));

/** @type {(lists: Node) => Fold} */
const listed = (lists) => after(lists, (items, _, __, tally) => tally.ofList(asList(items)));

/** @type {(compiler: Compiler, tree: Branch, reader: Reader) => Fold | null} */
function foldOperation(compiler, tree, reader) {
  const trees = operands(tree);
  const [first, second, third] = trees;
  switch (tree[0]) {
    case "name": {
      const summary = compiler.planner.closure(compiler.pools.read(tree[1], reader, compiler.place));
      return (scope, solver) => certain(asList(solver.evaluate(summary, 0, scope)));
    }
    case "sorted":
      return fold(compiler, first, reader);
    case "if": {
      const [test, yes, no] = [
        compiler.node(first),
        fold(compiler, second, reader),
        fold(compiler, third, reader),
      ];
      return after(test, (holds, ...rest) => (holds ? yes : no)(...rest));
    }
    case "concat":
      return reader.isRanked
        ? dealt(compiler, tree)
        : joined(trees.map((part) => fold(compiler, part, reader)));
    case "pool":
    case "draw":
    case "without":
      return shapeOf(compiler, tree).canBeDealt ? dealt(compiler, tree) : null;
    case "list":
      return joined(
        trees.map((part) => after(compiler.node(part), (item, _, __, tally) => tally.ofItem(item))),
      );
    case "throws":
      return after(compiler.together([first, second]), (figures, _, __, tally) => {
        const [count, die] = asList(figures);
        return ofThrows(tally, asInteger(count), dieOf(die));
      });
    case "each":
      return each(compiler, tree, reader);
    case "sets":
    case "unique": {
      if (!shapeOf(compiler, first).canBeDealt) return null;
      const isBare = tree[0] === "unique";
      return through(
        compiler,
        first,
        { ...reader, isRanked: true },
        (_, __, tally) => new Sets(tally, isBare),
      );
    }
    case "highest":
    case "lowest":
      return within(compiler, tree, reader);
    default:
      return null;
  }
}

/** @type {(first: Node, follow: (value: Value, ...rest: Parameters<Fold>) => Summaries) => Fold} */
const after = (first, follow) => (scope, solver, tally) =>
  solver.branch(first(scope, solver), (value) => follow(value, scope, solver, tally));

/** @type {(parts: Fold[]) => Fold} */
const joined = (parts) => (scope, solver, tally) =>
  parts.map((part) => part(scope, solver, tally)).reduce((all, more) => tally.both(all, more));

/**
 * A list that is made from `items`. `wrap` turns a tally of that list into a tally of those.
 * @type {(compiler: Compiler, items: Tree, reader: Reader, wrap: Wrap) => Fold}
 */
function through(compiler, items, reader, wrap) {
  const summarise = fold(compiler, items, {
    ...reader,
    tally: (scope, solver) => wrap(scope, solver, reader.tally(scope, solver)),
  });
  return (scope, solver, tally) => summarise(scope, solver, wrap(scope, solver, tally));
}

/** @type {(compiler: Compiler, tree: Extract<Branch, {0: "each"}>, reader: Reader) => Fold} */
function each(compiler, [, name, items, body], reader) {
  const summarise = fold(compiler.inside(name), body, reader);
  const names = [
    ...new Set([...reader.names, ...compiler.facts.names(body).filter((read) => read !== name)]),
  ];
  const rolls = reader.rolls || compiler.facts.of(body).rolls;
  /** @type {Wrap} */
  const wrap = (scope, solver, tally) =>
    new Each(tally, (item) => summarise(solver.naming(scope, name, item), solver, tally));
  return through(compiler, items, { tally: reader.tally, names, rolls }, wrap);
}

/** @type {(compiler: Compiler, tree: Branch, reader: Reader) => Fold | null} */
function within(compiler, tree, reader) {
  const [[items, count], isHighest] = [operands(tree), tree[0] === "highest"];
  const { isSorted, order, canBeDealt, hasSize } = shapeOf(compiler, items);
  if (!compiler.isFixed(count) || !isSorted || !canBeDealt || !(hasSize || isHighest)) return null;
  const [closure, { cost }] = [compiler.planner.closure(count), compiler.facts.of(count)];
  const names = [...new Set([...reader.names, ...compiler.facts.names(count)])];
  return through(compiler, items, { ...reader, names, isRanked: true }, (scope, solver, tally) => {
    const size = Math.max(asInteger(solver.evaluate(closure, cost, scope)), 0);
    return new Within(tally, { order, isHighest, size });
  });
}

/** @type {(compiler: Compiler, tree: Tree) => Fold} */
function dealt(compiler, tree) {
  /** @type {Part[]} */
  const parts = [];
  const holds = holdsOf(compiler, tree, parts);
  return (scope, solver, tally) =>
    solver.branch(solver.together(parts.map((part) => part.figures(scope, solver))), (figures) => {
      const sources = parts.map((part, place) => part.source(figures[place], scope, solver));
      return ofSources(tally, sources, holds);
    });
}

/**
 * Add the sources of a list to `parts`. Gives how many times the list holds a face that they show.
 * @type {(compiler: Compiler, tree: Tree, parts: Part[]) => Holds}
 */
function holdsOf(compiler, tree, parts) {
  const [[first, second], place] = [operands(tree), parts.length];
  if (!Array.isArray(tree) || compiler.isFixed(tree)) {
    /** @type {Part["source"]} */
    const source = (items) => ({ faces: counted(asList(items)), size: asList(items).length, isDeck: true });
    parts.push({ figures: compiler.node(tree), source });
  } else if (tree[0] === "draw") {
    parts.push({ figures: compiler.together([first, second]), source: deck });
  } else if (tree[0] === "pool") {
    const attempt = compiler.inside().node(second);
    /** @type {Part["source"]} */
    const source = (count, scope, solver) => {
      const size = checkTries(count);
      return { faces: size ? attempt(scope, solver) : counted([]), size };
    };
    parts.push({ figures: compiler.node(first), source });
  } else if (tree[0] === "sorted") {
    return holdsOf(compiler, first, parts);
  } else {
    const [left, right] = [holdsOf(compiler, first, parts), holdsOf(compiler, second, parts)];
    const sign = tree[0] === "concat" ? 1 : -1;
    return (counts) => Math.max(0, left(counts) + sign * right(counts));
  }
  return (counts) => counts[place];
}

/** @type {Part["source"]} */
function deck(figures) {
  const [count, items] = [asInteger(asList(figures)[0]), asList(asList(figures)[1])];
  checkDraw(count, items);
  return { faces: counted(items), size: Math.max(count, 0), isDeck: true };
}
