// Starts the site's wasm, and says so when it cannot run. src/guest/pages/failure.rs has the words.
(() => {
  const site = window.hoaHari;
  const root = document.documentElement;
  /** @typedef {"panic" | "missing" | "no-wasm" | "old" | undefined} Reason */
  /** @type {Reason} */
  let reason;
  let tryAgain = () => location.reload();

  /** Whether the shared book shows the address's place with no wasm. It leads there, if that is another page. */
  function isServedPlain() {
    if (!("served" in root.dataset) || reason === "panic") return false;
    const { shows } = root.dataset;
    if (shows === "own" || (shows === "#/book" && document.querySelector("form.plain"))) return true;
    const [place, query = ""] = location.hash.split("?");
    const id = /^#\/bookings\/([\w-]+)$/.exec(place)?.[1];
    const page = id ? `./?booking=${id}&` : { "#/book": "book?", "#/menu": "menu.html?" }[place];
    if (page) location.replace(page + query);
    return Boolean(page);
  }

  async function show() {
    const phone = await site.ownersWords("phone");
    document.querySelector(".failure")?.remove();
    root.dataset.failure = reason ?? "";
    if (!reason || isServedPlain()) return;
    const template = /** @type {HTMLTemplateElement} */ (document.getElementById("failure"));
    const notice = document.importNode(template.content, true);
    // The XML may be newer than the page, and the wasm, which reads phone numbers properly, has failed to come.
    const number = phone?.replace("(0)", "").match(/\+?[\d\s().-]{6,}/)?.[0] ?? "";
    const link = /** @type {Element} */ (notice.querySelector(".phone"));
    if (phone) Object.assign(link, { textContent: phone, href: `tel:${number.replace(/[^\d+]/g, "")}` });
    else if (!link.textContent) link.parentElement?.remove();
    notice.querySelector("button")?.addEventListener("click", () => tryAgain());
    notice.querySelectorAll(`[data-when]:not([data-when~="${reason}"])`).forEach((other) => other.remove());
    const app = /** @type {HTMLElement} */ (document.getElementById("app"));
    if (reason === "panic") app.innerHTML = "<main></main>";
    app.querySelector("main")?.prepend(notice);
    if (site.plain.isConfirmed) app.querySelector(".failure")?.scrollIntoView();
  }

  /** @param {Reason} why */
  function fail(why) {
    reason = why;
    show();
  }
  const redrawFailure = () => reason && show();
  addEventListener("hashchange", redrawFailure);

  /** Says that a part did not arrive, and settles when the guest asks for it again. What they typed stays. */
  const untilRetried = () =>
    new Promise((resolve) => {
      tryAgain = () => resolve(fail(undefined));
      fail("missing");
    });

  /** @returns {Promise<unknown>} */
  const load = () =>
    site.loadModule("site").catch(async () => {
      await untilRetried();
      // A browser does not ask again for a script that it has failed to import, until the page is loaded again.
      return site.plain.isTouched ? site.loadModule("site").catch(() => location.reload()) : location.reload();
    });

  // Of all that the site needs, this came last to Safari.
  const isTooOld = typeof AbortSignal === "undefined" || !("timeout" in AbortSignal);
  if (isTooOld) fail("old");
  else if (typeof WebAssembly === "object") load();
  else fail("no-wasm");

  /** @param {string} detail */
  function showFailure(detail) {
    console.error(detail);
    tryAgain = () => location.reload();
    fail("panic");
  }

  Object.assign(site, { showFailure, redrawFailure, untilRetried });
})();
