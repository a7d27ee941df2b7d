// The studio on a static site.

import { execFileSync } from "node:child_process";
import { readFileSync, rmSync } from "node:fs";
import {
  bookTable,
  confirmed,
  DINNER,
  fineFridayMorning,
  FRIDAY_MORNING,
  giveDetails,
  summary,
  table,
} from "./support/booking.js";
import { blockStorage, editFile, expect, expectAccessible, PHONE, test } from "./support/fixtures.js";
import { button, radio } from "./support/locators.js";
import { staticHost } from "./support/static-host.js";
import { draftFile, field, fill, open, PICTURE, piece, preview, SECTIONS, unpacked } from "./support/studio.js";

test.beforeEach(fineFridayMorning);

async function trattoria(page) {
  await page.goto("#/owner");
  await button(page, "Trattoria Esempio").click();
  await expect(field(page, "Name")).toHaveValue("Trattoria Esempio");
}

const place = async (page) => [
  await field(page, "From the left").inputValue(),
  await field(page, "From the top").inputValue(),
];

test("a restaurant is made from nothing, downloaded, served from a sub-path, and booked", async ({ page, context }) => {
  test.slow();
  await page.goto("#/owner");
  await fill(page, {
    "Restaurant name": "Pip & <Pear>",
    "Street address": "3 Example Lane",
    "Phone number": "020 7946 0001",
    "Email for bookings": "hello@example.com",
    "Currency code, such as GBP": "gbp",
    "Tables for 2": "2",
    "Tables for 4": "2",
  });
  await button(page, "Make my restaurant").click();
  await open(page, "Look");
  await field(page, "Main colour").fill("#243b6b");
  await page.getByLabel("Choose logo").setInputFiles(PICTURE);
  await expect(preview(page).locator(".brand img")).toHaveJSProperty("naturalWidth", 400);
  await page.getByRole("radio", { name: "Modern" }).check();
  await open(page, "Pages");
  await expect(field(page, "Text")).toHaveValue(/Pip & <Pear> is responsible.*stays in your browser/s);
  await button(page, "Add page").click();
  await page.keyboard.type("Private dining");
  await field(page, "Text").last().fill("For **twelve**.\n\n<script>alert(1)</script>");
  await expect(preview(page).getByRole("main")).toContainText(/Private dining.*For twelve.*<script>alert/s);
  await button(page, "Add photo").click();
  await page.getByLabel("Choose photo").setInputFiles(PICTURE);
  await page.getByAltText("The photo").waitFor();
  await open(page, "Floor");
  await button(page, "Table for 6").click();
  await field(page, "Label").fill("Nook");
  await open(page, "Menu");
  await button(page, "Add course").click();
  await page.keyboard.type("Mains");
  await button(page, "Add dish").click();
  await page.keyboard.type("Pear tart");
  await field(page, "Price").fill("9,50");
  await page.getByRole("checkbox", { name: "gluten", exact: true }).check();
  await page.getByLabel("Choose photo").setInputFiles(PICTURE);
  await expect(page.getByAltText("The photo")).toHaveJSProperty("naturalWidth", 1200);

  await page.reload();
  await expect(preview(page).getByText("£9.50")).toBeVisible();
  await open(page, "Publish");
  const folder = await unpacked(page, "Download the whole site");
  const host = await staticHost(folder, ["/eat/here/"]);
  try {
    for (const name of ["restaurant", "menu"])
      execFileSync("xmllint", ["--noout", "--schema", `xml/${name}.xsd`, `${folder}/xml/${name}.xml`], {
        stdio: "pipe",
      });
    expect(readFileSync(`${folder}/index.html`, "utf8")).not.toContain("Hoa Hari");
    const guest = await context.newPage();
    await guest.goto(host.url);
    await expect(guest.locator(".hero img")).toHaveAttribute("srcset", /350w, .* 700w, .* 1400w$/);
    await expect(guest.locator("html")).toHaveAttribute("data-look", "modern");
    await guest.getByRole("link", { name: "Private dining" }).click();
    await expect(guest).toHaveURL(/private-dining\.html$/);
    await guest.goto(`${host.url}menu.html`);
    await expect(guest.getByRole("main")).toContainText(/Pear tart.*Contains gluten.*£9.50/s);
    await expectAccessible(guest);
    await guest.goto(`${host.url}#/book?date=2027-01-15&time=19:00&guests=6`);
    await expect(guest).toHaveTitle(/Pip & <Pear>/);
    await expect(guest.locator(".site-header")).toHaveCSS("background-color", "rgb(36, 59, 107)");
    await expect(guest.getByRole("link", { name: "Games" })).toHaveCount(0);
    await table(guest, "Nook").click();
    await button(guest, "Add one Pear tart").click();
    await giveDetails(guest);
    await button(guest, "Confirm booking").click();
    await expect(confirmed(guest)).toBeVisible();
    await expect(summary(guest)).toContainText(/Nook.*£9.50/);
    await expectAccessible(guest);

    // The new site has a studio of its own, whose changed files go over it.
    await context.clock.setFixedTime(FRIDAY_MORNING.getTime() + 60_000);
    await guest.goto(`${host.url}#/owner/details`);
    await field(guest, "Tagline").fill("Now with pears.");
    await open(guest, "Publish");
    await unpacked(guest, "Download the changed files", folder);
    await expect(guest.getByRole("alert")).toHaveCount(0);
    await guest.goto(host.url);
    await expect(guest.getByText("Now with pears.")).toBeVisible();
  } finally {
    host.close();
    rmSync(folder, { recursive: true });
  }
});

test("a mistake shows at its field, holds up publishing, and is undone", async ({ page }) => {
  await trattoria(page);
  await open(page, "Floor");
  await piece(page, 9).click();
  await field(page, "Seats").fill("many");
  await expect(field(page, "Seats")).toHaveAccessibleDescription(/should be a whole number from 1 to 30/);
  await open(page, "Publish");
  await expect(button(page, "Download the whole site")).toHaveCount(0);
  await page.reload();
  await button(page, "Floor, Dining Room, table 9, Seats").click();
  await expect(field(page, "Seats")).toBeFocused();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.type("12");
  await button(page, "Undo").click();
  await expect(field(page, "Seats")).toHaveValue("many");
  await button(page, "Redo").click();
  await open(page, "Publish");
  await expect(page.getByText("writes restaurant.xml afresh, without the comments")).toBeVisible();
  expect(await draftFile(page, "restaurant.xml")).toContain('<table number="9" seats="12"');
});

test("tables are dragged into line, moved by key, copied, joined and removed", async ({ page }) => {
  await trattoria(page);
  await open(page, "Floor");
  await button(page, "Terrace").click();
  const from = await piece(page, 21).boundingBox();
  await piece(page, 21).hover();
  await page.mouse.down();
  await page.mouse.move(from.x + from.width / 2 + 4, from.y + from.height * 0.8, { steps: 4 });
  await page.mouse.up();
  expect(await place(page)).toEqual(["90", "130"]);
  await piece(page, 21).press("ArrowUp");
  await page.keyboard.press("ArrowRight");
  expect(await place(page)).toEqual(["100", "120"]);
  await button(page, "Duplicate").click();
  await expect(piece(page, 27)).toHaveAttribute("aria-pressed", "true");
  await piece(page, 24).click({ modifiers: ["Shift"] });
  await button(page, "Join these tables").click();
  await piece(page, 22).press("Delete");
  const xml = await draftFile(page, "restaurant.xml");
  expect(xml).toContain('<join tables="27 24"/>');
  expect(xml).not.toContain('number="22"');
});

test("shifts, special dates and closed days reach the preview", async ({ page }) => {
  await trattoria(page);
  await open(page, "Hours");
  await page.getByRole("group", { name: "Lunch", exact: true }).getByRole("checkbox", { name: "Mon" }).check();
  await expect(page.locator(".week-bars > div").first()).toHaveText("Mon12:00–15:00");
  expect((await page.locator(".week-bars span").first().boundingBox()).width).toBeGreaterThan(30);
  await button(page, "Add special date").click();
  await page.keyboard.type("Burns Night");
  const special = page.getByRole("group", { name: "Burns Night" });
  await special.getByLabel("Date to add").fill("2027-01-25");
  await button(special, "Add date").click();
  await button(page, "Add closed days").click();
  await fill(page.getByRole("group", { name: "closed days 2" }), { "Closed on": "2027-01-20", Reason: "Painting" });
  await button(page, "Front page").click();
  await expect(preview(page).getByRole("main")).toContainText(/Painting.*18:00/);
});

test("the studio warns of what the check does, and of a date in the past", async ({ page }) => {
  await trattoria(page);
  await open(page, "Hours");
  await field(page.getByRole("group", { name: "Dinner", exact: true }), "Closes").fill("10:30");
  await button(page, "Add closed days").click();
  await fill(page.getByRole("group", { name: "closed days 2" }), { "Closed on": "2020-01-20" });
  await open(page, "Floor");
  await piece(page, 3).click();
  const place = {};
  for (const label of ["From the left", "From the top"]) place[label] = await field(page, label).inputValue();
  await piece(page, 4).click();
  await fill(page, place);
  await open(page, "Publish");
  for (const words of [
    /to 10:30 makes Tuesday a \d+-hour day/,
    /20 January 2020 is in the past/,
    /able 4 is drawn over/,
  ])
    await expect(page.getByText(words)).toBeVisible();
});

test("publishing lists the bookings in this browser that the draft would strand", async ({ page }) => {
  for (const [number, name] of [
    [3, "Kept Table"],
    [4, "Lost Table"],
  ]) {
    await page.goto(DINNER);
    await bookTable(page, number, name);
  }
  await page.goto("#/owner/floor");
  await piece(page, 4).click();
  await page.keyboard.press("Delete");
  await open(page, "Publish");
  await expect(page.getByRole("list", { name: "Bookings that would not fit" }).getByRole("listitem")).toHaveText([
    /Lost Table.*Table 4 is no longer on the floor plan/,
  ]);
});

test("files are opened as they were saved, and one that cannot be leaves the draft alone", async ({ page }) => {
  await page.goto("#/owner");
  const choose = (name, text, encoding) =>
    page.getByLabel(`Open ${name}`).setInputFiles({ name, mimeType: "text/xml", buffer: Buffer.from(text, encoding) });
  const text = readFileSync("examples/trattoria/restaurant.xml", "utf8");
  await choose("restaurant.xml", text.replace("<games ", "<gmaes "));
  await expect(page.getByRole("alert")).toContainText("restaurant.xml, line 11");
  await expect(page.getByRole("link", { name: "Edit Hoa Hari" })).toBeVisible();
  await choose("restaurant.xml", `\uFEFF${text.replace("UTF-8", "UTF-16").replaceAll("\n", "\r\n")}`, "utf16le");
  await expect(page.getByText("restaurant.xml is open.")).toBeVisible();
  await choose("menu.xml", readFileSync("examples/trattoria/menu.xml", "utf8"));
  await expect(page.getByText("menu.xml is open.")).toBeVisible();
  expect(await draftFile(page, "restaurant.xml")).toBe(text);
});

test("two tabs share one draft, and one from a later release is left as it is", async ({ page, context }) => {
  await trattoria(page);
  const other = await context.newPage();
  await other.goto("#/owner/details");
  await field(other, "Tagline").fill("From the other tab");
  await expect(field(page, "Tagline")).toHaveValue("From the other tab");
  await other.close();

  const newer = '{"version":99,"data":{}}';
  const key = await page.evaluate(() => Object.keys(localStorage).find((key) => key.includes("studio-draft")));
  await page.evaluate(([key, newer]) => localStorage.setItem(key, newer), [key, newer]);
  await page.reload();
  await field(page, "Tagline").fill("Not kept");
  await expect(page.getByRole("alert")).toContainText("newer version");
  expect(await page.evaluate((key) => localStorage.getItem(key), key)).toBe(newer);
});

test("with storage blocked and a mistake in the site's file, the studio still mends it", async ({ page, context }) => {
  await blockStorage(context);
  await editFile(context, "xml/restaurant.xml", (text) => text.replace('seats="4"', 'seats="four"'));
  await page.goto("#/owner/publish");
  await expect(page.getByText("Your draft will not survive a reload")).toBeVisible();
  await button(page, /Seats$/).click();
  await field(page, "Seats").fill("4");
  expect(await draftFile(page, "restaurant.xml")).not.toContain('seats="four"');
});

test("the pasted form and frame work on another page, and the desk will not be framed", async ({ page, host }) => {
  await page.goto("#/owner/publish");
  const [form, frame] = [
    await field(page, "A form to paste").inputValue(),
    await field(page, "A frame to paste").inputValue(),
  ];
  await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  const body = `${form}${frame}<iframe title="Desk" src="${host.url}#/host"></iframe>`;
  await page.route("**/own-site", (route) => route.fulfill({ contentType: "text/html; charset=utf-8", body }));
  await page.goto("/own-site");
  const framed = page.frameLocator('iframe[title^="Book a table"]');
  await expect(radio(framed, "4 people")).toBeVisible();
  await expect(framed.getByRole("banner")).toBeHidden();
  await expect(page.frameLocator('iframe[title="Desk"]').getByText("does not open inside another")).toBeVisible();
  await page.getByLabel("People").fill("5");
  await button(page, "Find a table").click();
  await expect(radio(page, "5 people")).toBeChecked();
});

test.describe("on a phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 640 } });

  test("every section is accessible", async ({ page }) => {
    test.slow();
    await trattoria(page);
    for (const section of SECTIONS) {
      await open(page, section);
      if (section === "Floor") await piece(page, 7).tap();
      if (section === "Menu") await page.locator(".dish-line").first().tap();
      await test.step(section, () => expectAccessible(page));
    }
  });

  test("a finger drags a table, and selects two to join", async ({ page, context }) => {
    await trattoria(page);
    await open(page, "Floor");
    await button(page, "Terrace").tap();
    await piece(page, 21).scrollIntoViewIfNeeded();
    const { x, y, width, height } = await piece(page, 21).boundingBox();
    const screen = await context.newCDPSession(page);
    const touch = (type, down) =>
      screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: down ? [{ x: x + width / 2, y: y + height * down }] : [],
      });
    await touch("touchStart", 0.5);
    await touch("touchMove", 0.8);
    // A finger that leaves while it moves is a fling, which the next tap would only stop.
    await page.waitForTimeout(200);
    await touch("touchEnd");
    await expect(field(page, "From the top")).toHaveValue("130");
    await button(page, "Select several").tap();
    await piece(page, 22).tap();
    await button(page, "Join these tables").tap();
    await expect(field(page, "Joined tables")).toHaveValue("21 22");
  });
});
