// Fetches the wasm and the owner's XML side by side, loads bundles on demand, and shows a helpful
// page when the wasm cannot run. Everything else is in Rust; src/web/platform calls `window.hoaHari`.
// The files of this folder are joined into boot.js, in name order.
/* global LANGUAGES */

(() => {
  const folder = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  const RESTAURANT = "xml/restaurant.xml";
  /** Caching waits, so that it does not slow the page that it is for. */
  const OFFLINE_DELAY_MS = 1000;
  /** After this long, a page goes on in English. */
  const CATALOGUE_TIMEOUT_MS = 30_000;

  /** In the studio's preview, the frame holds the owner's draft. */
  const draft = (/** @type {string} */ name) => self.frameElement?.getAttribute(`data-${name}`);
  /** @type {Map<string, Promise<Response>>} */
  const earlyFetches = new Map();
  for (const name of ["restaurant", "menu"]) {
    const path = `xml/${name}.xml`;
    const text = draft(name);
    earlyFetches.set(path, text ? Promise.resolve(new Response(text)) : fetch(path, { cache: "no-cache" }));
  }
  // Rust reports a failure when it takes the request over.
  earlyFetches.forEach((request) => request.catch(() => {}));

  /** UTF-8, or what a byte-order mark says. @param {Blob} file @returns {Promise<string>} */
  const textOf = (file) =>
    new Promise((resolve) => {
      const reader = Object.assign(new FileReader(), { onloadend: () => resolve(String(reader.result)) });
      reader.readAsText(file);
    });

  /** @type {Promise<Document | undefined>} */
  const restaurant = Promise.resolve(earlyFetches.get(RESTAURANT))
    .then(async (response) => response && textOf(await response.clone().blob()))
    .then((text) => (text ? new DOMParser().parseFromString(text, "application/xml") : undefined))
    .catch(() => undefined);

  /** @param {string} name An element of restaurant.xml. */
  const ownersWords = async (name) => (await restaurant)?.querySelector(`restaurant > ${name}`)?.textContent?.trim();

  /** @param {string} name */
  const loadStyles = (name) =>
    new Promise((onload, onerror) => {
      const href = new URL(`${name}.css`, folder).href;
      document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
    });

  /**
   * Has the service worker cache a bundle or a catalogue. Plain http and blocked storage allow none.
   * @param {string} name
   */
  async function keepOffline(name) {
    try {
      const { installing, waiting, active } = await navigator.serviceWorker.register("service-worker.js");
      (installing ?? waiting ?? active)?.postMessage(name);
    } catch {
      // The site works as before, online.
    }
  }

  // Sites on one origin keep their data apart by path. neighbours.js explains these.
  const CHOICE = "hoa-hari/names@";
  const PLAIN = '{"version":1,"data":"plain"}';
  const OWN = '{"version":1,"data":"own"}';
  const TOKEN = "hoa-hari/host-session";
  /** @param {string} url */
  const pathOf = (url) => new URL(".", url).pathname.replace(/\/+/g, "/");
  const path = pathOf(location.href);
  /** @type {string | null} */
  let choice;

  async function chooseNames() {
    try {
      choice = localStorage.getItem(CHOICE + path);
      if (choice) return;
      const cached = await self.caches?.keys().catch(() => []);
      if (!cached?.length && !localStorage.length) return localStorage.setItem(CHOICE + path, PLAIN);
    } catch {
      // With storage blocked, no choice can be kept.
      return;
    }
    const { settle } = await import(new URL("neighbours.js", folder).href);
    choice = await settle({ path, pathOf, CHOICE, PLAIN, OWN, TOKEN });
  }
  const namesChosen = chooseNames();

  /** @param {string} name */
  async function loadModule(name) {
    const [module, wasm] = await Promise.all([
      import(new URL(`${name}.js`, folder).href),
      fetch(new URL(`${name}_bg.wasm`, folder)),
      namesChosen,
    ]);
    await module.default({ module_or_path: wasm });
    setTimeout(keepOffline, OFFLINE_DELAY_MS, name);
    return module;
  }

  /** @type {Map<string, Promise<string[][]>>} */
  const catalogues = new Map();

  /** @param {string} name @returns {Promise<string[][]>} */
  async function fetchCatalogue(name) {
    // A browser that is too old has no such timeout, and should still be told so in its own language.
    const response = await fetch(new URL(name, folder), { signal: AbortSignal.timeout?.(CATALOGUE_TIMEOUT_MS) });
    const rows = await response.json();
    started.then(() => setTimeout(keepOffline, OFFLINE_DELAY_MS, name));
    return rows;
  }

  /** One bundle's messages in one language. @param {string} bundle @param {string} code */
  function loadCatalogue(bundle, code) {
    const name = `${bundle}.${code}.json`;
    const rows = catalogues.get(name) ?? fetchCatalogue(name);
    catalogues.set(name, rows);
    rows.catch(() => catalogues.delete(name));
    return rows;
  }

  /** @type {Map<string, Promise<unknown>>} */
  const bundles = new Map();

  /** @param {string} name */
  function loadBundle(name) {
    const bundle = bundles.get(name) ?? Promise.all([loadModule(name), loadStyles(name)]).then(([module]) => module);
    bundles.set(name, bundle);
    bundle.catch(() => bundles.delete(name));
    return bundle;
  }

  /** @param {"panic" | "missing" | "no-wasm" | "old"} reason Picks the parts of index.html's failure page. */
  async function replacePage(reason) {
    const phone = await ownersWords("phone");
    const page = document.importNode(
      /** @type {HTMLTemplateElement} */ (document.getElementById("failure")).content,
      true,
    );
    const part = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (page.querySelector(selector));
    part("[data-part=call]").hidden = !phone;
    // The wasm, which reads phone numbers properly, is what has failed to come.
    const number = phone?.replace("(0)", "").match(/\+?[\d\s().-]{6,}/)?.[0] ?? "";
    Object.assign(part(".phone"), { textContent: phone, href: `tel:${number.replace(/[^\d+]/g, "")}` });
    part("button").addEventListener("click", () => location.reload());
    page.querySelectorAll(`[data-when]:not([data-when~="${reason}"])`).forEach((other) => other.remove());
    // Not replaceChildren, which the browsers that are too old may lack.
    const app = /** @type {HTMLElement} */ (document.getElementById("app"));
    app.textContent = "";
    app.append(page);
  }

  Object.assign(window, {
    hoaHari: {
      folder,
      catalogueCodes: () => LANGUAGES,
      loadBundle,
      loadCatalogue,
      loadStyles,
      ownersWords,
      restaurant,
      namesChosen,
      /** @param {string} name */
      storageName: (name) =>
        draft("menu") ? `preview/${name}` : choice === OWN || name === TOKEN ? `${name}@${path}` : name,
      /** @param {string} path */
      takeEarlyFetch(path) {
        const request = earlyFetches.get(path);
        earlyFetches.delete(path);
        return request;
      },
      /** @param {string} detail */
      showFailure(detail) {
        console.error(detail);
        replacePage("panic");
      },
    },
  });

  // The first paint has the sample restaurant's words and picture, until the owner's arrive.
  restaurant.then((xml) => {
    if (!xml?.querySelector("restaurant > name")) return;
    if (xml.querySelector('restaurant > games:is([enabled="false" i], [enabled="no" i], [enabled="0"])'))
      document.querySelectorAll('a[href="#/games"]').forEach((link) => link.remove());
    document.querySelectorAll("[data-from]").forEach((element) => {
      const source = xml.querySelector(`restaurant > ${element.getAttribute("data-from")}`);
      // Words in another encoding wait for the wasm.
      if (source?.textContent?.includes("\uFFFD")) return;
      if (!(element instanceof HTMLImageElement)) element.textContent = source?.textContent?.trim() ?? "";
      else if (!source) element.remove();
      else if (source.getAttribute("src") !== element.getAttribute("src"))
        element.src = source.getAttribute("src") ?? "";
    });
  });

  // The booking page waits for the shared book's clock and a day's tables. Asked now, they are here before the wasm.
  restaurant.then((xml) => {
    const service = xml?.querySelector("restaurant > service")?.getAttribute("url")?.trim();
    if (!service) return;
    // With holds, the page asks under its visitor's key.
    const date = !xml?.querySelector("[hold-minutes]") && /^#\/book\?.*?(date=[\d-]+)/.exec(location.hash)?.[1];
    for (const question of date ? ["time", `availability?${date}`] : ["time"]) {
      const href = `${service.replace(/\/+$/, "")}/api/v1/${question}`;
      const hint = { rel: "preload", as: "fetch", crossOrigin: "anonymous", href };
      document.head.append(Object.assign(document.createElement("link"), hint));
    }
  });

  // This also has the browser load its zone data, which is slow, while the wasm is on its way.
  async function ruleOutPastDates() {
    const timeZone = (await restaurant)?.querySelector("restaurant > location")?.getAttribute("zone") ?? undefined;
    const today = new Date().toLocaleDateString("sv", { timeZone });
    // A new limit would wipe a date that is half typed.
    document.querySelector("#quick-date:not(:focus)")?.setAttribute("min", today);
  }
  // Rust reports a zone that does not exist.
  setTimeout(() => ruleOutPastDates().catch(() => {}), 500);

  // Of all that the site needs, this came last to Safari.
  const isTooOld = typeof AbortSignal === "undefined" || !("timeout" in AbortSignal);
  /** Settles once the site's wasm is running, and never if it cannot. */
  const started = new Promise((resolve) => {
    if (isTooOld) replacePage("old");
    else if (typeof WebAssembly === "object") loadModule("site").then(resolve, () => replacePage("missing"));
    else replacePage("no-wasm");
  });
})();
