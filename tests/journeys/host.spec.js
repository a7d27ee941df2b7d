import { bookTable, DINNER, fineFridayMorning, FRIDAY_MORNING, setWeather, table } from "./support/booking.js";
import { downloaded, expect, expectAccessible, PHONE, test } from "./support/fixtures.js";
import { button } from "./support/locators.js";
import { sampleFile } from "./support/sample.js";

test.beforeEach(fineFridayMorning);

async function enter(page, kind, { number, ...fields }) {
  await button(page, kind).click();
  const dialog = page.getByRole("dialog");
  for (const [label, value] of Object.entries(fields)) await dialog.getByLabel(label, { exact: true }).fill(value);
  await dialog.getByLabel(new RegExp(`^Table ${number} `)).check();
  await button(page, "Save").click();
  await expect(dialog).toHaveCount(0);
}

test("the host runs a day: a guest's booking, a phone call, a walk-in and a block", async ({ page, context }) => {
  const guest = await context.newPage();
  await guest.goto(DINNER);
  await page.goto("#/host");
  await button(guest, "Add one Seafood chowder").click();
  await guest.getByLabel("Notes").fill("No <b>nuts</b>");
  await bookTable(guest, 4, "=Online Guest");
  await enter(page, "Phone booking", { Time: "18:00", Name: "Mārama", Phone: "022 555 0199", number: 3 });
  await enter(page, "Walk-in", { number: 6 });
  await expect(page.getByRole("heading", { name: "Friday 15 January: 3 bookings, 8 covers" })).toBeVisible();
  await expect(page.getByRole("list", { name: "Covers arriving" })).toContainText("18:00 6");

  await button(page, "Block").click();
  await page.getByLabel("Time", { exact: true }).fill("17:00");
  await button(page, "All of Rimu Room").click();
  await expectAccessible(page);
  await button(page, "Save").click();
  await guest.goto(DINNER.replace("kauri", "rimu"));
  await expect(table(guest, 10)).toHaveAccessibleName(/booked/);
  await expectAccessible(page);

  await page.getByRole("searchbox").fill("marama");
  await page
    .getByRole("search")
    .getByRole("button", { name: /Mārama/ })
    .click();
  await button(page, "No-show").click();
  await expect(page.getByRole("search")).toContainText("No-show");
  await page.getByRole("searchbox").clear();

  await button(page, "Floor plan").click();
  await page.getByLabel("Show the floor at").selectOption("18:30");
  await expect(table(page, 4)).toHaveAccessibleName(/booked.*Online Guest, until 20:00/);
  await expect(table(page, 3)).toHaveAccessibleName(/free/);

  await button(page, "Run sheet").click();
  await expect(page.getByRole("table", { name: "For the kitchen" })).toContainText("1Seafood chowderContains fish");
  await expect(page.getByRole("table", { name: "For the floor" })).toContainText("No <b>nuts</b>");
  await expect(page.getByText("1 party has left notes")).toBeVisible();
  await expect(page.getByRole("table", { name: "Blocked" })).toContainText("17:0019:00Rimu Room");
  await button(page, "Export and backup").click();
  const { text } = await downloaded(page, () => button(page, "This day as CSV").click());
  expect(text).toMatch(/^\uFEFFReference,.*'=Online Guest/s);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("when the weather turns, a deck booking is flagged and moved indoors in one step", async ({ page, context }) => {
    await page.goto(DINNER.replace("kauri", "deck"));
    await expect(table(page, 15)).toHaveAccessibleName(/free/);
    await bookTable(page, 15);
    await setWeather(context, { celsius: 20, code: 63 });
    await context.clock.setFixedTime(FRIDAY_MORNING.getTime() + 3_600_000);
    await page.goto("#/host");
    await expect(page.getByRole("alert")).toContainText("The weather has turned: rain is forecast");
    await button(page, "List").tap();
    await expectAccessible(page);
    await button(page, "Move indoors").tap();
    await expect(page.getByRole("button", { name: /Sample Guest.*Table 3/ })).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
  });
});

test("a backup is previewed, then merged into another book with its clash kept", async ({ page, browser }) => {
  await page.goto("#/host");
  await enter(page, "Phone booking", { Time: "18:00", Name: "First", number: 3 });
  await enter(page, "Phone booking", { Time: "18:00", Name: "Second", number: 4 });
  await button(page, "Export and backup").click();
  const backup = await downloaded(page, () => button(page, "Download a backup").click());

  const context = await browser.newContext();
  await fineFridayMorning({ context });
  const other = await context.newPage();
  await other.goto("#/host");
  await enter(other, "Phone booking", { Time: "19:00", Name: "Local", number: 4 });
  await button(other, "Export and backup").click();
  await other.getByLabel("Choose a backup").setInputFiles(sampleFile("xml/menu.xml"));
  await expect(other.getByRole("alert")).toContainText("menu.xml, line 1: this is not a whole backup");
  await other.getByLabel("Choose a backup").setInputFiles(backup.path);
  await expect(other.getByRole("main")).toContainText(/New to the book1.*Clashing1.*Second/);
  await expect(other.getByRole("heading", { name: /1 booking,/ })).toBeVisible();
  await button(other, "Merge into the book").click();
  await button(other, "Sort it out").click();
  await button(other, "Move or edit").click();
  await other.getByLabel("Time", { exact: true }).fill("17:00");
  await button(other, "Save").click();
  await expect(other.getByRole("heading", { name: /3 bookings,/ })).toBeVisible();
  await context.close();
});
