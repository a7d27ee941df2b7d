// Runs the plain forms until the wasm has taken over. Their choices go into the address, where the wasm finds them.
// The service draws the booking form's choices again after each change, or on a static host the wasm's first part does.
(() => {
  const { plain } = window.hoaHari;
  const root = document.documentElement;
  const isServed = "served" in root.dataset;
  const BOOK = /^#\/book\/?(\?|$)/;
  const PARTS = ["when", "table", "summary"];
  const bookingForm = () => /** @type {HTMLFormElement | null} */ (document.querySelector("form.plain"));
  /** @type {((query: string) => string) | undefined} */
  let draw;
  let turns = 0;

  function choicesInAddress() {
    const place = location.hash || (root.dataset.own ?? "");
    return new URLSearchParams(BOOK.test(place) ? place.split("?")[1] : "");
  }

  /** The site reads "+" as itself. @param {URLSearchParams} choices */
  const queryOf = (choices) => `?${String(choices).replace(/\+/g, "%20")}`;

  /** These choices beside those that the address has. An empty one is unmade. @param {[string, unknown][]} made */
  function addressWith(made) {
    const choices = choicesInAddress();
    for (const [name, value] of made) {
      if (value) choices.set(name, String(value));
      else choices.delete(name);
    }
    return `#/book${queryOf(choices)}`;
  }

  /** @param {HTMLFormElement} form @param {[string, string][]} more */
  function note(form, more) {
    const fields = new FormData(form);
    /** @type {[string, unknown][]} */
    const made = ["guests", "date", "time"].map((name) => [name, fields.getAll(name).pop()]);
    made.push(["guests", fields.get("more")], ["date", fields.get("day")]);
    history.replaceState(null, "", addressWith([...made.filter(([, value]) => value), ...more]));
  }

  /** @param {HTMLFormElement} form @param {URLSearchParams} choices */
  async function drawn(form, choices) {
    if (!isServed) return draw?.(queryOf(choices));
    const address = new URL(form.action);
    choices.forEach((value, name) => name !== "lang" && address.searchParams.set(name, value));
    const answer = await fetch(address.href).catch(() => undefined);
    // The button that needs no script comes back.
    if (!answer?.ok) return void delete root.dataset.boot;
    return answer.text();
  }

  async function redraw() {
    const [form, turn] = [bookingForm(), ++turns];
    if (!form) return;
    form.querySelector(".times")?.setAttribute("aria-busy", "true");
    const fresh = document.createElement("template");
    fresh.innerHTML = (await drawn(form, choicesInAddress())) ?? "";
    await plain.untilIdle();
    if (turn !== turns || !form.isConnected || !fresh.content.getElementById("when")) return;
    const key = fresh.content.querySelector("[name=key]");
    if (key) form.querySelector("[name=key][value='']")?.replaceWith(key);
    if (form.querySelector("details[open]")) fresh.content.querySelector(".areas-fold")?.setAttribute("open", "");
    plain.keepingPlace(() => {
      for (const id of PARTS) form.querySelector(`#${id}`)?.replaceWith(fresh.content.getElementById(id) ?? "");
    });
    showConfirmed(form);
  }

  /** @param {HTMLFormElement} form */
  function showConfirmed(form) {
    const button = /** @type {HTMLElement} */ (form.querySelector("[name=confirm]"));
    if (!plain.isConfirmed) return;
    button.setAttribute("aria-disabled", "true");
    button.textContent = button.dataset.busy ?? "";
  }

  function followAddress() {
    const form = bookingForm();
    const isUndrawn = form?.querySelector(".pending") || location.hash.includes("?");
    if (!form || !isUndrawn || !BOOK.test(location.hash || (root.dataset.own ?? ""))) return;
    const guests = choicesInAddress().get("guests");
    const sizes = /** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("[type=radio][name=guests]"));
    if (guests) sizes.forEach((size) => (size.checked = size.value === guests));
    redraw();
  }

  addEventListener("change", ({ target }) => {
    const field = /** @type {HTMLInputElement} */ (target);
    if (!field.matches("form.plain :is(#when, .areas) input") || !field.checkValidity()) return;
    plain.isConfirmed = false;
    note(/** @type {HTMLFormElement} */ (field.form), field.name === "area" ? [["area", field.value]] : []);
    redraw();
  });

  addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    const isQuick = form.matches(".quick-form");
    if (!isQuick && !form.closest(".before-wasm")) return;
    if (isServed && form.closest(".before-wasm")) {
      plain.isLeaving = true;
      return history.replaceState({ key: new FormData(form).get("key") }, "");
    }
    event.preventDefault();
    if (isQuick) return void (location.hash = addressWith([...new FormData(form)]));
    const [name, value] = /** @type {HTMLButtonElement} */ (event.submitter).value.split("=");
    plain.isConfirmed = name === "yes";
    note(form, value ? [[name, value]] : []);
    showConfirmed(form);
    if (!plain.isConfirmed) redraw();
  });

  // A form for party and date was sent with no script running, so its choices stand in front of the "#".
  const sent = new URLSearchParams(location.search);
  if (BOOK.test(location.hash) && sent.has("guests"))
    history.replaceState(null, "", location.pathname + addressWith([...sent]));

  // After Back, a browser may fill in a new copy of a form that has booked. Under its old key, that cannot book twice.
  if (history.state?.key) bookingForm()?.querySelector("[name=key]")?.setAttribute("value", history.state.key);

  root.dataset.boot = "";
  followAddress();
  addEventListener("hashchange", followAddress);
  // 5-language.js says so when it has put another language's page in this one's place.
  document.addEventListener("readystatechange", ({ isTrusted }) => isTrusted || followAddress());

  Object.assign(plain, {
    /** @param {(query: string) => string} drawing */
    drawWith(drawing) {
      draw = drawing;
      if (!isServed) followAddress();
    },
  });
})();
