// The inn's garden, which keeps a place in the Stube for each of its parties.

import { confirmed, openMeteoReply } from "./support/booking.js";
import { editFile, expect, expectAccessible, takenOver } from "./support/fixtures.js";
import { book, confirmAs, de, field, openDesk, subjects, withOwnInn } from "./support/inn.js";
import { button } from "./support/locators.js";
import { stored } from "./support/shared-book.js";

const test = withOwnInn();
const PROMISE = /In Beer garden if the weather allows, otherwise in Stube\. We will tell you by 15:00 on the day\./;

test("the host sees the week's evenings, brings one in, and takes that back", async ({ page, inn }) => {
  const { date } = (await book(inn, "bea", 2, { date: "2027-11-05", time: "18:00", guests: 4, tables: [21] })).sitting;
  await book(inn, "cem", 3, { date, time: "19:00", guests: 6, tables: [24] });
  await openDesk(page, inn, date);
  await button(page, de("Weather")).click();
  const evening = page.getByRole("region", { name: /5\. November, Abend/ });
  await expect(evening).toContainText(/bea.*Biergarten.*Stube.*cem.*Biergarten.*Stube/);
  await expectAccessible(page);
  const areas = async () => [...(await stored(inn, "bea")), ...(await stored(inn, "cem"))].map(({ area }) => area);
  await button(evening, de("All sit inside")).click();
  await expect.poll(areas).toEqual(["stube", "stube"]);
  await button(page, de("Undo")).click();
  await expect.poll(areas).toEqual(["garten", "garten"]);
  expect((await stored(inn, "bea"))[0].fallback.area).toBe("stube");
});

test("a guest books the garden ten days ahead, and is told when it rains", async ({ page, inn }) => {
  await page.goto(`${inn.url}book?date=2027-11-11&time=19:00&guests=2&area=garten&lang=en`);
  await takenOver(page);
  await expect(page.getByRole("main")).toContainText(PROMISE);
  await expectAccessible(page);
  await confirmAs(page, "ada", "0761 555001");
  await expect(confirmed(page)).toBeVisible();
  await expect(page.getByRole("main")).toContainText(PROMISE);
  await expect.poll(() => subjects(inn, "ada")).toHaveLength(1);

  inn.wait(10 * 24 * 60 + 5 * 60);
  await expect.poll(() => subjects(inn, "ada").at(-1), { timeout: 30_000 }).toMatch(/^Your table is inside/);
  await page.reload();
  await expect(page.getByRole("main")).toContainText("so your table is in Stube.");
});

test("with no shared book, the desk decides once it is open", async ({ page, context }) => {
  await context.clock.setFixedTime(new Date("2027-01-14T20:00:00Z"));
  await editFile(context, "xml/restaurant.xml", (xml) => xml.replace('kind="outside"', '$& fallback="kauri"'));
  const afternoon = new Date("2027-01-15T01:30:00Z");
  await context.route("https://api.open-meteo.com/**", (route) =>
    route.fulfill({
      json: openMeteoReply({ celsius: 23, code: 63 }, afternoon),
      headers: { "access-control-allow-origin": "*" },
    }),
  );
  await page.goto("#/book?date=2027-01-15&time=18:00&guests=2&area=deck");
  await takenOver(page);
  await field(page, "Name").fill("Dev");
  await field(page, "Phone").fill("021 000 0000");
  await button(page, "Confirm booking").click();
  await expect(page.getByRole("main")).toContainText(/Booking saved.*otherwise in Kauri Room/);

  await context.clock.setFixedTime(afternoon);
  await page.goto("#/host");
  await expect(page.locator(".flags")).toContainText(/Tell these parties where they sit:.*Dev/);
  await expect(page.getByText("Brought in from The Deck").first()).toBeAttached();
});
