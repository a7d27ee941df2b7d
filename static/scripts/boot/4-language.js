// Guesses the guest's language as soon as the XML is in, so that its catalogue comes beside the wasm, and rewords the
// static page. Rust decides: see src/guest/site/language.rs. src/publishing/wording.rs explains `data-t`.
/* global LANGUAGES */

(() => {
  /**
   * @type {{
   *   restaurant: Promise<Document | undefined>,
   *   namesChosen: Promise<void>,
   *   storageName: (name: string) => string,
   *   loadCatalogue: (bundle: string, code: string) => Promise<string[][]>,
   *   quickForm: { element: () => Element },
   * }}
   */
  const site = Reflect.get(window, "hoaHari");
  const failure = /** @type {HTMLTemplateElement} */ (document.getElementById("failure")).content;
  const publishedIn = document.documentElement.lang;
  /** @param {string | null | undefined} tag */
  const codeOf = (tag) => (tag ?? "").trim().toLowerCase().split(/[-_]/)[0];

  /** In a link to the desk or the studio, `lang` is not the reader's. */
  const query = /^#\/(host|owner)\b/.test(location.hash) ? "" : location.hash.split("?")[1];
  const linked = new URLSearchParams(query).get("lang") ?? new URLSearchParams(location.search).get("lang");

  /** @param {"sessionStorage" | "localStorage"} storage @returns {string | undefined} */
  function stored(storage) {
    try {
      return JSON.parse(window[storage].getItem(site.storageName("hoa-hari/site-language")) ?? "").data.toString();
    } catch {
      return undefined;
    }
  }

  async function ofTheHouse() {
    const root = (await site.restaurant)?.querySelector("restaurant");
    return root ? (root.getAttribute("lang")?.trim() ?? "en") : publishedIn;
  }

  /** The place of a count's form among its language's, in CLDR's order. @param {string} code @param {number} count */
  function pluralForm(code, count) {
    const rules = new Intl.PluralRules(code);
    /** @type {string[]} */
    const known = rules.resolvedOptions().pluralCategories;
    const inOrder = ["zero", "one", "two", "few", "many", "other"].filter((name) => known.includes(name));
    return inOrder.indexOf(rules.select(count));
  }

  /** @param {Element} element @param {string} code @param {string[][]} rows */
  function word(element, code, rows) {
    const english = (element.getAttribute("data-t") ?? "").split("|");
    const translated = rows.find(([key]) => key === english[0])?.slice(1);
    const forms = translated ?? english;
    const count = element.getAttribute("value") ?? "";
    const form = english.length > 1 ? pluralForm(translated ? code : "en", Number(count)) : 0;
    const message = (forms[form] ?? forms[forms.length - 1]).replace("{count}", count);
    if (element.hasAttribute("aria-label")) return element.setAttribute("aria-label", message);
    const child = element.firstElementChild;
    const [before, after] = message.split(/\{\w+\}/);
    element.textContent = before;
    if (child) element.append(child, after ?? "");
  }

  let shown = codeOf(publishedIn);
  /** @type {string | undefined} */
  let wanted;

  /** Puts the static page in English, or in a language that has a catalogue. @param {string} tag */
  async function reword(tag) {
    const code = (wanted = codeOf(tag));
    const rows = code === "en" ? [] : await site.loadCatalogue("site", code).catch(() => undefined);
    if (!rows || code !== wanted || code === shown) return;
    shown = code;
    if (codeOf(document.documentElement.lang) !== code) document.documentElement.lang = code;
    // The quick form is out of the document while another page is shown.
    const form = site.quickForm.element();
    const marked = [document, failure, form].flatMap((part) => [...part.querySelectorAll("[data-t]")]);
    new Set([form, ...marked]).forEach((element) => word(element, code, rows));
  }

  /** The first use of each of these is slow. @param {string} tag */
  function warmIntl(tag) {
    new Intl.DateTimeFormat(tag, { timeZone: "UTC", dateStyle: "full" }).format(0);
    new Intl.NumberFormat(tag, { style: "currency", currency: "USD" }).format(0);
  }

  /** Shows the tagline as the owner has translated it. @param {Element} language A `<language>` of restaurant.xml. */
  function sayTagline(language) {
    const tagline = document.querySelector(".tagline[data-from]");
    const plain = (/** @type {string | null | undefined} */ text) => text?.trim().replace(/\s+/g, " ");
    const isFor = (/** @type {Element} */ say) => plain(say.getAttribute("for")) === plain(tagline?.textContent);
    const said = plain([...language.querySelectorAll("say")].find(isFor)?.textContent);
    if (!tagline || !said || said.includes("\uFFFD")) return;
    Object.assign(tagline, { textContent: said, lang: language.getAttribute("code") });
  }

  async function guess() {
    const [xml, house] = await Promise.all([site.restaurant, ofTheHouse(), site.namesChosen]);
    const others = [...(xml?.querySelectorAll("restaurant > language") ?? [])];
    const offered = [house, ...others.map((other) => other.getAttribute("code") ?? "")];
    const wishes = [linked, stored("sessionStorage"), stored("localStorage"), ...navigator.languages];
    const place = wishes.map((wish) => offered.map(codeOf).indexOf(codeOf(wish))).find((place) => place >= 0) ?? 0;
    if (wanted) return;
    if (place > 0) sayTagline(others[place - 1]);
    await reword(LANGUAGES.includes(codeOf(offered[place])) ? offered[place] : "en");
    warmIntl(offered[place]);
  }
  // Rust reports a tag that is none.
  guess().catch(() => {});

  Object.assign(site, { language: { linkedAtOpening: () => linked, ofTheHouse, reword } });
})();
