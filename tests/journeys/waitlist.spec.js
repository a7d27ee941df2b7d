import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { confirmed, giveDetails, summary } from "./support/booking.js";
import { expect, expectAccessible } from "./support/fixtures.js";
import { button, radio } from "./support/locators.js";
import { day, sharedBook } from "./support/service.js";
import { test as base, signIn, stored } from "./support/shared-book.js";

const DATE = day(2);
const EVENING = `#/book?date=${DATE}&time=19:00&guests=4`;
// One table, and three starts that all overlap.
const RESTAURANT = (sample) =>
  sample
    .replace(/<open [^>]*\/>\s*/g, "")
    .replace(
      "</hours>",
      `<shift id="dinner" name="Dinner" days="monday tuesday wednesday thursday friday saturday sunday"
         from="18:30" to="22:00" times="18:30 19:00 19:30"/></hours>
       <online waitlist="true"/><deposit from-guests="4" per-guest="10.00" link="https://pay.example.com/{reference}"/>`,
    )
    .replace(
      /<area .*<\/area>/s,
      `<area id="room" name="Dining Room" kind="inside" days-ahead="30" width="400" height="300">
         <table number="1" seats="4" x="200" y="150"/></area>`,
    );

const test = base.extend({
  host: [
    async ({}, use) => {
      const book = await sharedBook({ settings: { BOOKINGS_PER_MINUTE: "1000" } });
      const file = join(book.site, "xml/restaurant.xml");
      writeFileSync(file, RESTAURANT(readFileSync(file, "utf8")));
      await expect.poll(book.log).toContain("the XML changed");
      await use(book);
      await book.close();
    },
    { scope: "worker", timeout: 60_000 },
  ],
});

test("a guest goes from a full evening through the waitlist to a booking", async ({ page, request, browser, host }) => {
  const post = async (path, key, data) =>
    (await request.post(`api/v1/${path}`, { headers: { "idempotency-key": key }, data })).json();
  const party = { date: DATE, guests: 4, phone: "021 555 0199" };
  const inTheWay = await post("bookings", "first", { ...party, time: "19:00", name: "Ana" });

  await page.goto(EVENING);
  await expect(page.getByText("We have no table for 4 people at 19:00.")).toBeVisible();
  await page.getByRole("link", { name: "Join the waitlist" }).click();
  await page.getByLabel("Earliest time").selectOption("19:00");
  await giveDetails(page, "Mārama");
  await button(page, "Join the waitlist").click();
  await expect(page.getByLabel("Email")).toBeFocused();
  await page.getByLabel("Email").fill("marama@example.org");
  await expectAccessible(page);

  // The answer is lost, and so is the look for it. She reloads, alters the form and tries again.
  await page.route("**/api/v1/waitlist", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.route("**/api/v1/lookup", (route) => route.abort(), { times: 1 });
  await button(page, "Join the waitlist").click();
  await expect(page.getByRole("alert")).toContainText("We could not tell yet whether you are on the waitlist");
  await page.reload();
  await expect(page.getByLabel("Earliest time")).toHaveValue("19:00");
  await page.getByLabel("Notes").fill("A birthday");
  await button(page, "Join the waitlist").click();
  await expect(page.getByRole("heading", { name: "You are on the waitlist" })).toBeVisible();
  await expect(summary(page)).toContainText("19:00 to 19:30");
  expect(await stored(host, "Mārama")).toHaveLength(1);

  await post("waitlist", "next", { ...party, from: "18:30", until: "19:30", name: "Hemi", email: "hemi@example.org" });
  await request.delete(`api/v1/bookings/${inTheWay.id}`);
  await expect(page.getByRole("heading", { name: "We have a table for you" })).toBeVisible();
  await expect(page.getByRole("timer")).toBeInViewport();
  await expect(summary(page)).toContainText(/deposit of \$40\.00/);
  await expectAccessible(page);

  const desk = await browser.newPage();
  await signIn(desk, DATE);
  const parties = desk.getByRole("region", { name: "Parties" });
  await expect(parties).toContainText(/Waitlist \(2\).*Mārama.*Table 1 held until.*Hemi.*Wants 18:30 to 19:30/);
  await button(desk, "Book Hemi").click();
  await expect(desk.getByText("No table is free for Hemi (4) at their times.")).toBeVisible();

  await page.reload();
  await button(page, "Book this table").click();
  await expect(confirmed(page)).toBeVisible();
  await expect(page.getByRole("link", { name: "Pay the deposit" })).toBeVisible();

  await button(desk, /^Hemi/).click();
  await button(desk, "Take off the waitlist").click();
  await expect(parties).not.toContainText("Waitlist");
  await button(desk, "Undo").click();
  await expect(parties).toContainText(/Waitlist \(1\).*Hemi.*Dinner.*Mārama/);
  await desk.close();
});

test("a guest who asks to wait for a free time is led to book it", async ({ page }) => {
  await page.goto(`#/waitlist?date=${day(3)}&time=19:00&guests=2`);
  await page.getByLabel("Earliest time").selectOption("19:30");
  await giveDetails(page, "Tama");
  await page.getByLabel("Email").fill("tama@example.org");
  await button(page, "Join the waitlist").click();
  await expect(page.getByRole("alert")).toContainText("We have a table for you at 19:30");
  await page.getByRole("link", { name: "Book a table at 19:30" }).click();
  await expect(radio(page, "19:30")).toBeChecked();
  await expect(page.getByLabel("Name")).toHaveValue("Tama");
  await button(page, "Confirm booking").click();
  await expect(confirmed(page)).toBeVisible();
});
