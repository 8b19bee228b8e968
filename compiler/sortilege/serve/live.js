// Added to each page by `sortilege serve`: reloads it after a build, and shows the diagnostics over it.

/**
 * What the server says after each build. `stopped` is the message to show if the server goes away.
 * @typedef {{
 *   build: string, lang: string, failed: boolean, title: string, diagnostics: string[], stopped: string,
 * }} BuildReport
 */

(() => {
  const build = document.currentScript?.dataset.build;
  /** @type {(name: string, properties?: object) => HTMLElement} */
  const element = (name, properties = {}) => Object.assign(document.createElement(name), properties);
  // A shadow root keeps the book's styles and these apart.
  const host = element("sortilege-diagnostics");
  const root = host.attachShadow({ mode: "open" });
  const status = element("div", { role: "status" });
  root.append(element("link", { rel: "stylesheet", href: "/.sortilege/live.css" }), status);
  document.body.append(host);
  /** @type {EventSource | null} */
  let events = null;
  /** @type {BuildReport | null} */
  let latest = null;

  /** @param {BuildReport} report */
  function show(report) {
    latest = report;
    if (report.build !== build) {
      events?.close();
      location.reload();
      return;
    }
    host.lang = report.lang;
    const panel = element("details", {
      open: report.failed,
      className: report.failed ? "errors" : "warnings",
    });
    panel.append(
      element("summary", { textContent: report.title }),
      ...report.diagnostics.map((text) => element("pre", { textContent: text, tabIndex: 0 })),
    );
    status.replaceChildren(...(report.diagnostics.length ? [panel] : []));
  }

  // A browser allows six connections to a server, so a hidden tab gives up its own.
  function listen() {
    events?.close();
    if (document.hidden) return;
    events = new EventSource("/.sortilege/events");
    events.onmessage = (event) => show(JSON.parse(event.data));
    events.onerror = () => {
      // Leaving the page is an error too, and closes the source for good.
      if (latest && events?.readyState === EventSource.CONNECTING) {
        status.replaceChildren(element("p", { textContent: latest.stopped }));
      }
    };
  }

  document.addEventListener("visibilitychange", listen);
  listen();
})();
