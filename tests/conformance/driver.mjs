// Answers questions with the JavaScript runtime: {registry, questions} in, a list of answers out.
import { readFileSync } from "node:fs";
import { load } from "./sortilege.mjs";

const { registry, questions } = JSON.parse(readFileSync(0, "utf8"));
const loaded = load(registry);
const answers = questions.map(({ ask, rule, inputs, ...options }) => {
  try {
    return ask === "get" || ask === "describe"
      ? loaded[ask](rule, options)
      : loaded[ask](rule, inputs, options);
  } catch (error) {
    return { error: { type: error.name, code: error.code, message: error.message } };
  }
});
console.log(JSON.stringify(answers));
