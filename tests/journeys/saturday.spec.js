// The host runs a full Saturday on a tablet, while a second desk watches.

import { table } from "./support/booking.js";
import { expect, expectAccessible, PHONE, test } from "./support/fixtures.js";
import { button } from "./support/locators.js";
import {
  onSaturday,
  partyAt,
  saturdayRequests,
  seedSaturday,
  setSaturdayWeather,
  sharedSaturday,
  TABLET,
  trattoriaOnSaturday,
} from "./support/saturday.js";
import { signIn } from "./support/shared-book.js";

const STORM = { celsius: 16, code: 95 };

test.use(TABLET);

async function openSaturday({ page, context }) {
  await trattoriaOnSaturday(context);
  await page.goto("#/host");
  await seedSaturday(page);
}

const row = (page, name) =>
  page.getByRole("region", { name: "Parties" }).getByRole("listitem").filter({ hasText: name });
const bar = (page, name) => button(page.getByRole("region", { name: "Timeline" }), new RegExp(`^${name} `));
const dialog = (page) => page.getByRole("dialog");

async function centre(target) {
  const { x, y, width, height } = await target.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Rests a finger on one place, then slides it to another. */
async function dragByTouch(page, from, to) {
  const devTools = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", from);
  await page.locator(".drag-label").waitFor();
  for (const share of [0.3, 0.7, 1]) {
    await touch("touchMove", { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  }
  await touch("touchEnd");
}

async function dragByMouse(page, from, to) {
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
}

/** A late party, an overstay, a swap, a walk-in, a call and rain. */
async function runTheEvening(page, second, stormAt) {
  await page.bringToFront();
  await expect(page.getByRole("heading", { name: /^Saturday 6 March: 69 bookings/ })).toBeVisible();
  await expect(page.locator(".tile")).toHaveCount(26);
  for (const tile of await page.locator(".tile").all()) await expect(tile).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  const late = partyAt(7, "19:40");
  await expect(row(page, late)).toContainText("Late 25 min");
  await button(page, `Seat ${late}`).tap();
  await expect(table(second, 7)).toContainText("Seated to 21:15");
  await button(page, "Undo").tap();
  await expect(table(second, 7)).toContainText("Late");
  // Any sooner, the desk would take it for the second half of a double tap.
  await page.waitForTimeout(1000);
  await button(page, `Seat ${late}`).tap();
  await expect(table(second, 7)).toContainText("Seated");

  const [overstaying, next] = [partyAt(3, "19:00"), partyAt(3, "20:00")];
  await expect(table(page, 3)).toContainText(new RegExp(`${overstaying} Over since 19:30 Next: 19:45 ${next}`));
  await button(page, `Seat ${next}`).press("Enter");
  await expect(dialog(page)).toContainText(
    `${overstaying} (2) has table 3 from 17:30 until 19:30 (overstaying 10 min)`,
  );
  await button(page, `Clear ${overstaying}`).last().tap();
  await expect(table(second, 3)).toContainText(`${next} Seated`);

  const [one, other] = [partyAt(5, "19:40"), partyAt(6, "19:40")];
  await dragByTouch(page, await centre(table(page, 5)), await centre(table(page, 6)));
  await button(page, `Swap with ${other}`).tap();
  await expect(table(second, 6)).toContainText(one);
  await expect(table(second, 5)).toContainText(other);

  await button(page, "Walk-in").tap();
  await dialog(page).getByLabel("Name").fill("Wanda");
  await expect(dialog(page)).toContainText("A wait of about 20 min. Table 5, from 20:00.");
  await expect(button(page, "Seat them outside")).toBeVisible();
  await button(page, "Join the queue").tap();
  await expect(row(second, "Wanda")).toContainText("About 20 min more");
  await button(page, /^Seated/).tap();
  await button(page, `Clear ${other}`).tap();
  await expect(row(second, "Wanda")).toContainText("A table is ready");
  await button(second, "Seat Wanda").click();
  await expect(table(page, 5)).toContainText("Wanda");

  await button(page, "Find a table").tap();
  await button(page, "5").tap();
  await expect(button(page, "19:45 Full")).toBeDisabled();
  await expectAccessible(page);
  await button(page, "20:00 Table 18").tap();
  await dialog(page).getByLabel("Name").fill("Caller");
  await page.keyboard.press("Escape");
  await page.keyboard.press("Escape");
  await button(page, "Keep editing").tap();
  await button(page, "Save").tap();
  await expect(table(second, 18)).toContainText("20:00 Caller (5)");

  await stormAt("19:55");
  await button(page, /^Coming/).tap();
  await expect(page.getByRole("alert")).toContainText("The weather has turned", { timeout: 60_000 });
  await button(page, "Bring both parties in").tap();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(table(second, 21)).not.toContainText("20:45");
}

test("an evening on the device's book, seen from a second tab", async ({ page, context }) => {
  await openSaturday({ page, context });
  const second = await context.newPage();
  await second.goto("#/host");
  await runTheEvening(page, second, async (time) => {
    await setSaturdayWeather(context, STORM);
    await context.clock.setFixedTime(onSaturday(time));
  });
});

test("an evening on the shared book, seen from a second device", async ({ page, browser }) => {
  test.slow();
  const book = await sharedSaturday();
  const second = await browser.newPage();
  try {
    for (const desk of [page, second]) await signIn(desk, undefined, book.url);
    await seedSaturday(page);
    await runTheEvening(page, second, (time) => book.set(time, STORM));
  } finally {
    await second.close();
    await book.close();
  }
});

test("many requests are folded, and one with no table left can be declined", async ({ page, context }) => {
  await trattoriaOnSaturday(context);
  await page.goto("#/host");
  await seedSaturday(page, 1, saturdayRequests(42));
  const flag = page.getByRole("alert").filter({ hasText: "requests wait for an answer" });
  await expect(flag.getByRole("button", { name: /^6 Mar 21:00/ })).toHaveCount(3);
  await flag.getByText("39 more").tap();
  await expect(flag.getByRole("button", { name: /^6 Mar 21:00/ })).toHaveCount(42);

  await flag.getByRole("button").first().tap();
  await button(page, "Accept").tap();
  await expect(dialog(page)).toContainText("No other table is free for that time");
  await button(page, "Decline").tap();
  await expect(flag).toContainText("41 requests wait for an answer");
});

test("a slot that is over its cap says so within its own column", async ({ page, context }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await openSaturday({ page, context });
  await button(page, "Timeline").tap();
  const over = page.getByRole("list", { name: "Covers arriving" }).getByRole("listitem").filter({ hasText: "over" });
  await expect(over.first()).toContainText(/^12:00 \d+ over$/);
  for (const slot of await over.all()) {
    expect(await slot.evaluate((cell) => cell.scrollWidth - cell.clientWidth)).toBeLessThanOrEqual(1);
  }
});

test("today's floor plan opens at now, even before the doors do", async ({ page, context }) => {
  await trattoriaOnSaturday(context);
  await context.clock.setFixedTime(onSaturday("00:02"));
  await page.goto("#/host?view=plan");
  await expect(page.getByLabel("Show the floor at").locator(":checked")).toHaveText("Now");
  await table(page, 3).tap();
  await expect(dialog(page).getByLabel("Time", { exact: true })).toHaveValue("12:00");
});

test("the timeline opens at now with 14 tables, and a party is dragged, stretched and moved by keys", async ({
  page,
  context,
}) => {
  await openSaturday({ page, context });
  await button(page, "Timeline").tap();
  await page.reload();
  const coming = partyAt(4, "21:00");
  await expect(bar(page, partyAt(14, "19:40"))).toBeInViewport();
  await expect(page.locator('.lane[data-table="14"] > span')).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);

  const { x, y, width, height } = await bar(page, coming).boundingBox();
  const quarter = width / 8;
  const middle = { x: x + quarter, y: y + height / 2 };
  await dragByMouse(page, middle, { x: middle.x + quarter, y: middle.y + height + 3 });
  await expect(bar(page, coming)).toHaveAccessibleName(/20:45, table 5/);
  await bar(page, coming).locator(".grip").scrollIntoViewIfNeeded();
  const grip = await centre(bar(page, coming).locator(".grip"));
  await dragByMouse(page, grip, { ...grip, x: grip.x - 2 * quarter });
  await expect(button(page, "Undo")).toBeVisible();
  await expect(dialog(page)).toHaveCount(0);

  await bar(page, coming).press("Enter");
  await expect(dialog(page)).toContainText("20:45 until 22:15");
  await button(page, "Change table").press("Enter");
  await table(dialog(page), 6).press("Enter");
  await expect(bar(page, coming)).toHaveAccessibleName(/20:45, table 6/);
});

test.describe("on a phone", () => {
  test.use(PHONE);
  test.beforeEach(openSaturday);

  test("parties and tables are tabs that survive a reload, and a double tap seats one party", async ({ page }) => {
    await expect(table(page, 3)).toBeHidden();
    await expectAccessible(page);
    await button(page, `Clear ${partyAt(3, "19:00")}`).dblclick();
    await expect(button(page, "Done 35")).toBeVisible();
    await button(page, "Tables").tap();
    await page.reload();
    await expect(table(page, 7)).toContainText("Late");
    await expectAccessible(page);
  });
});
