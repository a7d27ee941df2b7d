// A stand-in for a browser's translator. It puts each text in «guillemets», inside two <font> elements as Chrome does.

/**
 * Starts translating the page, and all that appears in it later. `way` is how it treats the text nodes:
 * "replacing" each, "merging" those that are adjacent first, or "inserting" before each and then removing it.
 */
export const translate = (page, way) =>
  page.evaluate((way) => {
    function translation(text) {
      const [outer, inner] = ["font", "font"].map((name) => document.createElement(name));
      outer.style.verticalAlign = inner.style.verticalAlign = "inherit";
      inner.append(`«${text}»`);
      outer.append(inner);
      return outer;
    }
    function visit(element) {
      if (element.matches("font, textarea, select, svg, noscript")) return;
      if (way === "merging") element.normalize();
      for (const node of [...element.childNodes]) {
        if (node instanceof Element) visit(node);
        else if (!(node instanceof Text) || !node.data.trim()) continue;
        else if (way !== "inserting") element.replaceChild(translation(node.data), node);
        else {
          element.insertBefore(translation(node.data), node);
          element.removeChild(node);
        }
      }
    }
    const watcher = new MutationObserver(() => visit(document.body));
    watcher.observe(document.body, { subtree: true, childList: true, characterData: true });
    visit(document.body);
  }, way);

/** What an element says, without the translator's marks. */
export const wording = async (locator) => (await locator.textContent()).replace(/[«»]/g, "");

/** The texts in an element that the translator has not had. */
export const untranslated = (locator) =>
  locator.evaluate((root) =>
    [root, ...root.querySelectorAll("*")]
      .filter((element) => !element.closest("font, textarea, select, svg, noscript"))
      .flatMap((element) => [...element.childNodes])
      .filter((node) => node instanceof Text && node.data.trim())
      .map((node) => node.data),
  );
