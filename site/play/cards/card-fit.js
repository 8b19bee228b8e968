// Fitting text to cards: shrink to a floor, then carry the rest over to another card.

const SIZES_IN_POINTS = [9, 8.5, 8, 7.5, 7, 6.5];
// A cut inside one of these would lose its meaning, so it is tried only when nothing else fits.
const UNBROKEN = "tr, [data-formula], dt, h1, h2, h3, h4, h5, h6";

function overflows(card) {
  const body = card.querySelector(".card-body");
  const text = body.firstElementChild;
  return text.getBoundingClientRect().height > body.getBoundingClientRect().height || text.scrollWidth > body.clientWidth + 1;
}

/** Where the text may be cut, in order, each as [node, offset]. */
function cuts(text, anywhere) {
  const found = [];
  const visit = (node) => {
    if (node.nodeType === Node.TEXT_NODE) {
      for (const word of node.data.matchAll(anywhere ? /\S/gu : /[^ \t\n]+/g)) found.push([node, word.index]);
    } else if (node.matches?.(anywhere ? "img" : `img, ${UNBROKEN}`)) {
      found.push([node.parentNode, [...node.parentNode.childNodes].indexOf(node)]);
    } else node.childNodes.forEach(visit);
  };
  visit(text);
  // A cut before the first word would carry everything over, for ever.
  return found.slice(1);
}

/** A cut at the very start of an element goes before it, so that no empty shell stays behind. */
function hoisted(text, [node, offset]) {
  const startsAt = (it, at) =>
    it.nodeType === Node.TEXT_NODE
      ? !it.data.slice(0, at).trim()
      : [...it.childNodes].slice(0, at).every((child) => child.nodeType === Node.TEXT_NODE && !child.data.trim());
  while (node !== text && startsAt(node, offset)) {
    [node, offset] = [node.parentNode, [...node.parentNode.childNodes].indexOf(node)];
  }
  return [node, offset];
}

function part(whole, cut, side) {
  const range = document.createRange();
  range.selectNodeContents(whole);
  range[side === "before" ? "setEnd" : "setStart"](...hoisted(whole, cut));
  return range.cloneContents();
}

/** A numbered list that was cut goes on from the item where it stopped. */
function keepNumbering(whole) {
  for (const list of whole.querySelectorAll("ol")) {
    // What was carried over from an earlier card has its numbers already.
    [...list.children].forEach((item, index) => item.hasAttribute("value") || item.setAttribute("value", list.start + index));
  }
}

/** Leave on the card as much as fits, and give the rest. */
function carryOver(card) {
  const text = card.querySelector(".card-text");
  const whole = text.cloneNode(true);
  keepNumbering(whole);
  for (const anywhere of [false, true]) {
    const places = cuts(whole, anywhere);
    let [low, high] = [-1, places.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      text.replaceChildren(part(whole, places[middle], "before"));
      if (overflows(card)) high = middle - 1;
      else low = middle;
    }
    if (low < 0 && !(anywhere && places.length)) continue;
    const cut = places[Math.max(low, 0)];
    text.replaceChildren(part(whole, cut, "before"));
    return part(whole, cut, "after");
  }
  text.replaceChildren(...whole.childNodes);
  return null;
}

/** The cards that hold `content`. `newCard(content)` gives one that is in the page, where it can be measured. */
export function fitToCards(content, newCard) {
  const cards = [newCard(content)];
  const setSize = (card, size) => card.style.setProperty("--card-size", `${size}pt`);
  for (const size of SIZES_IN_POINTS) {
    setSize(cards[0], size);
    if (!overflows(cards[0])) return cards;
  }
  while (overflows(cards.at(-1))) {
    const rest = carryOver(cards.at(-1));
    if (!rest) break;
    cards.push(newCard(rest));
    setSize(cards.at(-1), SIZES_IN_POINTS.at(-1));
  }
  return cards;
}
