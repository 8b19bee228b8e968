// The frame of every page: theme, language, menu and printing.

const THEME = "sortilege.theme.1";
const LANGUAGE = "sortilege.language.1";
const page = document.documentElement;

// A browser may refuse storage, and the book then only forgets.
function stored(key, value) {
  try {
    return value === undefined ? localStorage.getItem(key) : localStorage.setItem(key, value);
  } catch {
    return null;
  }
}

function startTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)");
  const isDark = () => (page.dataset.theme ? page.dataset.theme === "dark" : system.matches);
  document.querySelector("[data-theme-switch]").addEventListener("click", () => {
    const dark = !isDark();
    // Coming back to the system's theme means following it again.
    page.dataset.theme = dark === system.matches ? "" : dark ? "dark" : "light";
    stored(THEME, page.dataset.theme);
  });
}

function startLanguages() {
  const links = [...document.querySelectorAll(".languages a")];
  for (const link of links) {
    const keepPlace = () => Object.assign(link, { search: location.search, hash: location.hash });
    for (const event of ["pointerdown", "focus", "click"]) link.addEventListener(event, keepPlace);
    link.addEventListener("click", () => stored(LANGUAGE, link.hreflang));
  }
  if (page.dataset.root !== "./") return;
  // The front page opens in the reader's language.
  const known = [page.lang, ...links.map((link) => link.hreflang)];
  const liked = [stored(LANGUAGE), ...navigator.languages.flatMap((code) => [code, code.split("-")[0]])];
  const best = liked.find((code) => known.includes(code));
  const link = links.find((it) => it.hreflang === best);
  if (link) location.replace(link.href);
}

function startMenu() {
  const menu = document.querySelector(".menu");
  const section = [...document.querySelectorAll(".trail a")].at(-1);
  for (const link of menu.querySelectorAll("a")) {
    if (link.pathname === location.pathname && !link.hash) link.setAttribute("aria-current", "page");
    else if (page.dataset.entry && link.href === section?.href) link.setAttribute("aria-current", "true");
  }
  menu.addEventListener("click", (event) => event.target.closest("a") && menu.togglePopover?.(false));
}

export function startPage() {
  startTheme();
  startLanguages();
  startMenu();
  for (const button of document.querySelectorAll("[data-print]")) button.addEventListener("click", () => print());
}
