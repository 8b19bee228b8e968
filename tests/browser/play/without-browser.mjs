// Plays one turn with site/play/state alone, on the registry that is named on the command line.
import { readFileSync } from "node:fs";
import { PlayState } from "../../../site/play/state/play-state.js";
import { asker } from "../../../site/play/state/questions.js";

const registry = JSON.parse(readFileSync(process.argv[2], "utf8"));
const all = Object.values(registry.entries);
const core = all.filter(({ kind }) => !kind.includes("/"));
const book = {
  lang: "en",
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
  onOutsideChange() {},
};

const state = new PlayState(book, storage);
const game = await state.openGame();
await state.create(game, "Ada", game.findSheet("lantern/sheet/novice"));
const player = await state.chosenPlayer();
const rite = "lantern/rite/flare";
await game.entries.load([rite]);
const { chance } = asker(player, player.questionsAbout("lantern/kind/rite").chance)(rite);

const rule = game.entries.rule("lantern/rule/perform");
const inputs = { rite, power: 3, oil: player.values.oil };
const undo = state.apply(player, player.changesFrom(rule, inputs, game.roll(rule, inputs, [9]).outputs));
const oil = [player.values.oil, (await state.chosenPlayer()).values.oil];
undo();
oil.push((await state.chosenPlayer()).values.oil);
console.log(JSON.stringify({ chance, oil }));
