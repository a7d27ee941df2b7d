// The catalogues of the build under test, and the ways to find things on a page that is not in English.

import { readdirSync, readFileSync } from "node:fs";

const folder = () => `dist/${readdirSync("dist").find((name) => name.startsWith("app-"))}`;

/** One bundle's rows: the English, and then each plural form of its translation. */
export const catalogue = (bundle, code) => JSON.parse(readFileSync(`${folder()}/${bundle}.${code}.json`, "utf8"));

/** Rows in which every letter outside a place is one that no real word has. */
export const inPseudoLanguage = (rows) =>
  rows.map(([key, ...forms]) => [key, ...forms.map((form) => form.replace(/\{\w+\}|\p{L}/gu, disguise))]);

const disguise = (piece) => (piece.startsWith("{") ? piece : String.fromCodePoint(0x430 + (piece.codePointAt(0) % 32)));

/** Gives the pattern of a message as these rows have it, in any context and with anything in its places. */
export const wordsIn = (rows) => (english) => {
  const forms = rows.filter(([key]) => key.split("\u0004").at(-1) === english).flatMap(([, ...forms]) => forms);
  if (!forms.length) throw new Error(`There is no message "${english}"`);
  const patterns = forms.map((form) => form.replace(/[.*+?^$()|[\]\\]/g, "\\$&").replace(/\s/g, "\\s"));
  return new RegExp(`^(${patterns.join("|").replace(/\{\w+\}/g, ".+")})(?![a-zа-я])`);
};

export const allRows = (code) => ["site", "host", "owner"].flatMap((bundle) => catalogue(bundle, code));

/** All that a page shows or reads out, but for what it marks as English. */
export const textsOf = (page) =>
  page.evaluate(() => {
    const texts = [document.title];
    for (const element of document.querySelectorAll(
      "body *:not(script, style, template, noscript, textarea, code, pre)",
    )) {
      if (element.closest("[lang=en], [translate=no]")) continue;
      for (const name of ["aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt"])
        texts.push(element.getAttribute(name));
      for (const part of ["::before", "::after"])
        texts.push(getComputedStyle(element, part).content.match(/^"(.*)"$/)?.[1]);
      for (const node of element.childNodes) if (node instanceof Text) texts.push(node.data);
    }
    return [...new Set(texts)].filter(Boolean);
  });

/** Each control whose words spill out of it, and the page itself if it scrolls sideways. */
export const overflowing = (page) =>
  page.evaluate(() => {
    const spills = (control) => {
      if (!control.checkVisibility() || getComputedStyle(control).overflowX !== "visible") return false;
      // A chosen chip's tick stands outside it on purpose, so only the words are measured.
      const { left, right, width } = control.getBoundingClientRect();
      const sticksOut = (element) =>
        [...element.childNodes].some((node) => {
          if (node instanceof Element) return getComputedStyle(node).overflowX === "visible" && sticksOut(node);
          const range = document.createRange();
          range.selectNodeContents(node);
          return [...range.getClientRects()].some((line) => line.left < left - 1 || line.right > right + 1);
        });
      return width > 1 && sticksOut(control);
    };
    const controls = [...document.querySelectorAll("button, .button, label, h1, h2, h3, dialog, .card, .notice")];
    const found = controls.filter((control) => !control.closest("svg") && spills(control));
    const isWide = document.documentElement.scrollWidth > innerWidth;
    return [...found.map((control) => control.innerText.slice(0, 60)), ...(isWide ? ["the page"] : [])];
  });
