// The main journey of each feature in Safari's engine.

import { resolve } from "node:path";
import { test as base, expect } from "@playwright/test";
import { day, PASSPHRASE, sharedBook } from "./support/service.js";
import { staticHost } from "./support/static-host.js";
import { hasWebKit, Key, webKit } from "./support/webkit.js";

base.skip(!hasWebKit, "WebKitWebDriver is not installed");

/** One browser serves every journey, since each has an origin, and so a storage, of its own. */
const test = base.extend({
  safari: [
    async ({}, use) => {
      const safari = await webKit();
      await use(safari);
      await safari.close();
    },
    { scope: "worker", timeout: 60_000 },
  ],
  site: async ({ safari }, use) => {
    const host = await staticHost();
    await use(host.url);
    await safari.goto("about:blank");
    host.close();
  },
});

async function book(safari, site, outcome = "saved") {
  await safari.goto(`${site}#/book?date=${day(2)}&time=18:00&guests=4&area=kauri`);
  await safari.press("Table 4,");
  await safari.press("Add one Seafood chowder");
  await safari.type("Name", "Marama");
  await safari.type("Phone", "021 000 0000");
  await safari.press("Confirm booking");
  await safari.sees(new RegExp(`Booking ${outcome}.*\\$16\\.50`, "s"));
}

test("WebKit: a guest books, and the host seats them", async ({ safari, site }) => {
  await book(safari, site);
  await safari.goto(`${site}#/host?date=${day(2)}&view=list`);
  await safari.sees(/1 booking.*Marama/s);
  await safari.find('//button[contains(., "Marama")]').click();
  await safari.press("Arrived");
  await safari.sees(/Seated/);
});

test("WebKit: the owner publishes a logo and a moved table, and takes a backup of the shared book", async ({
  safari,
}) => {
  const shared = await sharedBook();
  try {
    await book(safari, shared.url, "confirmed");
    await safari.goto(`${shared.url}#/owner/look`);
    await safari.type("Passphrase", PASSPHRASE, Key.ENTER);
    await safari.sees(/Type, colours and logo/);
    await safari.field("Choose logo").sendKeys(resolve("static/images/icon-512.png"));
    await safari.driver.switchTo().frame(await safari.find('//iframe[contains(@data-restaurant, "blob:")]'));
    await expect.poll(() => safari.find("//header//img").getProperty("naturalWidth")).toBe(400);
    await safari.driver.switchTo().defaultContent();
    await safari.press("Floor");
    await safari.press("Table 4,");
    const top = () => safari.field("From the top").getProperty("value");
    const before = await top();
    const origin = await safari.find('//button[starts-with(@aria-label, "Table 4,")]');
    await safari.driver.actions().move({ origin }).press().move({ origin, y: 40 }).release().perform();
    await expect.poll(top).not.toBe(before);
    await safari.press("Publish");
    await safari.press("Publish now");
    await safari.sees(/Published\. Guests see it/);
    await safari.goto(`${shared.url}#/host?view=records`);
    await safari.sees(/Who are you/);
    await safari.type("Passphrase", PASSPHRASE, Key.ENTER);
    await safari.press("Download a backup");
    await safari.sees(/downloading 1 booking/);
    await safari.goto("about:blank");
  } finally {
    await shared.close();
  }
});

test("WebKit: the studio packs a new restaurant's site", async ({ safari, site }) => {
  await safari.goto(`${site}#/owner`);
  await safari.press("Trattoria Esempio");
  await safari.press("Publish");
  await safari.press("Download the changed files");
  await safari.sees(/downloading trattoria-esempio-changes\.zip/);
});

const GAMES = {
  async spaceship(safari) {
    await safari.press("Start");
    await safari.driver.actions().sendKeys(Key.SPACE).perform();
    await safari.sees(/4:5\d/);
    await safari.press("Pause");
    await safari.find("//*[@role='dialog']");
  },
  async treasure(safari) {
    await safari.press("Play");
    await safari.field("Timeline").sendKeys(Key.END);
    await safari.sees(/A zombie!/);
  },
  async "puzzle/new/easy/7"(safari) {
    // The level and its par come from the solver's worker.
    await safari.sees(/Par\s+\d/);
    await safari.press("Hint");
    await safari.sees(/You can win in \d/);
  },
  async "swingy/console"(safari) {
    await safari.type("Command", "new Aroha knight", Key.ENTER);
    await safari.type("Command", "start", Key.ENTER);
    await safari.sees(/North:/);
    await safari.driver.navigate().refresh();
    await safari.sees(/Aroha/);
  },
  async trade(safari) {
    await safari.type("Name", "Ana", Key.ENTER);
    await safari.sees(/Welcome, Ana!/);
    await safari.press("Pick up ");
    await safari.find('//*[@aria-label="Inventory"]//li');
  },
};

for (const [route, play] of Object.entries(GAMES)) {
  test(`WebKit: ${route} is played`, async ({ safari, site }) => {
    await safari.goto(`${site}#/${route}`);
    await play(safari);
  });
}
