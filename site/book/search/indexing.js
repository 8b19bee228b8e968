// Gives the search what there is to find, a slice at a time so that the reader can type meanwhile.
/** @import { SearchRecord } from "../../shared/data.js" */
/** @import { Finder } from "./finder.js" */
import { kindOf, loadIndex, loadSearchChunks } from "../../shared/data.js";
import { yieldToBrowser } from "../../shared/dom.js";
import { say } from "../../shared/words.js";

/**
 * @typedef {{path: string, anchor: string, title: string, figures: string, text: string, where: string}}
 *   SearchDocument
 */

const SLICE_MS = 6;
const THIS_PACK_BOOST = 1.15;
const SECTION_BOOST = 0.9;

/**
 * @param {Finder<SearchDocument>} finder
 * @param {() => void} onProgress
 */
export async function indexBook(finder, onProgress) {
  const index = await loadIndex();
  const thisPack = document.documentElement.dataset.pack;

  /**
   * @param {SearchRecord} record
   * @param {string} kindName
   */
  function add([path, anchor, title, figures, text, unshown, takesFigures], kindName) {
    const pack = path.split("/")[0];
    const where = path === pack ? kindName : `${kindName} · ${index.packs[pack][0]}`;
    const boost = (pack === thisPack ? THIS_PACK_BOOST : 1) * (anchor ? SECTION_BOOST : 1);
    const found = { path, anchor, title, figures, text, where };
    finder.add(found, [title, `${figures} ${where}`, `${text} ${unshown} ${pack}`], { boost, takesFigures });
  }

  for (const [pack, [name]] of Object.entries(index.packs))
    add([`${pack}/index`, "", name, "", "", "", false], say("contents"));
  for (const [kind, [, plural]] of Object.entries(index.kinds)) {
    if (kind.includes("/"))
      add([`${kind.replace("/kind/", "/")}/index`, "", plural, "", "", "", false], say("list"));
  }
  for (const record of index.pages) add(record, say("book-page"));
  let sliceStart = performance.now();
  for await (const records of loadSearchChunks()) {
    for (const record of records) {
      const kind = kindOf(index, record[0]);
      // A reader who looks for a kind wants its list, which was added above.
      if (kind !== "kind") add(record, index.kinds[kind]?.[0] ?? "");
      if (performance.now() - sliceStart > SLICE_MS) {
        onProgress();
        await yieldToBrowser();
        sliceStart = performance.now();
      }
    }
  }
}
