// What a guest and a host are told when the shared book's answer does not come, or is not what they were shown.

import { readFileSync, writeFileSync } from "node:fs";
import { bookTable, confirmed, giveDetails, summary, table } from "./support/booking.js";
import { deferred, expect, expectAccessible, PHONE } from "./support/fixtures.js";
import { button } from "./support/locators.js";
import { day } from "./support/service.js";
import { signIn, stored, withOwnBook } from "./support/shared-book.js";

const test = withOwnBook();

const at = (time) => `#/book?date=${day(3)}&time=${time}&guests=2&area=kauri`;
const API = "**/api/v1/**";

/** The next write reaches the book. Its answer is lost, and so is everything else until the returned function is called. */
async function loseTheNextReply(context) {
  let isDown = false;
  await context.route(API, async (route) => {
    if (!isDown && route.request().method() === "GET") return route.fallback();
    const isTheWrite = !isDown;
    isDown = true;
    if (isTheWrite) await route.fetch();
    return route.abort();
  });
  return () => context.unroute(API);
}

async function confirmUnanswered(page, time, name, number = 4) {
  await page.goto(at(time));
  await table(page, number).click();
  await giveDetails(page, name);
  const mend = await loseTheNextReply(page.context());
  await button(page, "Confirm booking").click();
  await expect(summary(page)).toContainText("We could not tell yet whether your booking went through");
  return mend;
}

test("another table chosen after a lost reply changes the one booking", async ({ page, host }) => {
  const mend = await confirmUnanswered(page, "11:00", "Second Thoughts");
  await table(page, 3).click();
  await button(page, "Confirm booking").click();
  await expect(summary(page)).toContainText("We could not tell yet");
  await expectAccessible(page);
  await mend();
  await button(page, /Confirm booking|Save changes/).click();
  await expect(confirmed(page)).toBeVisible();
  expect(await stored(host, "Second Thoughts")).toMatchObject([{ tables: [3] }]);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("an allergy typed after a lost reply is not dropped, even by a reload", async ({ page, host }) => {
    const mend = await confirmUnanswered(page, "13:00", "Nut Free");
    await page.getByLabel("Notes").fill("Nut");
    await mend();
    await expect(page.getByText("What you have altered since is not saved yet")).toBeInViewport();
    await page.keyboard.type(" allergy");
    await page.reload();
    await expect(page.getByLabel("Notes")).toHaveValue("Nut allergy");
    await button(page, "Save changes").tap();
    await expect(confirmed(page)).toBeVisible();
    expect(await stored(host, "Nut Free")).toMatchObject([{ contact: { notes: "Nut allergy" } }]);
    await page.getByRole("link", { name: "Book", exact: true }).tap();
    await expect(page.getByLabel("Name")).toHaveValue("");
  });
});

test("a booking whose tab was closed with no answer is in My bookings", async ({ page, context }) => {
  const mend = await confirmUnanswered(page, "15:00", "Closed Tab");
  const later = await context.newPage();
  await page.close();
  await later.goto("#/bookings");
  await expect(later.getByRole("alert")).toContainText("We could not tell yet whether your booking for");
  await mend();
  await expect(later.getByRole("listitem")).toContainText(/15:00.*Confirmed.*Closed Tab/);
  await expect(later.getByRole("alert")).toHaveCount(0);
});

test("a new tab settles the closed one's booking before it starts another", async ({ page, context, host }) => {
  const mend = await confirmUnanswered(page, "17:00", "New Tab");
  const later = await context.newPage();
  await page.close();
  await mend();
  await later.goto("#/book");
  await expect(confirmed(later)).toBeVisible();
  expect(await stored(host, "New Tab")).toHaveLength(1);
});

test("an allergy typed after a lost reply is reported, though the tab was closed", async ({ page, context, host }) => {
  const mend = await confirmUnanswered(page, "11:30", "Late Peanut", 2);
  await page.getByLabel("Notes").fill("Peanut allergy");
  await page.getByLabel("peanuts").check();
  await button(page, "Confirm booking").click();
  await expect(summary(page)).toContainText("We could not tell yet");
  const later = await context.newPage();
  await page.close();
  await mend();
  await later.goto("#/bookings");
  await expect(later.getByRole("main")).toContainText(/We do not have what you altered.*Peanut allergy/);
  await expectAccessible(later);
  await later.getByRole("link", { name: "Change" }).click();
  await expect(later.getByLabel("Notes")).toHaveValue("Peanut allergy");
  await later.goto("#/bookings");
  await button(later, "Review and save").click();
  await button(later, "Save changes").click();
  await expect(later.getByRole("heading", { name: "Booking confirmed" })).toBeVisible();
  await expect(later.getByText("We do not have")).toHaveCount(0);
  expect(await stored(host, "Late Peanut")).toMatchObject([
    { contact: { notes: "Peanut allergy" }, avoids: ["peanuts"] },
  ]);
});

test("a search for another day shows the unanswered booking, and a new form", async ({ page, context, host }) => {
  const mend = await confirmUnanswered(page, "14:00", "Two Days", 2);
  const later = await context.newPage();
  await page.close();
  await mend();
  await later.goto(`#/book?date=${day(2)}&time=14:00&guests=2`);
  await expect(later.getByText(/Your earlier booking went through.*14:00/)).toBeVisible();
  await giveDetails(later, "Two Days");
  await button(later, "Confirm booking").click();
  await expect(confirmed(later)).toBeVisible();
  expect((await stored(host, "Two Days")).map(({ sitting }) => sitting.date)).toEqual([day(2), day(3)]);
});

test("a change and a cancellation whose answers are lost are not called failures", async ({ page, context, host }) => {
  await page.goto(at("19:00"));
  await bookTable(page, 4, "Twice Lost");
  await page.getByRole("link", { name: "Change" }).click();
  await button(page, "More people").click();
  let mend = await loseTheNextReply(context);
  await button(page, "Save changes").click();
  await expect(summary(page)).toContainText("We could not tell yet whether your change went through");
  await mend();
  await expect(confirmed(page)).toBeVisible();

  mend = await loseTheNextReply(context);
  await button(page, "Cancel").click();
  await button(page, "Cancel booking").click();
  await expect(page.getByRole("alert")).toContainText("We could not tell yet whether it was cancelled");
  await mend();
  await expect(page.getByRole("heading", { name: "Booking cancelled" })).toBeVisible();
  expect(await stored(host, "Twice Lost")).toMatchObject([{ guests: 3, revision: 2 }]);
});

test("the host's corrections after a lost reply are saved, and the history shows both", async ({
  page,
  context,
  host,
}) => {
  await signIn(page, day(1));
  await button(page, "Phone booking").click();
  await page.getByLabel("Name").fill("Corrected Call");
  await page.getByLabel(/^Table 1 /).check();
  const mend = await loseTheNextReply(context);
  await button(page, "Save").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("We could not tell yet whether it was saved");
  await button(page, "More people").click();
  await page.getByLabel("Staff note").fill("Watch the bill");
  await mend();
  await button(page, "Save").click();
  await button(page, /^Corrected Call \(3\)/).click();
  await page.getByText("History").click();
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([
    /Host changed the seating to table 1 for 3 people.*the staff note to “Watch the bill”/,
    /Host booked table 1 for 2 people/,
  ]);
  await expectAccessible(page);

  const bookings = await stored(host, "Corrected Call");
  expect(bookings).toHaveLength(1);
  await page.goto(`#/bookings/${bookings[0].id}`);
  await expect(summary(page)).toContainText("Corrected Call");
  await expect(page.getByRole("main")).not.toContainText("Watch the bill");
});

test("a price that rises while the form is open is shown before it is booked", async ({ page, host }) => {
  await page.goto(at("12:00").replace("kauri", "rimu"));
  await page.getByLabel("Quantity of Feijoa and apple pie").fill("4");
  await table(page, 10).click();
  await giveDetails(page, "Price Watcher");
  await expect(summary(page)).toContainText("Total$58.00");
  const menu = `${host.site}/xml/menu.xml`;
  writeFileSync(menu, readFileSync(menu, "utf8").replace(">14.50<", ">18.50<"));
  await expect.poll(host.log).toContain("the XML changed");

  await button(page, "Confirm booking").click();
  await expect(summary(page)).toContainText(/Total\$74.00.*the total is now \$74.00.*not saved yet/);
  expect(await stored(host, "Price Watcher")).toEqual([]);
  await button(page, "Confirm booking").click();
  await expect(confirmed(page)).toBeVisible();
  await expect(summary(page)).toContainText("Total$74.00");
});

for (const days of [-2, 2]) {
  test(`a device whose clock is ${days} days out goes by the service's`, async ({ page, context }) => {
    await context.clock.setSystemTime(Date.now() + days * 86_400_000);
    await page.goto(`#/book?date=${day(1)}&time=20:00&guests=2&area=rimu`);
    await expect(page.getByRole("radio", { name: /^Tomorrow/ })).toBeChecked();
    await bookTable(page, days < 0 ? 11 : 12);
    await expect(page.getByRole("link", { name: "Change" })).toBeVisible();
    await signIn(page);
    await expect(page.getByLabel("Day", { exact: true })).toHaveValue(day(0));
  });
}

test("a cancellation that is on its way no longer offers to keep the booking", async ({ page }) => {
  await page.goto(at("20:00"));
  await giveDetails(page, "Slow Goodbye");
  await button(page, "Confirm booking").click();
  await expect(confirmed(page)).toBeVisible();
  const { promise, resolve } = deferred();
  await page.route(API, (route) => promise.then(() => route.continue()));
  await button(page, "Cancel").click();
  await button(page, "Cancel booking").click();
  await expect(page.getByRole("dialog")).toContainText("Cancelling…");
  await expect(button(page, "Keep booking")).toBeHidden();
  resolve();
  await expect(page.getByRole("heading", { name: "Booking cancelled" })).toBeVisible();
});
