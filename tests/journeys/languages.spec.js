// The German inn, as a French guest, its host and its owner use it.

import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, expectAccessible, test as base } from "./support/fixtures.js";
import { allRows, catalogue, wordsIn } from "./support/languages.js";
import { button } from "./support/locators.js";
import { mailServer } from "./support/mail-server.js";
import { copySampleSite } from "./support/sample.js";
import { onSaturday, sharedSaturday } from "./support/saturday.js";
import { PASSPHRASE } from "./support/service.js";
import { stored } from "./support/shared-book.js";
import { staticHost } from "./support/static-host.js";

const INN = "examples/gasthaus";
const WEDNESDAY = "2027-03-10";
const DINNER = `#/book?date=${WEDNESDAY}&time=19:00&guests=2`;
const [de, fr, it] = ["de", "fr", "it"].map((code) => (english) => wordsIn(allRows(code))(english));

const test = base.extend({
  book: async ({}, use) => {
    const mail = await mailServer();
    const folder = mkdtempSync(join(tmpdir(), "hoa-hari-"));
    cpSync(INN, folder, { recursive: true });
    const book = await sharedSaturday({ XML_DIR: folder, SMTP_URL: mail.url, SITE_URL: "https://inn.example" });
    await use({ ...book, mailTo: (address) => mail.messages.find(({ to }) => to[0].address === address) });
    await book.close();
    mail.close();
    rmSync(folder, { recursive: true });
  },
  /** The inn as static files. */
  site: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "hoa-hari-"));
    copySampleSite(folder);
    cpSync(INN, join(folder, "xml"), { recursive: true });
    const host = await staticHost(folder);
    await use(host);
    host.close();
    rmSync(folder, { recursive: true });
  },
});
test.use({ locale: "fr-FR" });
test.beforeEach(({ context }) => context.clock.setFixedTime(onSaturday("19:40")));

const textbox = (page, name) => page.getByRole("textbox", { name });
const heading = (page, name) => page.getByRole("heading", { name });
const plain = (text) => text.replace(/\s/g, " ");

async function giveDetails(page, say) {
  await textbox(page, say("Name")).fill("Amélie Roux");
  await textbox(page, say("Phone")).fill("+33 6 00 00 00 01");
}

async function signIn(page, address) {
  await page.goto(address);
  await page.getByLabel(de("Passphrase")).fill(PASSPHRASE);
  await button(page, de("Sign in")).click();
}

test("a French guest books, and their page and their mail say the same", async ({ page, book }) => {
  await page.goto(book.url + DINNER);
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
  await button(page, fr("Add one {dish}")).first().click();
  await giveDetails(page, fr);
  await textbox(page, fr("Email")).fill("amelie@example.org");
  await button(page, fr("Confirm booking")).click();
  await expect(heading(page, fr("Booking confirmed"))).toBeVisible();
  await expectAccessible(page);

  await expect.poll(() => book.mailTo("amelie@example.org") && book.mailTo("servus@example.com")).toBeTruthy();
  const [guests, houses] = ["amelie@example.org", "servus@example.com"].map(book.mailTo);
  const receipt = await page.getByRole("main").innerText();
  for (const form of ["mercredi 10 mars", "19:00", "7,50 €"])
    for (const text of [receipt, guests.text]) expect(plain(text)).toContain(form);
  expect(guests.text).toContain("Vous pouvez vous garer dans la cour.");
  expect(houses.text).toContain("Mittwoch, 10. März um 19:00");
  const [booking] = await stored(book, "Roux");
  expect(booking).toMatchObject({ lang: "fr", area_name: "Stube" });
});

test("the host works in German, and reminds a French guest in French", async ({ page, book }) => {
  await signIn(page, `${book.url}#/host?date=${WEDNESDAY}`);
  await button(page, de("Phone booking")).click();
  const dialog = page.getByRole("dialog");
  await giveDetails(dialog, de);
  await dialog.getByLabel(de("Guest's language")).selectOption({ label: "Französisch" });
  await expectAccessible(page);
  await button(dialog, de("Save")).click();
  await button(page, /^Amélie Roux/).click();
  await expect(dialog).toContainText("Französisch");
  await expect(dialog).toContainText("Mittwoch, 10. März");
  await expect(dialog.getByRole("link", { name: de("Remind by text") })).toHaveAttribute(
    "href",
    /mercredi%2010%20mars.*lang%3Dfr/,
  );
  await page.keyboard.press("Escape");

  await page
    .getByRole("main")
    .getByRole("combobox", { name: de("Language") })
    .selectOption("it");
  await page.reload();
  await expect(button(page, it("Phone booking"))).toBeVisible();
  await page.goto(`${book.url}#/menu`);
  await expect(heading(page, fr("Menu"))).toBeVisible();
});

test("the owner edits the menu in German, translates it, and a guest reads that", async ({ page, book }) => {
  await signIn(page, `${book.url}#/owner/menu`);
  const open = (name) =>
    page
      .getByRole("navigation", { name: de("Studio") })
      .getByRole("link", { name: de(name) })
      .click();
  await button(page, de("Add dish")).first().click();
  await page.keyboard.type("Zwiebelkuchen");
  await textbox(page, de("Price")).fill("viel");
  await expect(textbox(page, de("Price"))).toHaveAccessibleDescription(/Betrag/);
  await textbox(page, de("Price")).fill("12,50");
  await expectAccessible(page);
  await open("Languages");
  await textbox(page, "Französisch · Zwiebelkuchen").fill("Tarte à l’oignon");
  // A row that the sticky header half covers would count as a small target.
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessible(page);
  await open("Publish");
  await button(page, de("Publish now")).click();
  await expect(page.getByText(de("Published. Guests see it within seconds."))).toBeVisible();

  await expect(async () => {
    await page.goto(`${book.url}#/menu`);
    await page.reload();
    await expect(page.getByRole("main")).toContainText(/Tarte à l’oignon\s*12,50\s€/, { timeout: 2000 });
  }).toPass({ timeout: 20_000 });
});

test("a guest changes language with the form half filled in, and loses nothing", async ({ page, site }) => {
  await page.goto(site.url + DINNER);
  await button(page, fr("Add one {dish}")).first().click();
  await giveDetails(page, fr);
  const picker = page.getByRole("banner").getByRole("combobox");
  await picker.focus();
  await picker.selectOption("de-DE");
  await expect(textbox(page, de("Phone"))).toHaveValue("+33 6 00 00 00 01");
  await expect(picker).toBeFocused();
  await expect(page.getByRole("region", { name: de("Summary") })).toContainText(/Mittwoch, 10. März.*Flädlesuppe/);
  await picker.selectOption("en");
  await expect(textbox(page, "Name")).toHaveValue("Amélie Roux");
  await page.reload();
  await button(page, "Confirm booking").click();
  await expect(page.getByRole("main")).toContainText(/Wednesday 10 March 2027.*€7\.50/);
});

test("a change of language keeps the form in a browser whose storage is full", async ({ page, site }) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await page.goto(site.url + DINNER);
  await button(page, fr("Add one {dish}")).first().click();
  await giveDetails(page, fr);
  await page.getByRole("banner").getByRole("combobox").selectOption("en");
  await expect(page.getByRole("region", { name: "Summary" })).toContainText("€7.50");
  await expect(textbox(page, "Name")).toHaveValue("Amélie Roux");
});

test("a catalogue that does not come leaves the page in English, and can be asked for again", async ({
  page,
  site,
}) => {
  await page.route("**/*.fr.json", (route) => route.abort());
  await page.goto(site.url + DINNER);
  await textbox(page, "Name").fill("Amélie Roux");
  await page.unroute("**/*.fr.json");
  await button(page, "Try again").click();
  await expect(textbox(page, fr("Name"))).toHaveValue("Amélie Roux");
});

test("a guest whose new language does not come goes on in their own, after a reload too", async ({ page, site }) => {
  await page.route("**/*.de.json", (route) => route.abort());
  await page.goto(site.url + DINNER);
  await page.getByRole("combobox", { name: fr("Language") }).selectOption("de-DE");
  await expect(button(page.getByRole("alert"), fr("Try again"))).toBeVisible();
  await expect(page.getByRole("combobox", { name: fr("Language") })).toHaveValue(/^fr/);
  await page.reload();
  await expect(page.locator(".dock")).toBeAttached();
  await expect(button(page, fr("Confirm booking"))).toBeVisible();
});

test("the failure page is in the guest's language", async ({ page, book }) => {
  await page.route("**/*.wasm", (route) => route.abort());
  await page.goto(`${book.url}#/bookings`);
  await expect(button(page.locator(".failure"), fr("Try again"))).toBeVisible();
});

test.describe("with the service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("a guest downloads only their own language, and books in it with no network", async ({ page, site }) => {
    await page.goto(site.url + DINNER);
    const keptCatalogues = async () => {
      const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
      return navigator.serviceWorker.controller && kept.flat().filter(({ url }) => url.endsWith(".json")).length;
    };
    await expect.poll(() => page.evaluate(keptCatalogues), { timeout: 30_000 }).toBe(1);
    const fetched = site.requests.filter((path) => path.endsWith(".json")).map((path) => path.split("/").pop());
    expect([...new Set(fetched)]).toEqual(["site.fr.json"]);
    expect(catalogue("site", "fr").map(([english]) => english)).not.toContain("Phone booking");

    site.close();
    await page.reload();
    await giveDetails(page, fr);
    await button(page, fr("Confirm booking")).click();
    await expect(page.getByRole("main")).toContainText(/mercredi 10 mars 2027/);
    await expect(button(page, fr("Confirm booking"))).toHaveCount(0);
  });
});
