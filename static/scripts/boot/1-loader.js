// Fetches the wasm and the owner's XML side by side, and loads bundles on demand. Rust calls `window.hoaHari`.
// The files of this folder are joined into boot.js, in name order.
/* global FIRST_PART_BYTES, LANGUAGES */

(() => {
  const folder = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  const RESTAURANT = "xml/restaurant.xml";
  /** Caching waits until this long after the whole page is at work, so that it takes none of the line before. */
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
    await site.plain.handedOver;
    await new Promise((resolve) => setTimeout(resolve, OFFLINE_DELAY_MS));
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

  /**
   * Asks for the site's second part when most of the first has come, so that the line is neither shared nor idle.
   * @param {Response} first
   */
  async function followWithSecondPart(first) {
    const reader = first.clone().body?.getReader();
    for (let left = FIRST_PART_BYTES * 0.7; reader && left > 0;) left -= (await reader.read()).value?.length ?? left;
    reader?.cancel();
    const hint = {
      rel: "preload",
      as: "fetch",
      crossOrigin: "anonymous",
      href: new URL("site_later.wasm", folder).href,
    };
    document.head.append(Object.assign(document.createElement("link"), hint));
  }

  /** @param {string} name */
  async function fetchModule(name) {
    const arrival = fetch(new URL(`${name}_bg.wasm`, folder));
    if (FIRST_PART_BYTES && name === "site") arrival.then(followWithSecondPart).catch(() => {});
    // The shared book's /book comes with only some of the site's styles.
    const some = name === "site" && document.getElementById("form-styles");
    const styled = some && loadStyles(name).then(() => some.remove());
    const script = import(new URL(`${name}.js`, folder).href);
    const [module, wasm] = await Promise.all([script, arrival, namesChosen, styled]);
    await module.default({ module_or_path: wasm });
    keepOffline(name);
    return module;
  }

  /**
   * Calls that overlap share one answer, and the next after a failure tries again.
   * @template Value
   * @param {(name: string) => Promise<Value>} load
   */
  function once(load) {
    /** @type {Map<string, Promise<Value>>} */
    const known = new Map();
    return (/** @type {string} */ name) => {
      const value = known.get(name) ?? load(name);
      known.set(name, value);
      value.catch(() => known.delete(name));
      return value;
    };
  }
  const loadModule = once(fetchModule);
  const loadBundle = once((name) => Promise.all([loadModule(name), loadStyles(name)]).then(([module]) => module));

  /** @param {string} name @returns {Promise<string[][]>} */
  async function fetchCatalogue(name) {
    // A browser that is too old has no such timeout, and should still be told so in its own language.
    const response = await fetch(new URL(name, folder), { signal: AbortSignal.timeout?.(CATALOGUE_TIMEOUT_MS) });
    const rows = await response.json();
    keepOffline(name);
    return rows;
  }
  const loadRows = once(fetchCatalogue);

  /** @type {Site} */
  const site = Object.assign(Object.create(null), {
    folder,
    catalogueCodes: () => LANGUAGES,
    loadBundle,
    loadModule,
    /** One bundle's messages in one language. @param {string} bundle @param {string} code */
    loadCatalogue: (bundle, code) => loadRows(`${bundle}.${code}.json`),
    ownersWords,
    restaurant,
    namesChosen,
    isPreview: Boolean(draft("menu")),
    /** @param {string} name */
    storageName: (name) =>
      draft("menu") ? `preview/${name}` : choice === OWN || name === TOKEN ? `${name}@${path}` : name,
    /** @param {string} path */
    takeEarlyFetch(path) {
      const request = earlyFetches.get(path);
      earlyFetches.delete(path);
      return request;
    },
  });
  window.hoaHari = site;

  // The first use of the browser's zone data is slow, so it is made while the wasm is on its way. Rust reports a zone
  // that does not exist.
  restaurant
    .then((xml) => xml?.querySelector("restaurant > location")?.getAttribute("zone") ?? undefined)
    .then((timeZone) => new Date().toLocaleDateString("en-US", { timeZone }))
    .catch(() => {});
})();
