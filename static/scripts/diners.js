// What a script adds to the pages at which a party's diners choose their food. They work without it.
(() => {
  for (const button of /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll("[data-copy], [data-print]")
  )) {
    const { copy, copied } = button.dataset;
    button.hidden = Boolean(copy) && !navigator.clipboard;
    button.addEventListener("click", () =>
      copy ? navigator.clipboard.writeText(copy).then(() => (button.textContent = copied ?? "")) : print(),
    );
  }

  // A diner who opens the party's link again is shown their own choice, and not an empty form.
  const query = new URLSearchParams(location.search);
  const name = `hoa-hari/diner/${query.get("party")}`;
  const own = document.querySelector("[data-diner]")?.getAttribute("data-diner");
  if (!query.has("party")) return;
  try {
    const stored = JSON.parse(localStorage.getItem(name) ?? "null");
    if (own && !stored) localStorage.setItem(name, JSON.stringify({ version: 1, data: own }));
    if (stored?.version === 1 && !query.has("diner") && !document.getElementById("refusal"))
      location.replace(`${location.search}&diner=${encodeURIComponent(stored.data)}`);
  } catch {
    // With storage blocked, the address of their own page still leads back to it.
  }
})();
