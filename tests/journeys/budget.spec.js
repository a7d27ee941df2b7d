import { confirmed, DINNER, fineFridayMorning, giveDetails, summary, table } from "./support/booking.js";
import { expect, test } from "./support/fixtures.js";
import { button, radio } from "./support/locators.js";
import { bundleSizes } from "./support/sizes.js";

/** Thousands of bytes after gzip. Raise one only for something that is worth its download. */
const BUDGETS = {
  site: 225,
  site_later: 445,
  markdown: 95,
  host: 1390,
  owner: 1030,
  spaceship: 160,
  treasure: 240,
  puzzle: 260,
  swingy: 710,
  trade: 340,
};
/** For a bundle that is not named above. */
const USUAL_BUDGET = 250;
const SITE_AFTER_BROTLI = 190;
const LATER = "**/site_later.wasm";

test.beforeEach(fineFridayMorning);

test("a time is chosen with the first download alone, and outlast the loss of the rest", async ({ page }) => {
  const code = new Set();
  page.on("request", (request) => /\.(wasm|js|css)$/.test(request.url()) && code.add(request.url().split("/").pop()));
  await page.route(LATER, (route) => route.fulfill({ body: "" }));
  await page.goto("#/book");
  await radio(page, "4 people").check();
  await radio(page, /^Tomorrow/).check();
  await radio(page, "19:00").check();
  await giveDetails(page);
  await expect(page.getByRole("alert")).toContainText("did not arrive");
  expect([...code].sort()).toEqual(["boot.js", "site.js", "site_bg.wasm", "site_later.wasm"]);

  await page.unroute(LATER);
  await button(page, "Try again").click();
  await table(page, 4).click();
  await button(page, "Confirm booking").click();
  await expect(confirmed(page)).toBeVisible();
  await expect(summary(page)).toContainText(/16 January 2027Time19:00People4.*Table4/);
});

test("the rest is fetched unasked, once, so that Confirm needs no network", async ({ page, context }) => {
  const arrival = page.waitForEvent("requestfinished", (request) => request.url().endsWith("site_later.wasm"));
  await page.goto(DINNER);
  await arrival;
  await context.setOffline(true);
  await giveDetails(page);
  await button(page, "Confirm booking").click();
  await expect(confirmed(page)).toBeVisible();
});

test("a page whose code is lost can be tried again", async ({ page }) => {
  await page.route(LATER, (route) => route.abort(), { times: 1 });
  await page.goto("#/bookings");
  await expect(page.getByRole("alert")).toContainText("did not arrive");
  await button(page, "Try again").click();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("bookings");
});

test("no bundle has grown past its budget", () => {
  const sizes = bundleSizes();
  expect(Object.keys(sizes)).toEqual(expect.arrayContaining(Object.keys(BUDGETS)));
  expect(sizes.site.brotli, "site, after Brotli").toBeLessThanOrEqual(SITE_AFTER_BROTLI * 1000);
  for (const [name, { gzip }] of Object.entries(sizes))
    expect(gzip, name).toBeLessThanOrEqual((BUDGETS[name] ?? USUAL_BUDGET) * 1000);
});
