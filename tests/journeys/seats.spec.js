// Selling seats at the inn: its wine evening, its counter that is paid ahead, and its shared table.

import { confirmed, summary, table } from "./support/booking.js";
import { expect, expectAccessible, takenOver } from "./support/fixtures.js";
import { book, confirmAs, de, field, heading, openDesk, subjects, withOwnInn } from "./support/inn.js";
import { button } from "./support/locators.js";
import { stored } from "./support/shared-book.js";

const test = withOwnInn();
const WINE_DAY = "2027-11-12";

async function openEvents(page, inn, date) {
  await openDesk(page, inn, date);
  await button(page, "Events").click();
}

test("a guest buys two tickets, and is refunded when the host cancels the event", async ({ page, inn }) => {
  await page.goto(`${inn.url}?lang=en`);
  await expect(page.getByText("24 of 24 seats left")).toBeVisible();
  await page.getByRole("link", { name: "Weinabend", exact: true }).click();
  await expect(heading(page, "Weinabend")).toBeVisible();
  const described = await (await fetch(`${inn.url}event-wein.html`)).text();
  expect(described).toMatch(/"@type":"\w*Event"/);
  await expectAccessible(page);
  await page.getByRole("link", { name: /^Book seats/ }).click();
  await takenOver(page);
  await expect(summary(page)).toContainText(/Weinabend.*The price is €178\.00.*you get it all back/);
  await expectAccessible(page);
  await confirmAs(page, "ada", "0761 555001");
  await button(page, "Pay 17800 cents").click();
  await expect(confirmed(page)).toBeVisible();
  await expect(page.getByText("You have paid €178.00.")).toBeVisible();
  await expect.poll(() => subjects(inn, "ada").at(-1)).toMatch(/^Booking confirmed/);
  expect(inn.mail.messages.findLast(({ to }) => to[0].address.startsWith("ada")).text).toContain("Weinabend");
  const receipt = page.url();

  await openEvents(page, inn, WINE_DAY);
  await expect(page.getByRole("region", { name: "Weinabend" })).toContainText(/2 von 24.*Eingenommen178,00.*ada/);
  await expectAccessible(page);
  await button(page, de("Cancel event")).click();
  await expect(page.locator("dialog")).toContainText("Stripe erstattet 178,00");
  await button(page.locator("dialog"), de("Cancel event")).click();
  await expect(page.getByRole("region", { name: "Weinabend" })).toContainText(/ist abgesagt.*Erstattet178,00/);
  await expect.poll(() => subjects(inn, "ada").at(-1)).toMatch(/^Booking cancelled/);
  await page.goto(receipt);
  await expect(page.getByText("We have refunded €178.00.")).toBeVisible();
});

test("a guest who comes back without paying is not confirmed, and their seats lapse", async ({ page, inn }) => {
  await page.goto(`${inn.url}book?date=2027-11-10&time=18:00&guests=2&area=tresen&lang=en`);
  await takenOver(page);
  await confirmAs(page, "bea", "0761 555002");
  await page.getByRole("link", { name: "Back", exact: true }).click();
  await expect(heading(page, "Please pay to book")).toBeVisible();
  await expect(page.getByRole("timer")).toBeVisible();
  await expect(page.locator("main")).not.toContainText("confirmed");
  await expectAccessible(page);
  inn.wait(15);
  await expect(heading(page, "Booking lapsed")).toBeVisible({ timeout: 20_000 });
  await expect.poll(() => inn.stripe.state().sessions.at(-1).status).toBe("expired");
});

test("a guest sees the seats that are left at a shared table, and not who has the others", async ({ page, inn }) => {
  await book(inn, "Cleo", 3, { date: "2027-11-11", time: "18:00", guests: 7, tables: [9] });
  await page.goto(`${inn.url}?lang=en#/book?date=2027-11-11&time=19:00&guests=2&area=stube`);
  await expect(table(page, "Stammtisch")).toHaveAccessibleName(/5 of 12 seats left/);
  await table(page, "Stammtisch").click();
  await expect(page.locator("main")).not.toContainText("Cleo");
  await confirmAs(page, "dev", "0761 555004");
  await expect(confirmed(page)).toBeVisible();
});

test("a guest who has paid is told what a change will cost or bring back", async ({ page, inn }) => {
  const booking = await book(inn, "fay", 6, { date: "2027-11-17", time: "18:00", guests: 2, area: "tresen" });
  await page.goto(booking.payment_url);
  await button(page, "Pay 29000 cents").click();
  await page.getByRole("link", { name: "Change", exact: true }).click();
  await button(page, "More people").click();
  await expect(summary(page)).toContainText(/€435\.00, less what you have paid\. You pay the rest next/);
  await button(page, "Fewer people").click();
  await expect(summary(page)).not.toContainText(/You pay the rest|We will refund/);
  await button(page, "Fewer people").click();
  await expect(summary(page)).toContainText("We will refund €145.00.");
  await button(page, "Save changes").click();
  await expect(page.getByRole("region", { name: "Payment" })).toContainText(/Paid€290\.00Refunded€145\.00/);
});

test("an event that moves day keeps its seats sold, and the host brings its guests over", async ({ page, inn }) => {
  const times = (date) => `${inn.url}book?date=${date}&area=saal&lang=en`;
  const seatsOn = async (date) => (await (await fetch(times(date))).text()).match(/\d+ of 10 seats left/)?.[0];
  const event = '<event id="jazz" name="Jazz" date="2027-11-18" time="19:00" minutes="180" area="saal" seats="10"/>';
  inn.edit("<online ", `${event}<online `);
  await expect.poll(() => seatsOn("2027-11-18"), { timeout: 15_000 }).toBe("10 of 10 seats left");
  const gus = await book(inn, "gus", 7, { event: "jazz", date: "2027-11-18", time: "19:00", guests: 4 });
  await openEvents(page, inn, "2027-11-18");
  await button(page, de("Add guests")).click();
  await field(page, de("Name")).fill("ida");
  await button(page, de("Save")).click();
  await expect(page.getByRole("region", { name: "Jazz" })).toContainText(/6 von 10.*gus.*ida/);
  inn.edit("2027-11-18", "2027-11-25");
  await expect.poll(() => seatsOn("2027-11-25"), { timeout: 15_000 }).toBe("4 of 10 seats left");
  const refused = await book(inn, "hal", 8, { event: "jazz", date: "2027-11-25", time: "19:00", guests: 5 });
  expect(refused.refusal).toEqual({ "event-full": { event: "Jazz", left: 4 } });

  await page.goto(`${inn.url}#/host?date=2027-11-25&view=events`);
  await page.reload();
  await button(page, /25\. November.*verlegen/).click();
  await button(page.locator("dialog"), "Verlegen").click();
  await expect(page.getByRole("region", { name: "Jazz" })).not.toContainText("bisherigen Termin");
  const dates = async () => (await stored(inn, "ida")).map(({ sitting, event }) => [sitting.date, event]);
  await expect.poll(dates).toEqual([["2027-11-25", "jazz"]]);
  await expect(page.getByRole("region", { name: "Jazz" })).toContainText(/6 von 10.*gus.*ida/);
  await expect.poll(() => subjects(inn, "gus").at(-1), { timeout: 25_000 }).toMatch(/changed.*25 Nov/i);
  expect(await seatsOn("2027-11-25")).toBe("4 of 10 seats left");

  inn.edit('date="2027-11-25" time="19:00"', 'date="2027-11-25" time="18:00"');
  await page.reload();
  await button(page, /18:00.*verlegen/).click();
  await button(page.locator("dialog"), "Verlegen").click();
  await expect.poll(async () => (await stored(inn, "ida"))[0].sitting.time).toBe("18:00");

  inn.edit("2027-11-25", "2027-11-26");
  await page.goto(`${inn.url}#/host?date=2027-11-26&view=events`);
  await page.reload();
  await expect(page.getByRole("region", { name: "Jazz" })).toContainText("bisherigen Termin");
  await page.request.delete(`${inn.url}api/v1/bookings/${gus.id}`);
  await expect(page.getByRole("region", { name: "Jazz" })).toContainText("2 von 10");
  await button(page, de("Cancel event")).click();
  await button(page.locator("dialog"), de("Cancel event")).click();
  await expect(page.getByRole("region", { name: "Jazz" })).toContainText(/0 von 10.*gus.*ida/);
});

test("a guest whose event has moved is told the true price of a change", async ({ page, inn }) => {
  const event =
    '<event id="cheese" name="Käse" date="2027-12-02" time="19:00" minutes="180" area="saal" price="89.00"/>';
  const isOn = async (date) => (await (await fetch(`${inn.url}book?date=${date}&area=saal`)).text()).includes("Käse<");
  inn.edit("<online ", `${event}<online `);
  await expect.poll(() => isOn("2027-12-02"), { timeout: 15_000 }).toBe(true);
  const booking = await book(inn, "jo", 9, { event: "cheese", date: "2027-12-02", time: "19:00", guests: 2 });
  inn.edit("2027-12-02", "2027-12-09");
  await expect.poll(() => isOn("2027-12-09"), { timeout: 15_000 }).toBe(true);
  await page.goto(`${inn.url}?lang=en#/bookings/${booking.id}/change`);
  await button(page, "More people").click();
  await expect(page.getByRole("region", { name: "Summary" })).toContainText(/Event.*€267\.00/);
  await expect(button(page, "Send request")).toHaveCount(0);
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("a guest sees what a larger party costs, and pays for the counter", async ({ page, inn }) => {
    await page.goto(`${inn.url}book?date=2027-11-13&time=18:00&guests=1&area=tresen&lang=en`);
    await page.getByRole("radio", { name: /^2( people)?$/ }).check();
    await confirmAs(page, "eli", "0761 555005");
    await expect(page.getByRole("main")).toContainText(/Nothing is booked yet.*€290\.00.*you get it all back/);
    await page.locator("#summary .primary").click();
    await button(page, "Pay 29000 cents").click();
    await expect(confirmed(page)).toBeVisible();
  });
});
