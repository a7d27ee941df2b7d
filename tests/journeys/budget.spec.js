import { DINNER, fineFridayMorning, table } from "./support/booking.js";
import { expect, test } from "./support/fixtures.js";
import { bundleSizes } from "./support/sizes.js";

/** Thousands of bytes after gzip. Raise one only for something that is worth its download. */
const BUDGETS = {
  site: 340,
  host: 500,
  seating: 55,
  spaceship: 155,
  treasure: 215,
  puzzle: 230,
  swingy: 650,
  trade: 285,
};
/** For a bundle that is not named above. */
const USUAL_BUDGET = 250;

test.beforeEach(fineFridayMorning);

test("the booking page loads only its own bundle, within its budget", async ({ page }) => {
  const code = [];
  page.on("request", (request) => /\.(wasm|js|css)$/.test(request.url()) && code.push(request));
  await page.goto(DINNER);
  await table(page, 4).waitFor();
  const names = code.map((request) => request.url().split("/").pop());
  expect(names.sort()).toEqual(["boot.js", "site.css", "site.js", "site_bg.wasm"]);
  const sizes = await Promise.all(code.map(async (request) => (await request.sizes()).responseBodySize));
  expect(sizes.reduce((total, size) => total + size)).toBeLessThanOrEqual(BUDGETS.site * 1000);
});

test("no bundle has grown past its budget", () => {
  const sizes = bundleSizes();
  expect(Object.keys(sizes)).toEqual(expect.arrayContaining(Object.keys(BUDGETS)));
  for (const [name, { total }] of Object.entries(sizes))
    expect(total, name).toBeLessThanOrEqual((BUDGETS[name] ?? USUAL_BUDGET) * 1000);
});
