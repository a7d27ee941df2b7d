import { fineFridayMorning, summary, trattoriaOnTuesday } from "./support/booking.js";
import { editFile, expect, expectAccessible, holdBack, PHONE, takenOver, test } from "./support/fixtures.js";
import { button } from "./support/locators.js";

const name = (page) => page.getByRole("heading", { level: 1 }).getByRole("button");

test("the front page shows the restaurant, and every link leads somewhere", async ({ page, request }) => {
  await page.goto("");
  await expect(page.getByRole("main")).toContainText(/11:00–22:00.*1 Sample Street.*09 000 0000/);
  await expectAccessible(page);
  for (const link of await page.getByRole("link", { name: /^Documentation Part/ }).all()) {
    expect((await (await request.get(await link.getAttribute("href"))).body()).toString("latin1", 0, 5)).toBe("%PDF-");
  }
  await page.getByRole("link", { name: "Book Restaurant" }).click();
  await expect(page).toHaveTitle("Book a table · Hoa Hari");
});

for (const [restaurant, open] of Object.entries({ sample: fineFridayMorning, trattoria: trattoriaOnTuesday })) {
  test(`the ${restaurant}'s front page links to the menu, and so does a header of one row at 320 px`, async ({
    page,
    context,
  }) => {
    await open({ context });
    await page.setViewportSize({ width: 320, height: 640 });
    for (const name of ["See the menu", "Menu"]) {
      await page.goto("#/");
      await page.getByRole("link", { name, exact: true }).click();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("Menu");
    }
    await takenOver(page);
    await page.evaluate(() => document.fonts.ready);
    expect(await page.getByRole("banner").boundingBox()).toMatchObject({ width: 320, height: 56 });
  });
}

test("the front page is whole before the wasm arrives, and then says whether the doors are open", async ({
  page,
  context,
}) => {
  await fineFridayMorning({ context });
  const release = await holdBack(page, "site_bg.wasm");
  await page.goto("", { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("main")).toContainText(/Hoa Hari.*Book Restaurant.*We cook.*11:00–22:00/s);
  release();
  await expect(page.getByText("We open today at 11:00")).toBeVisible();
});

for (const [declared, savedAs, saved, shown] of [
  ["windows-1257", "latin1", "Kai M\xE2ori", "Kai Māori"],
  ["UTF-8", "latin1", "Caf\xE9", "Café"],
  ["ISO-8859-1", "utf8", "Kai Māori", "Kai Māori"],
  ["UTF-16", "utf16le", "Kai Māori", "Kai Māori"],
]) {
  test(`XML that says ${declared}, saved as ${savedAs}, is read, and is never garbled before the wasm`, async ({
    page,
    context,
  }) => {
    await editFile(context, "xml/restaurant.xml", (xml) => {
      const ascii = xml.replace(/\P{ASCII}/gu, "-");
      return Buffer.from(ascii.replace("UTF-8", declared).replace(">Hoa Hari<", `>${saved}<`), savedAs);
    });
    await context.route("**/site_bg.wasm", () => {});
    await page.goto("", { waitUntil: "domcontentloaded" });
    await expect(page.locator(".before-wasm .brand")).toHaveText(savedAs === "utf8" ? shown : "Hoa Hari");

    await context.unroute("**/site_bg.wasm");
    await page.reload();
    await expect(name(page)).toContainText(shown);
  });
}

test("the name translates by hover and by keyboard", async ({ page }) => {
  await page.goto("");
  await name(page).hover();
  await expect(name(page).locator("[lang=en]")).toHaveText("Happy Friends");
  await name(page).click();
  await expect(name(page).locator("[lang=en]")).toHaveText("Happy Friends");
  await page.mouse.move(0, 0);
  await expect(name(page).locator("[lang=mi]")).toHaveText("Hoa Hari");
  await name(page).press("Enter");
  await expect(name(page)).toHaveText("Happy Friends");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the name translates by tap", async ({ page }) => {
    await page.goto("");
    for (const words of ["Happy Friends", "Hoa Hari"]) {
      await name(page).tap();
      await expect(name(page)).toHaveText(words);
    }
    await expectAccessible(page);
  });
});

for (const [file, edit, message] of [
  [
    "restaurant",
    (xml) => xml.replace('number="12"', 'number="4"'),
    /restaurant.xml, line \d+: duplicate table number 4/,
  ],
  ["restaurant", () => "<!DOCTYPE html><h1>Oops</h1>", /restaurant.xml, line 1: this is a web page/],
  ["menu", (xml) => xml.replace("9.50", "cheap"), /menu.xml, line 9: <price> is "cheap"/],
]) {
  test(`a mistake is shown on the page: ${message.source}`, async ({ page, context }) => {
    await editFile(context, `xml/${file}.xml`, edit);
    await page.goto("");
    await expect(page.getByRole("alert")).toContainText(message);
    await expectAccessible(page);
  });
}

test("an unknown address, and a wasm that does not arrive, each give the phone number", async ({ page, context }) => {
  await page.goto("#/nowhere");
  await expect(page.getByRole("main")).toContainText(/Page not found.*09 000 0000/);
  await context.route("**/*.wasm", (route) => route.abort());
  await page.reload();
  await expect(page.getByRole("alert")).toContainText(/did not arrive.*09 000 0000/s);
});

test("another restaurant's guests see nothing of the sample, even before the wasm or after a mistake", async ({
  page,
  context,
}) => {
  const own = (xml) =>
    xml
      .replace(">Hoa Hari<", ">Da Pino<")
      .replace(/<(tagline|translation).*/g, "")
      .replace("hero.svg", "icon.svg")
      .replace('links="true"', 'links="false"');
  await editFile(context, "xml/restaurant.xml", own);
  await context.route("**/site_bg.wasm", () => {});
  await page.goto("", { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("banner")).toHaveText("Da Pino");
  await expect(page.locator("main img")).toHaveCount(0);
  await expect(page.locator("#app")).not.toContainText(/Hoa Hari|tide/);

  await context.unroute("**/site_bg.wasm");
  await page.reload();
  await page.getByRole("heading", { name: "Hours" }).waitFor();
  await expect(page.getByRole("link", { name: /Documentation/ })).toHaveCount(0);

  await editFile(context, "xml/restaurant.xml", (xml) => own(xml).replace("Pacific/Auckland", "Europe/Bologna"));
  await page.reload();
  await expect(page.getByRole("main")).toContainText(/09 000 0000.*Europe.Bologna/);
  await expect(page).toHaveTitle("Da Pino");
});

test("a browser that is too old is told so, with the phone number", async ({ page }) => {
  await page.addInitScript(() => delete AbortSignal.timeout && delete Element.prototype.replaceChildren);
  await page.goto("#/book");
  await expect(page.getByRole("alert")).toContainText(/This browser is too old.*Safari 16.*09 000 0000/s);
  await expect(button(page, "Try again")).toHaveCount(0);
});

test.describe("the form for party and date", () => {
  // A date can be typed only where there is a keyboard.
  test.use({ ...PHONE, isMobile: false });
  test.beforeEach(fineFridayMorning);
  const FIVE_ON_SATURDAY = /^(?=.*(People5|5 people))(?=.*16 Jan)/s;

  test("works before any script has arrived", async ({ page }) => {
    await page.route("**/boot.js", (route) => route.abort(), { times: 1 });
    await page.goto("");
    await page.getByLabel("People").selectOption("5");
    await page.getByLabel("Date").fill("2027-01-16");
    await button(page, "Find a table").tap();
    await expect(summary(page)).toContainText(FIVE_ON_SATURDAY);
    expect(new URL(page.url()).search).toBe("");
  });

  test("leaves out an empty date", async ({ page }) => {
    await holdBack(page, "site_bg.wasm");
    await page.goto("", { waitUntil: "domcontentloaded" });
    await page.getByLabel("People").selectOption("5");
    await button(page, "Find a table").tap();
    await expect(page).toHaveURL(/#\/book\?guests=5$/);
    await expect(page.getByRole("radio", { name: "5 people" })).toBeChecked();
  });

  test("is not taken from a guest who is filling it in, and then lives on", async ({ page }) => {
    const release = await holdBack(page, "site_bg.wasm");
    await page.goto("", { waitUntil: "domcontentloaded" });
    await page.getByLabel("People").selectOption("5");
    await page.getByLabel("Date").pressSequentially("01");
    release();
    await page.waitForEvent("requestfinished", (request) => request.url().endsWith("site_later.wasm"));
    await page.waitForTimeout(500);
    await page.keyboard.type("162027");
    await takenOver(page);
    await button(page, "Find a table").tap();
    await expect(summary(page)).toContainText(FIVE_ON_SATURDAY);
  });
});
