// The reader's place in an entry. Each language has its own anchors, so a section is carried over by its rank.
import { pageEntry } from "../shared/addresses.js";
import { find, findAll } from "../shared/dom.js";

const RANKED_SECTION = /^#section\.(\d+)\.of\.(\d+)$/;

const headings = () => (pageEntry ? findAll("main :is(h2, h3, h4, h5, h6)[id]") : []);

/** The fragment that leads to the reader's place, on this page in another language. */
export function placeInTranslation() {
  const all = headings();
  if (!all.length) return location.hash;
  const target = find(":target");
  const top = target?.getBoundingClientRect().top ?? -1;
  // The last sections cannot scroll to the top, so a target that is in view says more than the scroll does.
  const current =
    target && top >= 0 && top < innerHeight
      ? target
      : all.filter((heading) => scrollY > 0 && heading.getBoundingClientRect().top < innerHeight / 3).at(-1);
  if (!current) return "";
  return all.includes(current) ? `#section.${all.indexOf(current) + 1}.of.${all.length}` : location.hash;
}

/** A translation that is cut into other sections opens at its top. */
export function goToRankedSection() {
  const [, rank, count] = RANKED_SECTION.exec(location.hash) ?? [];
  const all = headings();
  const heading = Number(count) === all.length && all[Number(rank) - 1];
  if (heading) location.replace(`#${heading.id}`);
}
