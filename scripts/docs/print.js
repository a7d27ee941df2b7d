// Prints a page of docs/pdf/ to static/docs/.

import { pathToFileURL } from "node:url";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/journeys/support/browser.js";

/** Opens `docs/pdf/NAME.html`, lets `fill` complete it, and writes `static/docs/documentation-NAME.pdf`. */
export async function print(name, fill) {
  const browser = await chromium.launch(launchOptions);
  const page = await browser.newPage();
  await page.goto(pathToFileURL(`docs/pdf/${name}.html`).href);
  await fill(page);
  await page.evaluate(() => document.fonts.ready);
  const path = `static/docs/documentation-${name}.pdf`;
  await page.pdf({ path, preferCSSPageSize: true, printBackground: true, tagged: true, outline: true });
  await browser.close();
  console.log(path);
}
