// Gives a printed GM screen the largest type that fits one sheet.

// What A4 and Letter have in common, in landscape, inside the margins and under the title.
const SHEET_MM = { width: 263, height: 178 };
const SIZES = [11, 10.5, 10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5];
const LAYOUTS = SIZES.flatMap((size) => [3, 4, 2].map((columns) => ({ size, columns })));
const TOO_LONG = { size: 8, columns: 3 };

function fits(trial, { size, columns }) {
  Object.assign(trial.style, { fontSize: `${size}pt`, columns });
  const boxes = [trial, ...trial.querySelectorAll(".scroll")];
  const isTall = trial.offsetHeight > (trial.offsetWidth * SHEET_MM.height) / SHEET_MM.width;
  return !isTall && boxes.every((it) => it.scrollWidth <= it.clientWidth + 1);
}

function fit(panels) {
  const trial = panels.cloneNode(true);
  Object.assign(trial.style, { position: "fixed", visibility: "hidden", width: `${SHEET_MM.width}mm` });
  panels.after(trial);
  const { size, columns } = LAYOUTS.find((it) => fits(trial, it)) ?? TOO_LONG;
  trial.remove();
  panels.style.setProperty("--print-size", `${size}pt`);
  panels.style.setProperty("--print-columns", columns);
}

export function startScreen() {
  const panels = document.querySelector(".layout-screen .panels");
  if (panels) addEventListener("beforeprint", () => fit(panels));
}
