// The plain form for party and date, which stands on the front page, and on the booking page until the wasm arrives.
// Its choices go into the address, where the booking page finds them. See src/guest/site/quick_form.rs.
(() => {
  const form = /** @type {HTMLFormElement} */ (document.querySelector(".quick-form"));
  const fields = /** @type {(HTMLInputElement | HTMLSelectElement)[]} */ ([...form.querySelectorAll("[name]")]);
  const BOOK = /^#\/book\/?(\?|$)/;
  const choicesInAddress = () => new URLSearchParams(BOOK.test(location.hash) ? location.hash.split("?")[1] : "");

  /** The booking page's address, with these choices beside any that it has. @param {typeof fields} chosen */
  function addressWith(chosen) {
    const choices = choicesInAddress();
    for (const { name, value } of chosen) {
      if (value) choices.set(name, value);
      else choices.delete(name);
    }
    // The site reads "+" as itself.
    return `#/book?${String(choices).replace(/\+/g, "%20")}`;
  }

  function followAddress() {
    const isInner = document.body.classList.toggle("inner-page", /^#\/[^?]/.test(location.hash));
    document.body.classList.toggle("front-page", !isInner);
    document.body.classList.toggle("booking-page", BOOK.test(location.hash));
    const choices = choicesInAddress();
    for (const field of fields) {
      const choice = choices.get(field.name);
      if (!choice) continue;
      const before = field.value;
      field.value = choice;
      // A choice that the field cannot show stays in the address, and the booking page explains it.
      if (!field.value) field.value = before;
    }
  }

  // The form was sent before this script ran, so its choices stand in front of the "#".
  const sent = new URLSearchParams(location.search);
  if (BOOK.test(location.hash) && sent.has("guests")) {
    for (const field of fields) field.value = sent.get(field.name) ?? "";
    history.replaceState(null, "", location.pathname + addressWith(fields));
  }
  followAddress();
  addEventListener("hashchange", followAddress);

  /** A field that was left alone does not overrule a link. */
  const touched = new Set();
  form.addEventListener("change", ({ target }) => {
    touched.add(target);
    if (BOOK.test(location.hash)) history.replaceState(null, "", addressWith(fields.filter((it) => it === target)));
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    /** @type {HTMLElement} */ (document.activeElement).blur();
    location.hash = addressWith(fields.filter((field) => touched.has(field) || !choicesInAddress().has(field.name)));
  });
  addEventListener("click", (event) => {
    const isPlain = !(event.ctrlKey || event.metaKey || event.shiftKey);
    const link = event.target instanceof Element && event.target.closest('.hero a[href="#/book"]');
    if (!link || !isPlain || !touched.size) return;
    event.preventDefault();
    location.hash = addressWith(fields);
  });

  /** Settles when the guest sends the form, or turns to something else. */
  const leftOrSent = () =>
    new Promise((resolve) => {
      const listening = new AbortController();
      const settle = (/** @type {Event} */ { type, target }) => {
        if (["click", "keyup"].includes(type) && form.contains(/** @type {Node} */ (target))) return;
        listening.abort();
        // A link that was pressed is followed first.
        setTimeout(resolve);
      };
      for (const type of ["submit", "hashchange", "click", "keyup", "wheel", "touchmove"])
        addEventListener(type, settle, { signal: listening.signal, passive: true });
    });

  async function untilAtRest() {
    if (form.contains(document.activeElement)) {
      // It is now the page that waits for the guest.
      document.querySelector(".waiting.before-wasm")?.remove();
      await leftOrSent();
    }
    // The live front page has the same form and links, so the focus stays where it was.
    const focused = /** @type {HTMLElement} */ (document.activeElement);
    if (focused === document.body) return;
    const href = focused.closest(".hero a")?.getAttribute("href");
    setTimeout(() => {
      const twin = /** @type {HTMLElement | null} */ (
        href ? document.querySelector(`.hero a[href="${href}"]`) : focused
      );
      if (document.activeElement === document.body) twin?.focus({ preventScroll: true });
    });
  }

  Object.assign(Reflect.get(window, "hoaHari"), { quickForm: { element: () => form, untilAtRest } });
})();
