// The docs' pictures of the booking page, the desk and the studio, from the site in dist/.

import { chromium } from "@playwright/test";
import { DINNER, fineFridayMorning, table } from "../../tests/journeys/support/booking.js";
import { launchOptions } from "../../tests/journeys/support/browser.js";
import { button } from "../../tests/journeys/support/locators.js";
import { seedSaturday, TABLET, trattoriaOnSaturday } from "../../tests/journeys/support/saturday.js";
import { sharedBook } from "../../tests/journeys/support/service.js";
import { staticHost } from "../../tests/journeys/support/static-host.js";
import { field, open, piece, signInToStudio } from "../../tests/journeys/support/studio.js";

const [host, browser] = await Promise.all([staticHost(), chromium.launch(launchOptions)]);
const context = await browser.newContext({ viewport: { width: 1100, height: 720 } });
await fineFridayMorning({ context });
const page = await context.newPage();
await page.goto(host.url + DINNER);
for (const dish of ["Seafood chowder", "Slow-cooked lamb", "Slow-cooked lamb"])
  await button(page, `Add one ${dish}`).click();
await table(page, 4).click();
await page.locator("#table").evaluate((step) => step.scrollIntoView());
await table(page, 2).hover();
await page.screenshot({ path: "docs/images/booking.png" });

const tablet = await browser.newContext({ ...TABLET, serviceWorkers: "block" });
await trattoriaOnSaturday(tablet);
const desk = await tablet.newPage();
await desk.goto(`${host.url}#/host`);
await seedSaturday(desk);
await desk.screenshot({ path: "docs/images/desk.png" });

const book = await sharedBook();
const studio = await browser.newPage({ viewport: { width: 1100, height: 720 }, serviceWorkers: "block" });
await signInToStudio(studio, book.url, "start");
await studio.screenshot({ path: "docs/images/studio-start.png" });
await button(studio, "Trattoria Esempio").click();
for (const [tagline, note] of [
  ["Roman cooking.", "Opening night"],
  ["Roman cooking, and a heated terrace.", "Terrace heaters"],
]) {
  await open(studio, "Details");
  await field(studio, "Tagline").fill(tagline);
  await open(studio, "Publish");
  await studio.getByLabel("What changed?").fill(note);
  await button(studio, "Publish now").click();
  await studio.getByText(note).waitFor();
}
await studio.locator(".two-columns > div").screenshot({ path: "docs/images/studio-publish.png" });
await open(studio, "Floor");
await piece(studio, 8).click();
await studio.screenshot({ path: "docs/images/studio-floor.png" });
await browser.close();
await book.close();
host.close();
