// Plays scenes with the JavaScript runtime: {registry, scenes} in, the answer to each call out.
import { readFileSync } from "node:fs";
import { load } from "./sortilege.mjs";

const { registry, scenes } = JSON.parse(readFileSync(0, "utf8"));
const loaded = load(registry);

function play(calls) {
  let scene = loaded.scene();
  return calls.map(([method, given, options]) => {
    try {
      if (method === "act") given[0] ??= scene.turn;
      if (method === "open") scene = loaded.scene(given[0] ?? JSON.stringify(scene), options);
      else if (method !== "look") return scene[method](...given, options) ?? null;
      const { names, turn, round, time, log } = scene;
      const each = (read) => Object.fromEntries(names.map((name) => [name, scene[read](name)]));
      const seen = { values: each("get"), characters: each("character"), actions: each("actions") };
      return { names, turn, round, seconds: time.seconds, last: log.at(-1) ?? null, ...seen };
    } catch (error) {
      if (!error.code) throw error;
      return { error: { type: error.name, code: error.code, message: error.message } };
    }
  });
}

console.log(JSON.stringify(scenes.map(play)));
