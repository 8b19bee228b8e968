// Fitting text to cards: shrink it as far as is readable, then carry the rest over to another card.

/**
 * `body` has a fixed size, and `text` grows inside it.
 * @typedef {{element: HTMLElement, body: HTMLElement, text: HTMLElement}} Card
 */
/**
 * A place in a text, as a `Range` takes it.
 * @typedef {{node: Node, offset: number}} Cut
 */

const SMALLEST_SIZE = 6.5;
const SIZES_IN_POINTS = [9, 8.5, 8, 7.5, 7, SMALLEST_SIZE];
// A cut inside one of these would lose its meaning, so it is tried only when nothing else fits.
const UNBROKEN = "tr, [data-formula], dt, h1, h2, h3, h4, h5, h6";

/** @param {Card} card */
function overflows({ body, text }) {
  const isTooTall = text.getBoundingClientRect().height > body.getBoundingClientRect().height;
  return isTooTall || text.scrollWidth > body.clientWidth + 1;
}

/**
 * @param {Node} node
 * @returns {Cut}
 */
function cutBefore(node) {
  const range = document.createRange();
  range.setStartBefore(node);
  return { node: range.startContainer, offset: range.startOffset };
}

/**
 * Where a text may be cut, in order: between words, or `anywhere`.
 * @param {Node} node
 * @param {boolean} anywhere
 * @returns {Cut[]}
 */
function cutsIn(node, anywhere) {
  if (node instanceof Text) {
    return [...node.data.matchAll(anywhere ? /\S/gu : /[^ \t\n]+/g)].map((word) => ({
      node,
      offset: word.index,
    }));
  }
  if (node instanceof Element && node.matches(anywhere ? "img" : `img, ${UNBROKEN}`))
    return [cutBefore(node)];
  return [...node.childNodes].flatMap((child) => cutsIn(child, anywhere));
}

/**
 * Whether only spaces come before the cut in its node.
 * @param {Cut} cut
 */
function isAtStart({ node, offset }) {
  if (node instanceof Text) return !node.data.slice(0, offset).trim();
  return [...node.childNodes].slice(0, offset).every((child) => child instanceof Text && !child.data.trim());
}

/**
 * A copy of one side of the cut.
 * @param {HTMLElement} whole
 * @param {Cut} cut
 * @param {"before" | "after"} side
 */
function partOf(whole, cut, side) {
  let place = cut;
  // A cut at the very start of an element moves before it, so that no empty shell stays behind.
  while (place.node !== whole && isAtStart(place)) place = cutBefore(place.node);
  const range = document.createRange();
  range.selectNodeContents(whole);
  if (side === "before") range.setEnd(place.node, place.offset);
  else range.setStart(place.node, place.offset);
  return range.cloneContents();
}

/**
 * A numbered list that is cut must go on from the item where it stopped.
 * @param {HTMLElement} whole
 */
function fixNumbering(whole) {
  for (const list of whole.querySelectorAll("ol")) {
    for (const [position, item] of [...list.children].entries()) {
      // What was carried over from an earlier card has its numbers already.
      if (!item.hasAttribute("value")) item.setAttribute("value", String(list.start + position));
    }
  }
}

/**
 * The last cut that leaves the card no more than it holds.
 * @param {Card} card
 * @param {HTMLElement} whole
 * @param {Cut[]} cuts
 * @returns {Cut | undefined}
 */
function lastFitting(card, whole, cuts) {
  let low = -1;
  let high = cuts.length - 1;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    card.text.replaceChildren(partOf(whole, cuts[middle], "before"));
    if (overflows(card)) high = middle - 1;
    else low = middle;
  }
  return cuts[low];
}

/**
 * Leaves on the card as much as fits, and gives the rest. Null if the text cannot be cut.
 * @param {Card} card
 */
function carryOver(card) {
  const whole = document.importNode(card.text, true);
  fixNumbering(whole);
  // The first cut is left out: it would carry everything over, for ever.
  let cut = lastFitting(card, whole, cutsIn(whole, false).slice(1));
  if (!cut) {
    const cuts = cutsIn(whole, true).slice(1);
    cut = lastFitting(card, whole, cuts) ?? cuts.at(0);
  }
  card.text.replaceChildren(...(cut ? [partOf(whole, cut, "before")] : whole.childNodes));
  return cut ? partOf(whole, cut, "after") : null;
}

/**
 * @param {Card} card
 * @param {number} size
 */
function setSize(card, size) {
  card.element.style.setProperty("--card-size", `${size}pt`);
}

/**
 * @param {Node} content
 * @param {(content: Node) => Card} addCard It must put the card in the page, where it can be
 *   measured.
 */
export function fitToCards(content, addCard) {
  let card = addCard(content);
  for (const size of SIZES_IN_POINTS) {
    setSize(card, size);
    if (!overflows(card)) return;
  }
  while (overflows(card)) {
    const rest = carryOver(card);
    if (!rest) return;
    card = addCard(rest);
    setSize(card, SMALLEST_SIZE);
  }
}
