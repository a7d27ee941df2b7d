// The first release's own build, open in a browser while today's takes its place. `scripts/test upgrade` builds it.

import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { confirmed, giveDetails, setWeather, table } from "./support/booking.js";
import { expect, test } from "./support/fixtures.js";
import { button } from "./support/locators.js";
import { copySampleSite } from "./support/sample.js";
import { day, sharedBook } from "./support/service.js";
import { signIn } from "./support/shared-book.js";
import { staticHost } from "./support/static-host.js";

const OLD = process.env.RELEASED_BUILD;
test.skip(!OLD, "needs the first release's build: run scripts/test upgrade");
test.use({ serviceWorkers: "allow" });
test.beforeEach(({ context }) => setWeather(context, { celsius: 23 }));

/** Fills in the old page, and waits until its service worker has the old build. */
async function startBooking(page, url) {
  await page.goto(`${url}#/book?date=${day(2)}&time=18:00&guests=4&area=kauri`);
  await table(page, 4).click();
  await giveDetails(page, "Half Done");
  await page.evaluate(() => navigator.serviceWorker.ready);
}

function deploy(folder) {
  rmSync(folder, { recursive: true });
  copySampleSite(folder);
}

async function finishBooking(page, url) {
  await button(page, "Confirm booking").click();
  await expect(confirmed(page)).toBeVisible();
  await page.goto(`${url}#/bookings`);
  await page.reload();
  // The first release had no such link.
  await expect(page.getByRole("banner").getByRole("link", { name: "Menu" })).toBeVisible();
  await expect(page.getByRole("main")).toContainText(/18:00.*Table 4/is);
}

test("on a static host, the old page finishes its booking, and the new one has it", async ({ page }) => {
  const folder = mkdtempSync(join(tmpdir(), "hoa-hari-"));
  cpSync(`${OLD}/released-site`, folder, { recursive: true });
  const host = await staticHost(folder);
  try {
    await startBooking(page, host.url);
    deploy(folder);
    await finishBooking(page, host.url);
  } finally {
    host.close();
    rmSync(folder, { recursive: true });
  }
});

test("with the shared book, it does so through the new service, on the old one's database", async ({ page }) => {
  const book = await sharedBook({ program: `${OLD}/released-service`, dist: `${OLD}/released-site` });
  try {
    await startBooking(page, book.url);
    await book.stop();
    deploy(book.site);
    await book.startCopy({ PORT: new URL(book.url).port }, `${OLD}/service`);
    await finishBooking(page, book.url);
    await signIn(page, `${day(2)}&view=list`, book.url);
    await expect(page.getByRole("main")).toContainText("Half Done");
    await page.goto("about:blank");
  } finally {
    await book.close();
  }
});
