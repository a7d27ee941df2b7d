// The pages that come as HTML: with no script at all, with no wasm, and while the wasm is on its way.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { confirmed, fineFridayMorning, summary, table } from "./support/booking.js";
import { expect, expectAccessible, holdBack, PHONE, takenOver, test as base } from "./support/fixtures.js";
import { button, radio } from "./support/locators.js";
import { mailServer } from "./support/mail-server.js";
import { publishSite } from "./support/sample.js";
import { onSaturday, sharedSaturday } from "./support/saturday.js";
import { stored } from "./support/shared-book.js";
import { staticHost } from "./support/static-host.js";

const INN = "examples/gasthaus";
const DINNER = "book?date=2027-03-10&guests=2&lang=en";

const test = base.extend({
  inn: [
    async ({}, use) => {
      const mail = await mailServer();
      const settings = {
        XML_DIR: INN,
        SMTP_URL: mail.url,
        SITE_URL: "https://inn.example",
        BOOKINGS_PER_MINUTE: "100",
        SIGN_INS_PER_MINUTE: "100",
      };
      const book = await sharedSaturday(settings);
      await use({ ...book, mail });
      await book.close();
      mail.close();
    },
    { scope: "worker", timeout: 60_000 },
  ],
  /** The inn as static files. */
  site: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "hoa-hari-"));
    publishSite(folder, INN);
    const host = await staticHost(folder);
    await use({ ...host, folder });
    host.close();
    rmSync(folder, { recursive: true });
  },
});
test.use(PHONE);

const open = (page, address) => page.goto(address, { waitUntil: "domcontentloaded" });
const field = (page, name) => page.getByRole("textbox", { name });
async function giveDetails(page, name, phone) {
  await field(page, "Name").fill(name);
  await field(page, "Phone").fill(phone);
}

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false, locale: "fr-FR" });

  test("a guest books at the inn from its front page, once, and cancels by the link in their mail", async ({
    page,
    inn,
  }) => {
    await page.goto(inn.url);
    await page.getByLabel("Personen").selectOption("3");
    await button(page, "Tisch finden").click();
    await expect(page.locator("html")).toHaveAttribute("lang", "fr");
    await field(page, /^Nom$/).fill("Amélie Roux");
    await field(page, "Téléphone").fill("12");
    await field(page, "E-mail").fill("amelie@example.org");
    await radio(page, /^mercredi/).check();
    await expect(page.locator(".times")).toBeHidden();
    await button(page, "Voir les horaires disponibles").click();
    await radio(page, /^19:00/).check();
    await button(page, "Confirmer la réservation").click();
    await expect(page.getByRole("alert").first()).toContainText("chiffres");
    await field(page, "Téléphone").fill("+33 6 00 00 00 01");
    for (let time = 0; time < 2; time++) {
      if (time) await page.goBack();
      await field(page, "Téléphone").fill("+33 6 00 00 00 01");
      await button(page, "Confirmer la réservation").click();
      await page.reload();
      await expect(page.getByRole("heading", { level: 1 })).toHaveText("Réservation confirmée");
    }
    expect(await stored(inn, "Roux")).toMatchObject([
      { guests: 3, lang: "fr", sitting: { date: "2027-03-10", time: "19:00" } },
    ]);

    const letter = () => inn.mail.messages.find(({ to }) => to[0].address === "amelie@example.org");
    await expect.poll(letter).toBeTruthy();
    await page.goto(
      letter()
        .text.match(/https:\S+/)[0]
        .replace("https://inn.example/", inn.url),
    );
    await button(page, /^Annuler/).click();
    await button(page, "Annuler la réservation").click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Réservation annulée");
    expect(await stored(inn, "Roux")).toMatchObject([{ status: "cancelled" }]);
  });

  test("the inn's legal notice is linked from its footer, in each language", async ({ page, site }) => {
    await page.goto(site.url);
    await page.getByRole("banner").locator("summary").click();
    await page.getByRole("link", { name: "français" }).click();
    await page.getByRole("contentinfo").getByRole("link", { name: "Impressum" }).click();
    await expect(page).toHaveURL(`${site.url}impressum.fr.html`);
    await expect(page.getByRole("main")).toContainText("Gasthaus zum Beispiel GmbH");
  });
});

test.describe("at the inn", () => {
  test.beforeEach(({ context }) => context.clock.setFixedTime(onSaturday("19:40")));

  test("a name that is typed while the wasm is held back keeps its text, its caret and its place", async ({
    page,
    inn,
  }) => {
    const release = await holdBack(page, "site_bg.wasm");
    await open(page, inn.url + DINNER);
    await radio(page, "4 people").check();
    await expect(summary(page)).toContainText("People4");
    await radio(page, "19:30").check();
    await expect(summary(page)).toContainText("Time19:30");
    for (const allergen of ["sesame", "milk"]) await page.getByRole("checkbox", { name: allergen }).check();
    await field(page, "Phone").fill("0761 000 002");
    await field(page, "Name").pressSequentially("Ad Abbott");
    for (let steps = 0; steps < 7; steps++) await page.keyboard.press("ArrowLeft");
    const before = await field(page, "Name").boundingBox();
    release();
    await takenOver(page);
    await page.keyboard.type("a");
    await expect(field(page, "Name")).toHaveValue("Ada Abbott");
    expect((await field(page, "Name").boundingBox()).y).toBeCloseTo(before.y, -0.5);
    await button(page, "Confirm booking").click();
    await expect(confirmed(page)).toBeVisible();
    const [booking] = await stored(inn, "Abbott");
    expect(booking).toMatchObject({ guests: 4, avoids: ["milk", "sesame"], sitting: { time: "19:30" } });
  });

  test("nothing in view moves when the wasm takes over", async ({ page, inn }) => {
    for (const address of ["index.en.html", DINNER, "menu.html?lang=de", "impressum.fr.html"]) {
      const release = await holdBack(page, "site_bg.wasm");
      await open(page, inn.url + address);
      const places = async () => {
        await page.evaluate(() => document.fonts.ready);
        const marks = await page
          .locator("main :is(h1, h2, h3, legend, .quick-form), footer")
          .filter({ visible: true })
          .all();
        const boxes = await Promise.all(marks.map((mark) => mark.boundingBox()));
        return boxes.filter((box) => box && box.y < 1200).map(({ y }) => Math.round(y));
      };
      const before = await places();
      release();
      await takenOver(page);
      expect(await places(), address).toEqual(before);
    }
  });

  test("the wasm follows a Confirm that was pressed early, and Back, reload and Confirm make no second booking", async ({
    page,
    inn,
  }) => {
    const release = await holdBack(page, "site_bg.wasm");
    await open(page, `${inn.url}${DINNER}&time=18:00`);
    await giveDetails(page, "Bruno Early", "0761 000 003");
    await button(page, "Confirm booking").click();
    await expect(confirmed(page)).toBeVisible();
    release();
    await expect(button(page, "Print")).toBeVisible();
    await page.goBack();
    await takenOver(page);
    // The reloaded form is given a new key before the wasm comes, which must not take the place of the old one.
    const releaseAgain = await holdBack(page, "site_later.wasm");
    await page.reload({ waitUntil: "domcontentloaded" });
    await expect(page.locator("form.plain [name=key]")).not.toHaveValue("");
    releaseAgain();
    await takenOver(page);
    await expect(field(page, "Name")).toHaveValue("Bruno Early");
    await button(page, "Confirm booking").click();
    await expect(confirmed(page)).toBeVisible();
    expect(await stored(inn, "Early")).toHaveLength(1);
    await page.getByRole("link", { name: "My bookings" }).click();
    await expect(page.getByRole("main")).toContainText("Wednesday 10 March");
  });

  test("an early Confirm that took the last table and lost its reply is found by the wasm", async ({ page, inn }) => {
    const address = `${inn.url}book?date=2027-03-18&time=19:00&guests=6&lang=en`;
    const party = { date: "2027-03-18", time: "19:00", guests: 6, name: "Other Six", phone: "0761 000 020" };
    // From a network of their own, so that the other guests here stay within the limit.
    const network = { "x-forwarded-for": "192.0.2.6" };
    await page.setExtraHTTPHeaders(network);
    const headers = { ...network, "idempotency-key": "six" };
    await page.request.post(`${inn.url}api/v1/bookings`, { data: party, headers });
    const release = await holdBack(page, "site_bg.wasm");
    await open(page, address);
    await giveDetails(page, "Dora Dropped", "0761 000 021");
    const dropReply = (route) => route.fetch({ maxRedirects: 0 }).then(() => route.abort());
    await page.route("**/book?lang=en", dropReply, { times: 1 });
    await button(page, "Confirm booking").click();
    await expect.poll(() => stored(inn, "Dropped")).toHaveLength(1);
    await expect(page.locator("form.plain")).toHaveCount(0);
    release();
    await page.goBack();
    await takenOver(page);
    await expect(page.getByRole("main")).toContainText("We have no table for 6 people at 19:00");
    await giveDetails(page, "Dora Dropped", "0761 000 021");
    await button(page, "Confirm booking").click();
    await expect(confirmed(page)).toBeVisible();
    expect(await stored(inn, "Dropped")).toHaveLength(1);
  });

  test("with no WebAssembly, the house's language stays chosen and links reach the plain pages", async ({
    page,
    inn,
  }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto(`${inn.url}index.en.html`);
    await page.locator(".language-links summary").click();
    await page.getByRole("link", { name: "Deutsch" }).click();
    await expect(page.locator("html")).toHaveAttribute("lang", /^de/);
    await page.goto(`${inn.url}impressum.html#/menu`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Speisekarte");
    await page.goto(`${inn.url}impressum.html#/book`);
    await expect(page.locator("form.plain")).toBeVisible();
  });

  test("with no WebAssembly, as in Lockdown Mode, an older link still books", async ({ page, inn }) => {
    await page.addInitScript(() => delete window.WebAssembly);
    await page.goto(`${inn.url}#/book?date=2027-03-11&guests=2&lang=en`);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Book a table");
    await radio(page, "18:30").check();
    await giveDetails(page, "Chiara Locked", "0761 000 004");
    await expectAccessible(page);
    await button(page, "Confirm booking").click();
    await expect(confirmed(page)).toBeVisible();
    await expectAccessible(page);
    const [{ id }] = await stored(inn, "Locked");
    await page.goto(`${inn.url}#/bookings/${id}?reply=coming`);
    await button(page, "I'm coming").click();
    await expect(page.getByText("We know that you are coming.")).toBeVisible();
  });

  test("every published page is accessible, in each look", async ({ page, site }) => {
    await holdBack(page, "site_bg.wasm");
    for (const name of ["", "menu.html", "impressum.html", "privacy.en.html", "book.html", "#/book"]) {
      await open(page, site.url + name);
      await expectAccessible(page);
    }
    await open(page, site.url);
    for (const look of ["modern", "elegant"]) {
      await page.evaluate((look) => (document.documentElement.dataset.look = look), look);
      await expectAccessible(page);
    }
    await page.goto(`${site.url}404.html`);
    await expectAccessible(page);
  });

  test("a page that is added or changed by hand wins over the published one", async ({ page, site }) => {
    const file = join(site.folder, "xml/restaurant.xml");
    const added = '<page id="feste" title="Feste" nav="true">Wir **feiern** &lt;b>gern</page><hours ';
    writeFileSync(file, readFileSync(file, "utf8").replace("GmbH", "AG").replace("<hours ", added));
    await page.goto(`${site.url}impressum.html`);
    await expect(page.getByRole("main")).toContainText("Gasthaus zum Beispiel AG");
    await page.getByRole("banner").getByRole("link", { name: "Feste" }).click();
    await expect(page.getByRole("main")).toContainText("Wir feiern <b>gern");
    await expect(page.getByRole("main").locator("strong")).toHaveText("feiern");
    await page.goBack();
    await expect(page).toHaveTitle("Impressum · Gasthaus zum Beispiel");
  });
});

test.describe("on a static host", () => {
  test.beforeEach(fineFridayMorning);

  test("Name and Phone come first, then the times, and a Confirm that is pressed early is carried out", async ({
    page,
  }) => {
    const [first, second] = [await holdBack(page, "site_bg.wasm"), await holdBack(page, "site_later.wasm")];
    await open(page, "#/book?date=2027-01-16&guests=4");
    await giveDetails(page, "Dev Early", "021 000 0000");
    first();
    await radio(page, "19:00").check();
    await expect(summary(page)).toContainText(/16 January 2027Time19:00People4/);
    await button(page, "Confirm booking").click();
    await expect(button(page, "Saving…")).toBeVisible();
    second();
    await expect(confirmed(page)).toBeVisible();
    await expect(summary(page)).toContainText(/16 January 2027Time19:00People4.*Dev Early/);
  });

  test("a word that is being composed is not interrupted", async ({ page }) => {
    const release = await holdBack(page, "site_later.wasm");
    await open(page, "#/book?date=2027-01-16&time=18:00&guests=4&area=kauri");
    await field(page, "Name").focus();
    const devTools = await page.context().newCDPSession(page);
    await devTools.send("Input.imeSetComposition", { text: "Mar", selectionStart: 3, selectionEnd: 3 });
    const arrival = page.waitForEvent("requestfinished", (request) => request.url().endsWith("site_later.wasm"));
    release();
    await arrival;
    await page.waitForTimeout(500);
    await expect(table(page, 4)).toHaveCount(0);
    await devTools.send("Input.insertText", { text: "Mārama" });
    await takenOver(page);
    await expect(field(page, "Name")).toHaveValue("Mārama");
    await expect(field(page, "Name")).toBeFocused();
  });
});
