// The home-screen icons, from static/images/icon.svg, with room around it for a phone's own mask.

import { readFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/journeys/support/browser.js";

const browser = await chromium.launch(launchOptions);
const page = await browser.newPage();
await page.setContent(`<body style="margin:10vw;background:#17382d">${await readFile("static/images/icon.svg")}`);
for (const side of [192, 512]) {
  await page.setViewportSize({ width: side, height: side });
  await page.screenshot({ path: `static/images/icon-${side}.png` });
}
await browser.close();
