// Makes each call with the JavaScript library: {registry, cases} in, a list of answers out.
import { readFileSync } from "node:fs";
import * as sortilege from "./sortilege.mjs";

const { registry: json, cases } = JSON.parse(readFileSync(0, "utf8"));
const registry = sortilege.load(json);

function answer({ call: [method, first, { inputs, ...options } = {}], alone }) {
  if (alone) return (method === "roll" ? sortilege.roll : sortilege.odds)(first, options);
  if (method === "packs") return registry.packs;
  if (method === "search") return registry.search(first, options).map((entry) => entry.name);
  return method === "render" ? registry.render(first, options) : registry[method](first, inputs, options);
}

const answers = cases.map((asked) => {
  try {
    return answer(asked);
  } catch (error) {
    if (!(error instanceof sortilege.Error)) throw error;
    const { name: type, code, message, nearest, matches, missing, limit, step } = error;
    return { error: { type, code, message, nearest, matches, missing, limit, step } };
  }
});
console.log(JSON.stringify(answers));
