// The entries to print are in the address of the cards page: `#pack/kind/id,id,other/kind/id`.
// An id in the same pack and kind as the one before it is cut to its last part.
import { pageUrl } from "../../shared/addresses.js";
import { folderOf } from "../state/entries.js";

/** @param {string[]} ids */
export function cardsUrl(ids) {
  const short = ids.map((id, position) =>
    position > 0 && folderOf(id) === folderOf(ids[position - 1]) ? id.slice(folderOf(id).length) : id,
  );
  return `${pageUrl("cards")}#${short.join(",")}`;
}

export function selectedIds() {
  const written = location.hash.slice(1);
  if (!written.includes("/")) return [];
  const ids = [];
  let folder = "";
  for (const id of written.split(",").filter(Boolean)) {
    folder = folderOf(id) || folder;
    ids.push(folderOf(id) ? id : folder + id);
  }
  return ids;
}
