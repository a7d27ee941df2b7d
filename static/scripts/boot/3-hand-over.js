// Puts the wasm's page in the place of the one that came as HTML, with what was typed, the focus and the scroll.
// Both are drawn by src/guest/pages, so each control has a twin. src/guest/view/plain_page.rs is the other side.
(() => {
  const site = window.hoaHari;
  const root = document.documentElement;
  /** A press whose end is never reported holds the page for no longer than this. */
  const LONGEST_PRESS_MS = 3000;
  const POLL_MS = 40;
  /** By then the wasm's page has drawn all that it had to ask for. */
  const SETTLING_MS = 4000;
  const HANDED_OVER = "hoa-hari-handed-over";
  const pause = (/** @type {number} */ delay) => new Promise((resolve) => setTimeout(resolve, delay));
  const app = () => /** @type {HTMLElement} */ (document.getElementById("app"));
  const isShown = (/** @type {Element | null | undefined} */ element) => Boolean(element?.getClientRects().length);

  let pressedUntil = 0;
  let isComposing = false;
  /** The last field whose picker gave an answer. @type {EventTarget | null} */
  let answered = null;
  addEventListener(
    "pointerdown",
    () => ((pressedUntil = performance.now() + LONGEST_PRESS_MS), (answered = null)),
    true,
  );
  // A tap's click may come a moment after the finger has lifted.
  addEventListener("pointerup", () => (pressedUntil = Math.min(pressedUntil, performance.now() + 300)), true);
  for (const type of ["click", "pointercancel"]) addEventListener(type, () => (pressedUntil = 0), true);
  addEventListener("compositionstart", () => (isComposing = true));
  addEventListener("compositionend", () => (isComposing = false));
  addEventListener("input", () => (plain.isTouched = true));
  // A date that is being typed passes through the year 2.
  addEventListener(
    "change",
    ({ target }) => (answered = /^0/.test(Reflect.get(target ?? {}, "value")) ? null : target),
  );
  addEventListener("pageshow", () => (plain.isLeaving = false));

  function isBusy() {
    const focused = document.activeElement;
    const mayBePicking = focused !== answered && focused?.matches("select, [type=date]") && isShown(focused);
    const isUnfolded = document.querySelector(".language-links[open]");
    return plain.isLeaving || isComposing || mayBePicking || isUnfolded || performance.now() < pressedUntil;
  }

  /** Waits until replacing a control would take nothing from the guest. */
  async function untilIdle() {
    while (isBusy()) await pause(POLL_MS);
  }

  /** @param {Element} element @param {ParentNode} within */
  function twinOf(element, within) {
    const [name, value, href] = ["name", "value", "href"].map((attribute) => element.getAttribute(attribute));
    const all = (/** @type {string} */ selector) =>
      /** @type {HTMLInputElement[]} */ ([...within.querySelectorAll(selector)]);
    if (element.id) return all(`#${element.id}`)[0];
    if (name === "more") return all("input.stepper, .stepper input")[0];
    const named = all(`[name="${name}"]:not([type=hidden])`).find(
      (other) => (other.getAttribute("value") ?? other.value) === value,
    );
    const part = element.closest("[id]:not(#app), header, footer");
    const near = part?.id ? `#${part.id}` : (part?.localName ?? "main");
    const words = (/** @type {Element} */ one) => (one.closest("label") ?? one).textContent;
    const alike = all(`${near} :is(a, button, input, select, summary)`);
    const sameWords = alike.find(
      (other) => words(other) === words(element) || (href && other.getAttribute("href") === href),
    );
    return named ?? sameWords ?? (element.localName === "summary" ? all(`${near} :is(.fold, select)`)[0] : undefined);
  }

  /** Replaces part of the page. What had the focus has it still, and what was in view is where it was. */
  function keepingPlace(/** @type {() => void} */ replace) {
    const focused = /** @type {HTMLInputElement} */ (document.activeElement);
    const hasFocus = app().contains(focused);
    const inView = (/** @type {Element} */ element) => {
      const { top, bottom } = element.getBoundingClientRect();
      return bottom > 0 && top < innerHeight;
    };
    const anchor = [...(hasFocus ? [focused] : []), ...app().querySelectorAll("main [id]")].find(inView);
    const [top, scrolled, start, end] = [
      anchor?.getBoundingClientRect().top,
      scrollY,
      focused?.selectionStart,
      focused?.selectionEnd,
    ];
    replace();
    const twin = hasFocus && document.activeElement !== focused ? twinOf(focused, app()) : undefined;
    twin?.focus({ preventScroll: true });
    if (typeof start === "number" && typeof twin?.selectionStart === "number")
      twin.setSelectionRange(start, end ?? start);
    const moved = anchor && (anchor === focused && twin ? twin : twinOf(anchor, app()))?.getBoundingClientRect().top;
    if (scrolled && moved !== undefined && top !== undefined) scrollBy(0, moved - top);
    if (twin && anchor === focused && typeof start === "number") pin(twin);
  }

  /** What is drawn late, such as other days' times, does not move the field that is being typed in. @param {Element} field */
  function pin(field) {
    const { top } = field.getBoundingClientRect();
    const observer = new ResizeObserver(() => scrollBy(0, field.getBoundingClientRect().top - top));
    observer.observe(app());
    const release = () => observer.disconnect();
    for (const type of ["wheel", "pointerdown", "focusout", "resize", "hashchange"])
      addEventListener(type, ({ isTrusted }) => isTrusted && release());
    setTimeout(release, SETTLING_MS);
  }

  /** Has a field of the wasm's page take what its twin holds. @param {HTMLInputElement} field @param {Element} host */
  function carry(field, host) {
    const twin = twinOf(field, host);
    const isBox = field.type === "checkbox";
    if (!twin || (isBox ? !field.checked || twin.checked : !field.value || twin.value === field.value)) return false;
    Object.assign(twin, isBox ? { checked: true } : { value: field.value });
    twin.dispatchEvent(new Event(isBox ? "change" : "input", { bubbles: true }));
    return true;
  }

  /** @param {Element} host @param {() => unknown} isReady */
  const until = (host, isReady) =>
    new Promise((resolve) => {
      const check = () => isReady() && resolve((observer.disconnect(), removeEventListener("hashchange", check)));
      const observer = new MutationObserver(check);
      observer.observe(host, { subtree: true, childList: true, attributes: true });
      addEventListener("hashchange", check);
      check();
    });

  /** A picture that is in view is ready before its twin takes its place, so that it does not blink. @param {Element} host */
  function untilPicturesAreReady(host) {
    const shown = [...app().querySelectorAll("img")].filter((image) => image.naturalWidth).map(({ src }) => src);
    const twins = [...host.querySelectorAll("img")].filter(({ src }) => shown.includes(src));
    return Promise.all(
      twins.map((twin) =>
        Object.assign(twin, { loading: "eager" })
          .decode()
          .catch(() => {}),
      ),
    );
  }

  /** @param {HTMLElement} host The wasm's page, which is not yet in the document. */
  async function handOver(host) {
    const fields = (/** @type {string} */ selector) =>
      /** @type {HTMLInputElement[]} */ ([...app().querySelectorAll(selector)]).filter(isShown);
    await until(host, () => !host.querySelector(".waiting") || isShown(app().querySelector(".waiting")));
    await untilPicturesAreReady(host);
    do {
      await untilIdle();
      // Each box's handler knows the others as they were last drawn.
      for (const box of fields("[type=checkbox]:checked")) if (carry(box, host)) await pause(0);
    } while (isBusy());
    const typed = fields(".details :is(input, textarea), :is(.questions, .quick-form) :is(input, select)");
    typed.forEach((field) => carry(field, host));
    const form = fields("form.plain")[0];
    const own = form?.querySelector("[name=key]")?.getAttribute("value");
    // A box has its value whether or not it is ticked.
    if (own && typed.some(({ type, value }) => type !== "checkbox" && value)) swapKey(own);
    keepingPlace(() => {
      const old = app();
      old.after(host);
      // The focus moves from field to field, since a phone's keyboard closes if its field goes first.
      const twin =
        old.contains(document.activeElement) && twinOf(/** @type {Element} */ (document.activeElement), host);
      if (twin) twin.focus({ preventScroll: true });
      old.remove();
      host.id = "app";
    });
    dispatchEvent(new Event(HANDED_OVER));
    // A choice may have been made since the wasm read the address.
    if (form && location.hash.includes("?")) dispatchEvent(new HashChangeEvent("hashchange"));
    host.querySelector("dialog")?.showModal();
    if (!plain.isConfirmed || !form) return;
    await until(host, () => !host.querySelector("[aria-busy]"));
    /** @type {HTMLElement | null} */ (host.querySelector("[name=confirm]"))?.click();
  }

  /** @type {string | undefined} */
  let key;
  /** The plain form's key lasts as long as the draft that was typed under it. @param {string} [next] */
  function swapKey(next) {
    let before = key;
    key = next;
    try {
      const name = site.storageName("hoa-hari/plain-key");
      const stored = JSON.parse(sessionStorage.getItem(name) ?? "null");
      if (stored && stored.version !== 1) return before;
      before ??= stored?.data;
      sessionStorage.setItem(name, JSON.stringify({ version: 1, data: next }));
    } catch {
      // With storage blocked, no draft outlasts a reload either.
    }
    return before;
  }
  let refusal = document.querySelector("form #refusal")?.textContent;

  /** The pages that the service draws for one guest go on at the site's own address. */
  async function untilAtRest() {
    await untilIdle();
    document
      .querySelector("input.stepper:not(:placeholder-shown)")
      ?.dispatchEvent(new Event("change", { bubbles: true }));
    if ("served" in root.dataset && root.dataset.own?.startsWith("#/book") && !root.classList.contains("framed"))
      history.replaceState(null, "", `./${location.hash || root.dataset.own}`);
  }

  const plain = {
    isTouched: false,
    isConfirmed: false,
    isLeaving: false,
    handedOver: new Promise((resolve) => addEventListener(HANDED_OVER, resolve)),
    untilIdle,
    untilAtRest,
    keepingPlace,
    handOver,
    takeKey: () => swapKey(),
    takeRefusal: () => [refusal ?? undefined, (refusal = undefined)][0],
  };
  site.plain = plain;

  /** Takes out what is another restaurant's. Lesser edits to the XML show when the wasm takes over. @param {string} name */
  function disown(name) {
    const others =
      "[data-view=own], footer, .small-print, .areas-fold, .table-advice, .site-header nav, .language-links";
    const form = /** @type {HTMLTemplateElement | null} */ (document.getElementById("plain-form"))?.content;
    for (const part of [app(), form]) part?.querySelectorAll(others).forEach((element) => element.remove());
    document.title = name;
    app()
      .querySelectorAll(".brand")
      .forEach((brand) => (brand.textContent = name));
  }
  site.ownersWords("name").then((name) => {
    const shown = document.querySelector(".before-wasm .brand")?.textContent?.trim();
    // Words in another encoding wait for the wasm.
    if (!name || !shown || name.includes("\uFFFD")) return;
    if (name.replace(/[ \t\r\n]+/g, " ") !== shown) disown(name);
  });
  // A booking made in the preview must go nowhere.
  if (site.isPreview) document.querySelectorAll("[data-view], #plain-form").forEach((view) => view.remove());
})();
