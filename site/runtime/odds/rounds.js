// `repeat`: a distribution over the repeated rule's inputs, moved on one round at a time.
import { Refused } from "../errors.js";
import { remembered } from "../objects.js";
import { checkRepeats, withTimes } from "../repeat.js";
import { asList, asRecord, Record } from "../values.js";
import { bitLength, COSTS, productCost } from "./costs.js";
import { NO_PARTS, project, reads, united, WHOLE, wholeParts } from "./demand.js";
import { after, zipped } from "./nodes.js";
import { certain, checkBits, Numbering, refusalError, Weights } from "./weights.js";

/**
 * @import { Rule } from "../rule.js"
 * @import { Branch } from "../types.js"
 * @import { Scope, Value } from "../values.js"
 * @import { Demand, Wanted } from "./demand.js"
 * @import { Compiler } from "./formulas.js"
 * @import { State } from "./layout.js"
 * @import { Node } from "./nodes.js"
 * @import { Solver } from "./solver.js"
 */

/**
 * `last` is the name by which `until` and `next` read the round that has just ended. `demand` is what is
 * wanted of the result, and `wanted` is what is then wanted of each round.
 * @typedef {{rule: Rule, last: string, until: Node, next: Node, demand: Demand, wanted: Wanted}} Repeat
 */

/** @type {(compiler: Compiler, tree: Extract<Branch, {0: "repeat"}>, demand: Demand) => Node} */
export function repeat(compiler, [, ruleId, given, atMost, last, next, until], demand) {
  const [rule, inside] = [compiler.planner.evaluator.rule(ruleId), compiler.inside(last)];
  const needs = reads(until, WHOLE, reads(next, WHOLE, new Map()));
  const read = needs.has(last) ? needs.get(last) : NO_PARTS;
  const shown = demand?.filter(([name]) => rule.outputs.includes(name)) ?? wholeParts(rule.outputs);
  const wanted = united(shown, read ?? wholeParts([...Object.keys(rule.inputs), ...rule.outputs]));
  const plan = { rule, last, until: inside.node(until), next: inside.node(next), demand, wanted };
  return after(compiler.together([...Object.values(given), atMost]), (figures, scope, solver) => {
    const values = asList(figures);
    const rounds = new Rounds(plan, zipped(Object.keys(given), values), scope, solver);
    return rounds.play(checkRepeats(values[values.length - 1]));
  });
}

/** @type {(work: (number: number) => Weights<number>) => (number: number) => Weights<number>} */
function cached(work) {
  /** @type {Map<number, Weights<number>>} */
  const known = new Map();
  return (number) => remembered(known, number, () => work(number));
}

/**
 * A round goes from a start, which is the inputs that changed, to an end, which is what is read of it. Both
 * are numbered, and what follows from each is worked out once.
 */
class Rounds {
  /**
   * @param {Repeat} plan
   * @param {Scope} given
   * @param {Scope} scope
   * @param {Solver} solver
   */
  constructor(plan, given, scope, solver) {
    this.plan = plan;
    this.given = given;
    this.scope = scope;
    this.solver = solver;
    /** @type {Numbering} */
    this.starts = new Numbering();
    /** @type {Numbering<State>} */
    this.ends = new Numbering();
  }

  /** @type {(atMost: number) => Weights} */
  play(atMost) {
    const [{ solver }, { rule, demand }] = [this, this.plan];
    const showsTimes = !rule.outputs.includes("times") && (demand === WHOLE || new Map(demand).has("times"));
    const [run, goOn] = [cached((start) => this.run(start)), cached((end) => this.goOn(end))];
    let going = certain(this.starts.of(new Record()));
    /**
     * The weight of each end that was the last, with the number of its round if that is wanted.
     * @type {Weights<[end: number, times: number]>}
     */
    const finished = new Weights();
    for (let times = 1; times <= atMost && going.size; times++) {
      let following;
      try {
        following = solver.mix(solver.mix(going, run), times < atMost ? goOn : (end) => this.stop(end));
      } catch (error) {
        throw error instanceof Refused ? refusalError(error, !finished.size) : error;
      }
      const total = following.total();
      checkBits(bitLength(total));
      const scale = total / going.total();
      const each = COSTS.pair + productCost(going.bits(), bitLength(scale));
      solver.spend(COSTS.start + (finished.size + following.size) * each);
      for (const pair of finished) pair[1] *= scale;
      going = new Weights();
      for (const [number, weight] of following) {
        if (number >= 0) going.add(number, weight);
        else finished.add([~number, showsTimes ? times : 0], weight);
      }
    }
    return solver.map(finished, (key) => this.result(...key), COSTS.bulk * (1 + rule.outputs.length));
  }

  /** @type {(start: number) => Weights<number>} */
  run(start) {
    const { rule, wanted } = this.plan;
    const inputs = rule.bind(new Record([...this.given, ...asRecord(this.starts.found[start])]));
    const states = this.solver.start(rule, inputs).joint(wanted);
    this.solver.spend(states.size * COSTS.pair);
    return new Weights(Array.from(states, ([state, weight]) => [this.ends.of(state), weight]));
  }

  /** @type {(end: number) => Record} */
  read(end) {
    return this.solver.stepsOf(this.plan.rule, this.plan.wanted, this.ends.found[end]);
  }

  /**
   * The next starts by their numbers and, as a negative number, this end if it is the last.
   * @type {(end: number) => Weights<number>}
   */
  goOn(end) {
    const { plan, solver } = this;
    const scope = solver.naming(this.scope, plan.last, this.read(end));
    return solver.branch(plan.until(scope, solver), (isOver) =>
      isOver ? certain(~end) : solver.map(plan.next(scope, solver), (inputs) => this.starts.of(inputs)),
    );
  }

  /**
   * After the last round, `until` is still read, and may fail.
   * @type {(end: number) => Weights<number>}
   */
  stop(end) {
    this.plan.until(this.solver.naming(this.scope, this.plan.last, this.read(end)), this.solver);
    return certain(~end);
  }

  /** @type {(end: number, times: number) => Value} */
  result(end, times) {
    const steps = this.read(end);
    const outputs = new Record(this.plan.rule.outputs.map((name) => [name, steps.part(name)]));
    return project(withTimes(outputs, times), this.plan.demand);
  }
}
