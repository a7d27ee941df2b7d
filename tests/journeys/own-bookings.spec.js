// What a guest has already chosen or booked is not lost, and is not in their way.

import { confirmed, giveDetails, summary, table, trattoriaOnTuesday } from "./support/booking.js";
import { deferred, expect, expectAccessible, PHONE, test } from "./support/fixtures.js";
import { button } from "./support/locators.js";
import { sharedSaturday } from "./support/saturday.js";
import { ownersHeaders } from "./support/shared-book.js";

const DINNER = "#/book?date=2027-03-09&time=19:00&guests=2";
const heading = (page) => page.getByRole("heading", { level: 1 });

async function onSharedBook(run) {
  const book = await sharedSaturday();
  try {
    await run(book.url);
  } finally {
    await book.close();
  }
}

async function bookTwice(page, site, title) {
  const given = async () => (await summary(page).innerText()).match(/Table\s+(\w+)/)[1];
  await page.goto(site + DINNER);
  await giveDetails(page, "Tom & Ann");
  await page.getByLabel("lupin").check();
  await page.getByLabel("Remember my details").check();
  await button(page, "Confirm booking").click();
  await expect(heading(page)).toHaveText(title);
  const first = await given();

  await page.getByRole("link", { name: "Add another table" }).click();
  await expect(table(page, first)).toHaveAccessibleName(/booked.*yours/);
  await expect(page.locator(".plan .own .state")).toBeVisible();
  await page.getByRole("button", { name: /^Table 12,/ }).click();
  await button(page, "Confirm booking").click();
  await expect(heading(page)).toHaveText(title);
  expect(await given()).toBe("12");

  await page.goto(`${site}#/bookings`);
  await expect(page.getByRole("main").getByRole("listitem")).toHaveCount(2);
  await expect(page.getByRole("main")).toContainText(new RegExp(`Table ${first}\\b`));
  await page.goto(site + DINNER);
  await expect(page.getByLabel("lupin")).toBeChecked();
}

test("a guest books twice for one time on the device", async ({ page, context }) => {
  await trattoriaOnTuesday({ context });
  await bookTwice(page, "", /^Booking saved/);
});

test("an allergen ticked on the menu during a change is saved with it, and remembered", async ({ page, context }) => {
  await trattoriaOnTuesday({ context });
  await page.goto(DINNER);
  await giveDetails(page);
  await page.getByLabel("fish").check();
  await page.getByLabel("Remember my details").check();
  await button(page, "Confirm booking").click();
  await page.getByRole("link", { name: "Change" }).click();
  await button(page, "Save changes").waitFor();
  await page.getByRole("link", { name: "Menu", exact: true }).click();
  await expect(heading(page)).toHaveText("Menu");
  await page.getByLabel("peanuts").check();
  await page.goBack();
  await button(page, "Save changes").click();
  await expect(confirmed(page)).toBeVisible();
  await expect(summary(page)).toContainText(/fish.*peanuts/);
  const later = await context.newPage();
  await later.goto(DINNER);
  await expect(later.getByLabel("peanuts")).toBeChecked();
});

test("a guest books twice for one time in the shared book", ({ page }) =>
  onSharedBook((url) => bookTwice(page, url, "Booking confirmed")));

test("the last table, while its reply hangs, is not called taken", ({ page }) =>
  onSharedBook(async (url) => {
    await page.goto(`${url}#/book?date=2027-03-09&time=19:00&guests=8&area=sala`);
    const request = { date: "2027-03-09", time: "19:00", guests: 8, name: "First", phone: "07700 900001", items: [] };
    await page.request.post(`${url}api/v1/bookings`, { headers: { "idempotency-key": "first" }, data: request });
    await giveDetails(page, "Last Table");
    const { promise, resolve } = deferred();
    await page.route("**/api/v1/bookings", async (route) => {
      const response = await route.fetch();
      await promise;
      await route.fulfill({ response });
    });
    await button(page, "Confirm booking").click();
    for (let polls = 0; polls < 2; polls++) await page.waitForResponse("**/api/v1/availability*");
    await expect(page.getByText(/We have no table|Join the waitlist/)).toHaveCount(0);
    resolve();
    await expect(confirmed(page)).toBeVisible();
  }));

test.describe("on an Android phone", () => {
  test.use({ ...PHONE, userAgent: "Mozilla/5.0 (Linux; Android 14; Pixel 8) Chrome/130.0.0.0 Mobile Safari/537.36" });
  test.beforeEach(trattoriaOnTuesday);

  test("allergens ticked on the menu reach the booking, and a text with & keeps its link", async ({ page }) => {
    await page.goto("#/menu");
    await page.getByLabel("tree nuts").check();
    await page.getByRole("link", { name: "Book a table" }).first().tap();
    const avoids = page.getByRole("group", { name: "Does anyone avoid" });
    await expect(avoids.getByRole("checkbox")).toHaveCount(14);
    await expect(avoids.getByLabel("tree nuts")).toBeChecked();
    await page.getByLabel("19:00").check();
    await giveDetails(page, "Tom & Ann");
    await expectAccessible(page);
    await button(page, "Confirm booking").tap();
    await expect(summary(page)).toContainText("tree nuts");
    // The messaging app decodes the address, and then cuts it at each &.
    const text = decodeURIComponent(await page.locator('a[href^="sms:"]').getAttribute("href"));
    expect(text.split("&").find((part) => part.includes("body="))).toMatch(/Tom .+ Ann.*#\/host\/sent\/v1-/s);
  });
});

test("a guest is told before a move towards closing shortens the sitting that the host gave them", ({ page }) =>
  onSharedBook(async (url) => {
    const id = "a".repeat(32);
    const party = { date: "2027-03-09", time: "19:30", guests: 4, tables: [3, 4], name: "Ann", phone: "07700 900101" };
    const body = JSON.stringify({ enter: { source: "phone", entry: { request: party, minutes: 180 } } });
    const made = await fetch(`${url}api/v1/host/bookings/${id}`, {
      method: "POST",
      headers: { ...(await ownersHeaders({ url })), "content-type": "application/json" },
      body,
    });
    expect(made.status, await made.text()).toBe(200);
    await page.goto(`${url}#/bookings/${id}/change`);
    await page.getByRole("radio", { name: /^19:00/ }).check();
    await expect(summary(page)).not.toContainText("You would have the table for");
    await page.getByRole("radio", { name: /^20:00/ }).check();
    await expect(summary(page)).toContainText(/You would have the table for 2 h 30 min, and not 3 h/);
  }));
