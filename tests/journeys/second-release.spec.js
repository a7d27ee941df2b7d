// Today's site in a browser, and on a database, that the second release has used.

import { readFileSync, writeFileSync } from "node:fs";
import { confirmed, fineFridayMorning, summary } from "./support/booking.js";
import { expect, test } from "./support/fixtures.js";
import { button } from "./support/locators.js";
import { plant, released, SECOND_RELEASE } from "./support/released.js";
import { sharedBook } from "./support/service.js";
import { stored } from "./support/shared-book.js";

test.describe("with no shared book", () => {
  test.beforeEach(fineFridayMorning);

  test("bookings, a staff note, a half-done form and the studio's draft are all there", async ({ page }) => {
    await plant(page, "browser-device.json", SECOND_RELEASE);
    await page.goto("./#/book");
    await expect(summary(page)).toContainText(/16 January 2027.*12:30.*People3/);
    await expect(page.getByLabel("Notes")).toHaveValue("Half done");
    await page.goto("./#/host?date=2027-01-15");
    await expect(button(page, /^Femi Adé/)).toBeVisible();
    await button(page, /^Greta Lund/).click();
    await expect(page.getByRole("dialog")).toContainText("Owes us a review");
    await page.goto("./#/owner/details");
    await expect(page.getByLabel("Tagline")).toHaveValue("A draft that was never published");
  });

  test("a link that a guest sent opens at the desk", async ({ page }) => {
    await page.goto(released("links.json", SECOND_RELEASE).sent);
    await expect(page.getByRole("main")).toContainText(/Femi Adé.*By the window/s);
    await button(page, /^Accept/).click();
    await expect(page.getByText("Saved in the book")).toBeVisible();
  });
});

test("with the shared book, a lost reply is settled with its allergen, and the published picture is served", async ({
  browser,
}, testInfo) => {
  const clock = testInfo.outputPath("now");
  writeFileSync(clock, String(Date.parse("2100-03-02T10:01:00Z") / 1000));
  const sql = readFileSync(`${SECOND_RELEASE}/database.sql`, "utf8");
  const book = await sharedBook({ sql, settings: { TEST_CLOCK_FILE: clock } });
  const page = await browser.newPage({ baseURL: book.url });
  try {
    await plant(page, "browser-shared.json", SECOND_RELEASE);
    await page.goto("./#/book");
    await expect(confirmed(page)).toBeVisible();
    await expect(summary(page)).toContainText(/6 March 2100.*18:00.*milk/is);
    expect(await stored(book, "Elena Marsh")).toHaveLength(1);
    const picture = await page.request.get(released("service.json", SECOND_RELEASE).picture);
    expect(picture.headers()["content-type"]).toBe("image/png");
  } finally {
    await page.close();
    await book.close();
  }
});
