// Gives a printed GM screen the largest type that fits one sheet.
import { find } from "../shared/dom.js";

// What A4 and Letter have in common, in landscape, inside the margins and under the title.
const SHEET_MM = { width: 263, height: 178 };
const SIZES_IN_POINTS = [11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5];
const LAYOUTS = SIZES_IN_POINTS.flatMap((size) => [3, 4, 2].map((columns) => ({ size, columns })));
const LAYOUT_FOR_SEVERAL_SHEETS = { size: 8, columns: 3 };

/**
 * @param {HTMLElement} trial
 * @param {{size: number, columns: number}} layout
 */
function fits(trial, { size, columns }) {
  Object.assign(trial.style, { fontSize: `${size}pt`, columns });
  const boxes = [trial, ...trial.querySelectorAll(".scroll")];
  const isTooTall = trial.offsetHeight > (trial.offsetWidth * SHEET_MM.height) / SHEET_MM.width;
  return !isTooTall && boxes.every((box) => box.scrollWidth <= box.clientWidth + 1);
}

/**
 * Layouts are tried on an unseen copy that is as wide as the paper.
 * @param {HTMLElement} panels
 */
function fit(panels) {
  const trial = document.importNode(panels, true);
  Object.assign(trial.style, { position: "fixed", visibility: "hidden", width: `${SHEET_MM.width}mm` });
  panels.after(trial);
  const { size, columns } = LAYOUTS.find((layout) => fits(trial, layout)) ?? LAYOUT_FOR_SEVERAL_SHEETS;
  trial.remove();
  panels.style.setProperty("--print-size", `${size}pt`);
  panels.style.setProperty("--print-columns", String(columns));
}

export function startScreen() {
  const panels = find(".layout-screen .panels");
  if (panels) addEventListener("beforeprint", () => fit(panels));
}
