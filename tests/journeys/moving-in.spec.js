import { trattoriaOnTuesday } from "./support/booking.js";
import { downloaded, expect, expectAccessible, test } from "./support/fixtures.js";
import { button } from "./support/locators.js";

const two = (number) => String(number).padStart(2, "0");
const TIMES = ["12:30 PM", "06:00 PM", "08:30 PM"];

/** 300 rows over 2 to 7 March, whose dates could all be read either way, and one that cannot be read. */
const rows = Array.from({ length: 300 }, (_, n) => {
  const status = n < 30 ? "No Show" : "Done";
  return `${two(2 + (n % 6))}/03/2027,${TIMES[Math.floor(n / 6) % 3]},Guest ${n},2,${n < 294 ? status : "Confirmed"}`;
});
const file = {
  name: "old.csv",
  mimeType: "text/csv",
  buffer: Buffer.from(["Visit Date,Visit Time,Guest Name,Heads,Status", ...rows, "soon,,Bo,2"].join("\r\n")),
};

test("300 rows are imported in one step, and then reported on", async ({ page, context }) => {
  await trattoriaOnTuesday({ context });
  await context.clock.setFixedTime("2027-03-07T10:00Z");
  await page.goto("#/host?view=records");
  const card = page.getByRole("region", { name: "Import" });
  const choose = async () => {
    await card.getByLabel("Choose a spreadsheet").setInputFiles(file);
    await expect(card).toContainText("there is no column for Guests");
    await card.getByLabel("Heads").selectOption("Guests");
    await card.getByLabel("Tuesday 2 March 2027").check();
  };
  await choose();
  await expect(card.getByRole("alert")).toContainText('Row 302 (Bo): Date is "soon"');
  await expectAccessible(page);
  await button(page, "Import 300 bookings").click();
  await expect(card).toContainText("Imported 300 bookings.");
  await choose();
  await expect(card).toContainText(/New to the book0.*Already in the book300/);

  await button(page, "Run sheet").click();
  await expect(page.getByRole("table", { name: "For the floor, Dinner" }).getByRole("row")).toHaveCount(31);

  await button(page, "Reports").click();
  await expect(page.getByRole("figure", { name: "Covers by day" })).toContainText("Saturday 6 March: 90 covers");
  await expectAccessible(page);
  await button(page, "Month").click();
  await expect(page.getByRole("heading", { name: "March 2027" })).toBeVisible();
  const { name, text } = await downloaded(page, () => button(page, "This report as CSV").click());
  expect(name).toBe("report-2027-03-01-to-2027-03-31.csv");
  expect(text).toContain("\r\nTotal,,270,540,");
  await button(page, "Month before").click();
  await expect(page.getByText("There are no bookings in this period.")).toBeVisible();
});

test("an unknown status is asked about, an unread column is named, and a workbook is read", async ({
  page,
  context,
}) => {
  await trattoriaOnTuesday({ context });
  await page.goto("#/host?view=records");
  const card = page.getByRole("region", { name: "Import" });
  const lines = ["Date,Time,Name,Guests,Status,Server", "2027-03-20,19:00,Ada,2,VIP hold,Marco"];
  lines.push("2027-03-20,19:30,Ben,2,vip hold,", "2027-03-20,20:00,Cy,2,Booked,");
  await card.getByLabel("Choose a spreadsheet").setInputFiles({ ...file, buffer: Buffer.from(lines.join("\n")) });
  await expect(card.getByText('Columns that are not read: "Server"')).toBeVisible();
  await expect(button(page, /^Import \d/)).toHaveCount(0);
  await expectAccessible(page);
  await card.getByLabel('What does the status "VIP hold" mean?').selectOption("Cancelled");
  await button(page, "Import 3 bookings").click();
  await expect(card).toContainText("Imported 3 bookings.");

  await card.getByLabel("Choose a spreadsheet").setInputFiles("tests/fixtures/import/bookings.xlsx");
  await button(page, /^Import \d/).click();
  await page.goto("#/host?date=2027-03-20&view=list");
  await expect(button(page, /^19:00 Ada Staff note/)).toContainText(/Server: Marco.*Cancelled/s);
});
