// Added to each page by `sortilege serve`: reloads it after a build, and shows the diagnostics over it.
(() => {
  const build = document.currentScript.dataset.build;
  const element = (name, properties = {}) => Object.assign(document.createElement(name), properties);
  // A shadow root keeps the book's styles and these apart.
  const host = element("sortilege-diagnostics");
  const root = host.attachShadow({ mode: "open" });
  const status = element("div", { role: "status" });
  root.append(element("link", { rel: "stylesheet", href: "/.sortilege/live.css" }), status);
  document.body.append(host);
  let events = null;
  let latest = null;

  function show(news) {
    latest = news;
    if (news.build !== build) {
      events.close();
      location.reload();
      return;
    }
    host.lang = news.lang;
    const panel = element("details", { open: news.failed, className: news.failed ? "errors" : "warnings" });
    panel.append(
      element("summary", { textContent: news.title }),
      ...news.diagnostics.map((text) => element("pre", { textContent: text, tabIndex: 0 })),
    );
    status.replaceChildren(...(news.diagnostics.length ? [panel] : []));
  }

  // A browser allows six connections to a server, so a hidden tab gives up its own.
  function listen() {
    events?.close();
    if (document.hidden) return;
    events = new EventSource("/.sortilege/events");
    events.onmessage = (event) => show(JSON.parse(event.data));
    events.onerror = () => {
      // Leaving the page is an error too, and closes the source for good.
      if (latest && events.readyState === EventSource.CONNECTING) {
        status.replaceChildren(element("p", { textContent: latest.stopped }));
      }
    };
  }

  document.addEventListener("visibilitychange", listen);
  listen();
})();
