// Today's site in a browser that the first release has used.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { confirmed, DINNER, fineFridayMorning, FRIDAY_MORNING, summary, table } from "./support/booking.js";
import { story } from "./support/console.js";
import { downloaded, expect, test } from "./support/fixtures.js";
import { button } from "./support/locators.js";
import { plant, RELEASED, released } from "./support/released.js";
import { sharedBook } from "./support/service.js";
import { carried, region } from "./support/trade.js";

const DEVICE = released("browser-device.json");
const LINKS = released("links.json");
const recordsOf = (name) => DEVICE.indexedDB.find((database) => database.name === name).records;
const DEVICE_BOOKINGS = Object.values(recordsOf("hoa-hari-bookings")).map(({ data }) => data);
const JOSE = DEVICE_BOOKINGS.find(({ contact }) => contact.name === "José Müller");
const JOSES_FOOD = /2 × Seafood chowder\$33.00.*1 × Rēwena bread\$9.50.*Total\$42.50/;
const TOMB = readFileSync(`${RELEASED}/tomb.csv`, "utf8");

const savedTomb = async (page) => (await downloaded(page, () => button(page, "Save CSV").click())).text;

/** The desk's backup has these bookings and no others, each with all of its fields. */
async function expectBackupOf(page, bookings) {
  await button(page, "Export and backup").click();
  const { text } = await downloaded(page, () => button(page, "Download a backup").click());
  const inOrder = (bookings) => bookings.toSorted((one, other) => one.id.localeCompare(other.id));
  expect(inOrder(JSON.parse(text).data.bookings)).toMatchObject(inOrder(bookings));
}

async function expectDetails(page, details) {
  for (const [label, value] of Object.entries(details)) await expect(page.getByLabel(label)).toHaveValue(value);
}

test.describe("with the book on the device", () => {
  test.beforeEach(async ({ page, context }) => {
    await fineFridayMorning({ context });
    await plant(page, "browser-device.json");
  });

  test("the guest's bookings open and hold their tables, and the desk has every field", async ({ page }) => {
    await page.goto("./#/bookings");
    await expect(page.getByRole("listitem")).toHaveText([new RegExp(JOSE.reference), /Cancelled/]);
    await page.goto(`./#/bookings/${JOSE.id}`);
    await expect(summary(page)).toContainText(/Friday 15 January 2027.*18:00.*People4.*Kauri Room.*Table4/);
    await expect(summary(page)).toContainText(JOSES_FOOD);
    await expect(summary(page)).toContainText(/José Müller.*\+64 21 555 0199.*jose@example.org.*Nut allergy/);
    await page.goto(DINNER);
    await expect(table(page, 4)).toHaveAccessibleName(/booked/);
    await page.goto("./#/host");
    await expectBackupOf(page, DEVICE_BOOKINGS);
  });

  test("a half-done booking and a half-done change are both finished", async ({ page }) => {
    await page.goto("./#/book");
    await expect(summary(page)).toContainText(/16 January 2027.*12:30.*People3.*Rimu Room.*Table10.*1 × Crisp prawns/);
    await expectDetails(page, { Name: "Zoë O'Neil", Phone: "021 555 0123", Email: "zoe@example.org" });
    await expectDetails(page, { Notes: "Half done" });
    await button(page, "Confirm booking").click();
    await expect(confirmed(page)).toBeVisible();

    await page.goto(`./#/bookings/${JOSE.id}`);
    await page.getByRole("link", { name: "Change" }).click();
    await expectDetails(page, { Name: "José Müller", Notes: "Nut allergy, and a cake" });
    await button(page, "Save changes").click();
    await expect(confirmed(page)).toBeVisible();
    await expect(summary(page)).toContainText(/18:30.*Table4.*and a cake/);
    await expect(summary(page)).toContainText(JOSES_FOOD);
  });

  test("the last weather answer opens the deck, though the provider is down", async ({ page, context }) => {
    await context.route("https://api.open-meteo.com/**", (route) => route.abort());
    await page.goto(DINNER.replace("kauri", "deck"));
    await expect(table(page, 15)).toHaveAccessibleName(/free/);
  });

  test("scores, sound, stars, wins and designs are remembered", async ({ page }) => {
    const { best } = JSON.parse(DEVICE.localStorage["hoa-hari/spaceship"]).data;
    await page.goto("./#/spaceship");
    await expect(page.getByRole("radio", { name: new RegExp(`^1 minute.*best ${best.one}$`) })).toBeChecked();
    await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
    await expect(page.getByRole("slider", { name: "Volume" })).toHaveValue("35");

    await page.goto("./#/puzzle/play");
    await expect(page.getByRole("link", { name: /^1 First slide 3 of 3 stars/ })).toBeVisible();
    await page.goto("./#/puzzle/design");
    await button(page, "File").click();
    await button(page, "Share by link").click();
    expect(new URL(await page.getByLabel("Link").inputValue()).hash).toBe(LINKS.puzzle);

    await page.goto("./#/treasure/challenge/2");
    await expect(page.getByRole("link", { name: "Challenge 1, won" })).toBeVisible();
    await page.goto("./#/treasure/edit");
    expect(await savedTomb(page)).toBe(TOMB);
  });

  test("Swingy goes on with the tab's hero, and exports every row", async ({ page }) => {
    await page.goto("./#/swingy/console");
    await expect(story(page)).toContainText(/Aroha.*Which way/s);
    const { path } = await downloaded(page, () => button(page, "Export heroes").click());
    const rows = (file) => String(execFileSync("sqlite3", ["-readonly", file, ".dump"])).match(/^INSERT.*/gm);
    expect(rows(path)).toEqual(expect.arrayContaining(rows(`${RELEASED}/swingy.sqlite`)));
  });

  test("Trading Post goes on with the tab's player, and offers the one who left", async ({ page, context }) => {
    const { players } = JSON.parse(recordsOf("hoa-hari-trade").world).data;
    const bagOf = (name) => players.find((player) => player.name === name).bag.map(({ kind }) => kind.name);
    await page.goto("./#/trade");
    await expect(region(page, "Room").getByRole("heading")).toHaveText("Sandy Beach");
    await expect(carried(page)).toHaveText(bagOf("Mārama"));
    const other = await context.newPage();
    await other.goto("./#/trade");
    await button(other, "Carry on as Ben").click();
    await expect(carried(other)).toHaveText(bagOf("Ben"));
  });
});

test("links that were shared open what was shared", async ({ page, context }) => {
  await fineFridayMorning({ context });
  await page.goto(LINKS.book);
  await expect(summary(page)).toContainText(/Friday 15 January 2027.*18:00.*People4.*Kauri Room/);
  await page.goto(LINKS.treasure);
  expect(await savedTomb(page)).toBe(TOMB);
  await page.goto(LINKS.puzzle);
  for (const [index, colour] of ["Red", "Green", "Blue", "Yellow"].entries()) {
    await expect(button(page, `${colour} box, row 1, column ${index + 1}`)).toBeVisible();
  }
});

test("a backup is restored whole", async ({ page, context }) => {
  await context.clock.setFixedTime(FRIDAY_MORNING);
  await page.goto("#/host?date=2100-01-16");
  await button(page, "Export and backup").click();
  await page.getByLabel("Choose a backup").setInputFiles(`${RELEASED}/backup.json`);
  await button(page, "Merge into the book").click();
  await expect(page.getByRole("heading", { name: /2 bookings, 14 covers/ })).toBeVisible();
  await expectBackupOf(page, released("backup.json").data.bookings);
});

test("the same bookings as a backup in parts are restored whole, or not at all if its end is missing", async ({
  page,
  context,
}) => {
  await context.clock.setFixedTime(FRIDAY_MORNING);
  const { bookings } = released("backup.json").data;
  const lines = [
    { more: true, version: 1, data: { bookings: bookings.slice(0, 2) } },
    { version: 1, data: { bookings: bookings.slice(2) }, tally: { bookings: bookings.length, unreadable: 0 } },
  ].map((line) => `${JSON.stringify(line)}\r\n`);
  const choose = (text) =>
    page
      .getByLabel("Choose a backup")
      .setInputFiles({ name: "parts.json", mimeType: "application/json", buffer: Buffer.from(text) });
  await page.goto("#/host?view=records");
  await choose(lines[0]);
  await expect(page.getByRole("alert")).toContainText("its end is missing");
  await choose(lines.join(""));
  await button(page, "Merge into the book").click();
  await expect(page.getByText(`Merged ${bookings.length} bookings.`)).toBeVisible();
  await expectBackupOf(page, bookings);
});

const shared = test.extend({
  baseURL: [
    async ({}, use) => {
      // The session counts on the database's clock.
      const signedInJustNow = "UPDATE public.sessions SET expires = now() + INTERVAL '12 hours';";
      const book = await sharedBook({ sql: readFileSync(`${RELEASED}/database.sql`, "utf8") + signedInJustNow });
      await use(book.url);
      await book.close();
    },
    { timeout: 60_000 },
  ],
});

shared(
  "with the shared book, links open, a lost reply is settled, and the host is signed in",
  async ({ page, context }) => {
    await context.clock.setFixedTime(new Date("2100-01-13T20:10:00Z"));
    await plant(page, "browser-shared.json");
    await page.goto("./#/book");
    await expect(confirmed(page)).toBeVisible();
    await expect(summary(page)).toContainText(/16 January 2100.*19:00.*Table12.*Lost reply/);
    await page.goto("./#/bookings");
    await expect(page.getByRole("listitem")).toHaveText([/PEARL-143-324/, /PEACH-455-867/]);
    await page.goto("./#/host");
    await expectBackupOf(page, released("backup.json").data.bookings);
  },
);
