// Plays one turn with site/play/state alone, on the registry that is named on the command line.
import { readFileSync } from "node:fs";
import { Counter } from "../../../site/play/state/counter.js";
import { PlayState } from "../../../site/play/state/play-state.js";
import { ask } from "../../../site/play/state/questions.js";

const registry = JSON.parse(readFileSync(process.argv[2], "utf8"));
const all = Object.values(registry.entries);
const core = all.filter(({ kind }) => !kind.includes("/"));
const book = {
  key: "",
  lang: "en",
  count: async (loaded, jobs) => new Counter(loaded, "en").count(jobs),
  alphabetically: new Intl.Collator("en").compare,
  loadCore: async () => ({
    ...registry,
    entries: Object.fromEntries(core.map((entry) => [entry.id, entry])),
  }),
  // A real book gives whole chunks, which would hide an entry that is needed but never asked for.
  loadEntries: async (ids) => all.filter(({ id }) => ids.includes(id)),
  loadKind: async (kindId) => all.filter(({ kind }) => kind === kindId),
  loadNames: async (kindId) => (await book.loadKind(kindId)).map(({ id, name }) => ({ id, name: name.en })),
};
const texts = new Map();
const storage = {
  read: (key) => texts.get(key) ?? null,
  write: (key, text) => texts.set(key, text),
  keys: () => [...texts.keys()],
  readInTab: () => null,
  writeInTab() {},
  onOutsideChange() {},
};

const state = new PlayState(book, storage);
const game = await state.openGame();
state.choose(game, (await state.create(game, "Ada", game.findSheet("lantern/sheet/novice"))).id);
const player = await state.chosenPlayer();
const rite = "lantern/rite/flare";
await game.entries.load([rite]);
const { chances } = await ask(player, player.questionsAbout("lantern/kind/rite").chance, [rite]);

const oilNow = async () => (await state.chosenPlayer()).character.values.oil.value;
const oil = [await oilNow()];
const { undo } = await state.take(player, (scene, name) =>
  scene.act(name, "perform", { rite }, { dice: [9] }),
);
oil.push(await oilNow());
undo();
oil.push(await oilNow());
console.log(JSON.stringify({ chance: chances.get(rite), oil }));
