// Fetches the wasm and the owner's XML side by side, loads bundles on demand, and shows a helpful
// page when the wasm cannot run. Everything else is in Rust; src/platform calls `window.hoaHari`.
"use strict";

(() => {
  const folder = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  const RESTAURANT = "xml/restaurant.xml";
  /** Caching waits, so that it does not slow the page that it is for. */
  const OFFLINE_DELAY_MS = 1000;

  /** @type {Map<string, Promise<Response>>} */
  const earlyFetches = new Map([RESTAURANT, "xml/menu.xml"].map((path) => [path, fetch(path, { cache: "no-cache" })]));
  // Rust reports a failure when it takes the request over.
  earlyFetches.forEach((request) => request.catch(() => {}));

  /** The text of an XML file, by the first encoding that fits, as in src/text/decode.rs. @param {ArrayBuffer} bytes */
  function decodeXml(bytes) {
    const asUtf8 = new TextDecoder().decode(bytes);
    const declared = /^\s*<\?xml[^>]*encoding\s*=\s*["']([^"']+)/.exec(asUtf8)?.[1];
    for (const label of ["utf-8", "utf-16le", "utf-16be", declared, "windows-1252"]) {
      try {
        const text = new TextDecoder(label, { fatal: true }).decode(bytes);
        if (/^\s*<[!?a-z]/i.test(text)) return text;
      } catch {
        // There is no such encoding, or the file is not in it.
      }
    }
    return asUtf8;
  }

  /** @type {Promise<Document | undefined>} */
  const restaurant = Promise.resolve(earlyFetches.get(RESTAURANT))
    .then((response) => response?.clone().arrayBuffer())
    .then((bytes) => bytes && new DOMParser().parseFromString(decodeXml(bytes), "application/xml"))
    .catch(() => undefined);

  /** @param {string} name An element of restaurant.xml. */
  const ownersWords = async (name) => (await restaurant)?.querySelector(`restaurant > ${name}`)?.textContent?.trim();

  /** @param {string} name */
  const loadStyles = (name) =>
    new Promise((onload, onerror) => {
      const href = new URL(`${name}.css`, folder).href;
      document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror }));
    });

  /** Has the service worker cache a bundle. Plain http and blocked storage allow none. @param {string} name */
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

  /** @type {Map<string, Promise<unknown>>} */
  const bundles = new Map();

  /** @param {string} name */
  function loadBundle(name) {
    const bundle = bundles.get(name) ?? Promise.all([loadModule(name), loadStyles(name)]).then(([module]) => module);
    bundles.set(name, bundle);
    bundle.catch(() => bundles.delete(name));
    return bundle;
  }

  /** @param {string} reason */
  async function replacePage(reason) {
    const page = document.importNode(
      /** @type {HTMLTemplateElement} */ (document.getElementById("failure")).content,
      true,
    );
    const part = (/** @type {string} */ selector) => /** @type {HTMLElement} */ (page.querySelector(selector));
    const phone = await ownersWords("phone");
    part("[data-part=reason]").textContent = reason;
    part("[data-part=call]").hidden = !phone;
    Object.assign(part(".phone"), { textContent: phone, href: `tel:${phone?.replace(/[^\d+]/g, "")}` });
    part("button").addEventListener("click", () => location.reload());
    document.getElementById("app")?.replaceChildren(page);
  }

  Object.assign(window, {
    hoaHari: {
      folder,
      loadBundle,
      loadModule,
      ownersWords,
      /** @param {string} name */
      storageName: (name) => (choice === OWN || name === TOKEN ? `${name}@${path}` : name),
      /** @param {string} path */
      takeEarlyFetch(path) {
        const request = earlyFetches.get(path);
        earlyFetches.delete(path);
        return request;
      },
      /** @param {string} detail */
      showFailure(detail) {
        console.error(detail);
        replacePage("Something went wrong on our side. What you had saved is safe.");
      },
    },
  });

  const markRoute = () => document.body.classList.toggle("inner-page", /^#\/[^?]/.test(location.hash));
  markRoute();
  addEventListener("hashchange", markRoute);
  // The first paint has the sample restaurant's words and picture, until the owner's arrive.
  restaurant.then((xml) => {
    if (!xml?.querySelector("restaurant > name")) return;
    document.querySelectorAll("[data-from]").forEach((element) => {
      const source = xml.querySelector(`restaurant > ${element.getAttribute("data-from")}`);
      if (!(element instanceof HTMLImageElement)) element.textContent = source?.textContent?.trim() ?? "";
      else if (!source) element.remove();
      else if (source.getAttribute("src") !== element.getAttribute("src"))
        element.src = source.getAttribute("src") ?? "";
    });
  });

  // The browser loads its zone data on first use. Let that happen while the wasm is on its way.
  restaurant.then(() =>
    setTimeout(() => new Date().toLocaleString("en-US", { timeZone: "UTC", timeZoneName: "long" }), 500),
  );

  if (typeof WebAssembly === "object") {
    loadModule("site").catch(() => replacePage("Part of the site did not arrive. Please check your connection."));
  } else {
    replacePage("Booking online needs WebAssembly, which this browser lacks or has turned off.");
  }
})();

// A browser's translator swaps text nodes for <font> elements, while Yew goes on using the nodes that it made.
// So an element gets its own children back just before Yew changes them, and is then translated afresh.
// It is in this file because it must be running before the first swap, and may not cost a request.
(() => {
  const { prototype } = Node;
  const { insertBefore, removeChild } = prototype;
  const nodeValue = /** @type {PropertyDescriptor} */ (Object.getOwnPropertyDescriptor(prototype, "nodeValue"));
  /** Each translated element's own children. @type {WeakMap<Node, Node[]>} */
  const ownChildren = new WeakMap();
  /** Where each node was taken from, and what it said. @type {WeakMap<Node, { parent: Node, text: string | null }>} */
  const taken = new WeakMap();
  /** @param {Node} node */
  const isFont = (node) => node.nodeName === "FONT";

  /** Works out what a translator took, by undoing its changes in a list. @param {MutationRecord[]} records */
  function note(records) {
    if (!records.length) return;
    /** Merging adds texts to the first of them, and drops empty ones. @type {Map<Node | null, string | null>} */
    const oldTexts = new Map();
    for (const { target, oldValue } of records) if (oldValue && !oldTexts.has(target)) oldTexts.set(target, oldValue);
    const swaps = records.filter(
      ({ addedNodes, removedNodes, previousSibling }) =>
        [...addedNodes, ...removedNodes].some(isFont) ||
        removedNodes[0]?.nodeValue === "" ||
        oldTexts.has(previousSibling),
    );
    for (const parent of new Set(swaps.map((record) => record.target))) {
      /** @type {Node[]} */
      const children = [...parent.childNodes];
      for (const record of records.filter((record) => record.target === parent).reverse()) {
        const place = children.indexOf(/** @type {Node} */ (record.previousSibling)) + 1;
        children.splice(place, record.addedNodes.length, ...record.removedNodes);
      }
      if (!ownChildren.has(parent)) ownChildren.set(parent, children);
      for (const node of children) {
        if (taken.has(node) || (node.parentNode === parent && !oldTexts.has(node))) continue;
        taken.set(node, { parent, text: oldTexts.get(node) ?? node.nodeValue });
      }
    }
  }

  const observer = new MutationObserver(note);
  observer.observe(document, { subtree: true, childList: true, characterDataOldValue: true });

  /** Gives an element its own children back. @param {Node} parent */
  function restore(parent) {
    const children = ownChildren.get(parent)?.filter((child) => child.parentNode === parent || taken.has(child));
    if (!children) return;
    ownChildren.delete(parent);
    for (const child of [...parent.childNodes]) if (!children.includes(child)) child.remove();
    children.forEach((child, index) => {
      if (taken.has(child)) nodeValue.set?.call(child, taken.get(child)?.text);
      taken.delete(child);
      // A node that is in its place is not moved, which would lose the focus.
      if (parent.childNodes[index] !== child) insertBefore.call(parent, child, parent.childNodes[index]);
    });
  }

  /** Makes one of Yew's changes to a text or among an element's children. @param {Node} node @param {() => unknown} change */
  function untranslated(node, change) {
    note(observer.takeRecords());
    restore((node instanceof Text && taken.get(node)?.parent) || node);
    const result = change();
    observer.takeRecords();
    return result;
  }

  // A translator that is a script of the page calls these too: with <font> elements, and to remove text that is in place.
  Object.assign(prototype, {
    /** @this {Node} @param {Node} node @param {Node | null} next */
    insertBefore(node, next) {
      const insert = () => insertBefore.call(this, node, next);
      return isFont(node) || isFont(this) ? insert() : untranslated(this, insert);
    },
    /** @this {Node} @param {Node} node */
    removeChild(node) {
      const remove = () => removeChild.call(this, node);
      const isTextInPlace = node.nodeValue && node.parentNode === this && !taken.has(node);
      return isFont(node) || isTextInPlace ? remove() : untranslated(this, remove);
    },
  });
  Object.defineProperty(prototype, "nodeValue", {
    set(text) {
      untranslated(this, () => nodeValue.set?.call(this, text));
    },
  });
})();
