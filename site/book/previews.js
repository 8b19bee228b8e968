// Shows what a link leads to, under the pointer or the keyboard's focus.
import { entryAt, loadSummaries } from "../shared/data.js";
import { make } from "../shared/dom.js";

const SHOW_MS = 300;
const HIDE_MS = 200;
const MARGIN = 8;

function place(box, link) {
  const [around] = link.getClientRects();
  const { clientWidth, clientHeight } = document.documentElement;
  const [below, over] = [clientHeight - around.bottom, around.top];
  const goesBelow = below >= Math.min(box.offsetHeight + 2 * MARGIN, over);
  box.style.maxHeight = `min(24rem, ${(goesBelow ? below : over) - 2 * MARGIN}px)`;
  box.style.top = `${goesBelow ? around.bottom + 4 : around.top - box.offsetHeight - 4}px`;
  // In a table, the names under this one stay in sight.
  const left = link.closest("th")?.getBoundingClientRect().right ?? around.left;
  box.style.left = `${Math.max(MARGIN, Math.min(left, clientWidth - box.offsetWidth - MARGIN))}px`;
}

export function startPreviews() {
  let [timer, wanted, box] = [0, null, null];

  function hide() {
    clearTimeout(timer);
    box?.remove();
    document.querySelector("[aria-describedby='book.preview']")?.removeAttribute("aria-describedby");
    wanted = box = null;
  }

  async function show(link, id) {
    const summary = (await loadSummaries([id]).catch(() => null))?.get(id);
    if (wanted !== link || !summary?.html || !link.getClientRects().length) return;
    const body = make("div");
    // The build escaped everything that an author wrote in it.
    body.innerHTML = summary.html;
    const title = make("p", { class: "embed-title" }, summary.name);
    box = make("div", { class: "preview", role: "tooltip", id: "book.preview" }, title, body);
    document.body.append(box);
    link.setAttribute("aria-describedby", box.id);
    place(box, link);
  }

  function consider(target) {
    if (box?.contains(target) || (box && wanted?.contains(target))) return clearTimeout(timer);
    const link = target.closest?.("main a[href]");
    const id = link && !link.closest("nav") && entryAt(link.href);
    if (id && link === wanted) return;
    if (id && id !== document.documentElement.dataset.entry) {
      hide();
      wanted = link;
      timer = setTimeout(() => show(link, id), SHOW_MS);
    } else if (box) {
      clearTimeout(timer);
      timer = setTimeout(hide, HIDE_MS);
    } else {
      hide();
    }
  }

  document.addEventListener("pointerover", (event) => event.pointerType !== "touch" && consider(event.target));
  document.addEventListener("focusin", ({ target }) => target.matches?.(":focus-visible") && consider(target));
  document.addEventListener("keydown", (event) => event.key === "Escape" && hide());
  addEventListener("scroll", () => box && hide(), { passive: true });
  addEventListener("pagehide", hide);
}
