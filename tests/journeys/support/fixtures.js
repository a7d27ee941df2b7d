// What every journey starts with: the release build on a static host, and a watch for errors.

import { readFile } from "node:fs/promises";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { sampleFile } from "./sample.js";
import { staticHost } from "./static-host.js";

export { expect };

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const test = base.extend({
  host: [
    async ({}, use) => {
      const host = await staticHost();
      await use(host);
      host.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ host }, use) => use(host.url),
  // A panic, an uncaught error or a breach of the content security policy in any tab fails the journey.
  pageErrors: [
    async ({ context }, use) => {
      const errors = [];
      context.on("weberror", (error) => errors.push(error.error().message));
      context.on("console", (message) => /Content Security Policy/.test(message.text()) && errors.push(message.text()));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/** Serves one of the site's files with an edit made to it. */
export async function editFile(context, path, edit) {
  const body = edit(await readFile(sampleFile(path) ?? path, "utf8"));
  await context.route(`**/${path}`, (route) => route.fulfill({ body }));
}

/** Checks the page as it stands against WCAG 2.2 AA in both colour schemes, and for sideways scroll. */
export async function expectAccessible(page) {
  for (const colorScheme of ["dark", "light"]) {
    await page.emulateMedia({ colorScheme });
    const axe = new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]);
    const { violations } = await axe.analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${colorScheme}, ${id}: ${html}`))).toEqual(
      [],
    );
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
    page.viewportSize().width,
  );
}

/** Makes Web Storage and IndexedDB throw, as a browser that blocks site data does. */
export const blockStorage = (context) =>
  context.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Access is denied.", "SecurityError");
        },
      });
    }
  });

/** Does something that downloads a file, and returns the file's name, path and text. */
export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  const path = await download.path();
  return { name: download.suggestedFilename(), path, text: await readFile(path, "utf8") };
}

/** Holds a file back, and returns the function that lets it through. */
export async function holdBack(page, file) {
  const { promise, resolve } = deferred();
  await page.route(`**/${file}`, (route) => promise.then(() => route.continue()).catch(() => {}));
  return resolve;
}

/** Waits until the wasm has taken over from the page that came as HTML. */
export const takenOver = (page) => expect(page.locator(".before-wasm")).toHaveCount(0);

/** A promise, and the function that fulfils it. */
export function deferred() {
  let resolve;
  const promise = new Promise((fulfil) => (resolve = fulfil));
  return { promise, resolve };
}
