// Guesses the guest's language as soon as the XML is in, so that its catalogue comes beside the wasm, and puts that
// language's page in this one's place. Rust decides: see src/guest/site/language.rs.
/* global LANGUAGES */

(() => {
  const site = window.hoaHari;
  const root = document.documentElement;
  const publishedIn = root.lang;
  const SLOT = "hoa-hari/site-language";
  /** The language in a name such as menu.fr.html. Some hosts leave its ending out. */
  const IN_NAME = /\.(?!html?$)([a-z]{2,3})(\.html)?$/;
  /** @param {string | null | undefined} tag */
  const codeOf = (tag) => (tag ?? "").trim().toLowerCase().split(/[-_]/)[0];

  /** In a link to the desk or the studio, `lang` is not the reader's. */
  const query = /^#\/(host|owner)\b/.test(location.hash) ? "" : location.hash.split("?")[1];
  const inQuery = new URLSearchParams(query).get("lang") ?? new URLSearchParams(location.search).get("lang");
  const linked = inQuery ?? IN_NAME.exec(location.pathname)?.[1];

  /** @param {"sessionStorage" | "localStorage"} storage @returns {string | undefined} */
  function stored(storage) {
    try {
      return JSON.parse(window[storage].getItem(site.storageName(SLOT)) ?? "").data.toString();
    } catch {
      return undefined;
    }
  }

  async function ofTheHouse() {
    const house = (await site.restaurant)?.querySelector("restaurant");
    return house ? (house.getAttribute("lang")?.trim() ?? "en") : publishedIn;
  }

  /** A guest who has begun keeps the page that they have, until the wasm takes over. @param {string} code */
  async function showPageIn(code) {
    const links = /** @type {HTMLAnchorElement[]} */ ([...document.querySelectorAll(".language-links a")]);
    const link = links.find(({ hreflang }) => codeOf(hreflang) === code);
    if (!link || site.isPreview || document.querySelector(".language-links summary span")?.textContent === code) return;
    const page = new DOMParser().parseFromString(await (await fetch(link.href)).text(), "text/html");
    const [app, failure] = [page.getElementById("app"), page.getElementById("failure")];
    await site.plain.untilIdle();
    if (!app || !failure) return;
    document.getElementById("failure")?.replaceWith(failure);
    if (!site.plain.isTouched && link.isConnected && !document.getElementById("refusal")) {
      site.plain.keepingPlace(() => document.getElementById("app")?.replaceWith(app));
      [document.title, root.lang] = [page.title, page.documentElement.lang];
      // The script in index.html then picks the view again.
      document.dispatchEvent(new Event("readystatechange"));
    }
    site.redrawFailure();
  }

  /** The first use of each of these is slow. @param {string} tag */
  function warmIntl(tag) {
    new Intl.DateTimeFormat(tag, { timeZone: "UTC", dateStyle: "full" }).format(0);
    new Intl.NumberFormat(tag, { style: "currency", currency: "USD" }).format(0);
  }

  async function guess() {
    const [xml, house] = await Promise.all([site.restaurant, ofTheHouse(), site.namesChosen]);
    const others = [...(xml?.querySelectorAll("restaurant > language") ?? [])];
    const offered = [house, ...others.map((other) => other.getAttribute("code") ?? "")];
    const wishes = [linked, stored("sessionStorage"), stored("localStorage"), ...navigator.languages];
    const place = wishes.map((wish) => offered.map(codeOf).indexOf(codeOf(wish))).find((place) => place >= 0) ?? 0;
    const code = codeOf(offered[place]);
    const shown = showPageIn(code);
    // Rust asks for it again, and reports a failure.
    if (LANGUAGES.includes(code)) site.loadCatalogue("site", code).catch(() => {});
    warmIntl(offered[place]);
    await shown;
  }
  // Rust reports a tag that is none.
  guess().catch(() => {});

  // The house's pages have no language in their names, so with no wasm the choice of it is kept here.
  addEventListener("click", ({ target }) => {
    const data = /** @type {Element} */ (target).closest(".language-links a")?.getAttribute("hreflang");
    try {
      if (data) sessionStorage.setItem(site.storageName(SLOT), JSON.stringify({ version: 1, data }));
    } catch {
      // With storage blocked, it lasts for one page.
    }
  });

  const leaveOwnAddress = () =>
    history.replaceState(null, "", location.pathname.replace(IN_NAME, "$2") + location.search + location.hash);

  Object.assign(site, { language: { linkedAtOpening: () => linked, ofTheHouse, leaveOwnAddress } });
})();
