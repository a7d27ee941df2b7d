// Two sites on one origin, at /a/ and /b/.

import { bookTable, DINNER, fineFridayMorning, table } from "./support/booking.js";
import { story, type } from "./support/console.js";
import { blockStorage, editFile, expect, test as base } from "./support/fixtures.js";
import { button } from "./support/locators.js";
import { plant, released } from "./support/released.js";
import { staticHost } from "./support/static-host.js";
import { newPlayer, region } from "./support/trade.js";

const test = base.extend({
  /** The paths at which the site is served. A journey may change them. */
  paths: ({}, use) => use(["/a/", "/b/"]),
  baseURL: async ({ paths }, use) => {
    const host = await staticHost(undefined, paths);
    await use(host.url);
    host.close();
  },
});
test.beforeEach(fineFridayMorning);

const TOKEN = released("service.json").token;

async function expectBookings(page, site, count) {
  await page.goto(`${site}#/bookings`);
  if (count) await expect(page.getByRole("listitem")).toHaveCount(count);
  else await expect(page.getByText("You have no bookings")).toBeVisible();
}

/** Leaves the trace that a site's service worker does. */
const markAsVisited = (page, site) => page.evaluate((site) => caches.open(`hoa-hari ${origin}${site} app-1`), site);

/** Gives each site a stand-in shared book, and returns each `path token` that the desks send to them. */
async function standInBooks(context) {
  const sent = new Set();
  await editFile(context, "xml/restaurant.xml", (xml) => xml.replace('url=""', 'url="./"'));
  await context.route("**/api/v1/**", (route) => {
    const { pathname } = new URL(route.request().url());
    const site = pathname.slice(0, "/a/".length);
    const token = route.request().headers().authorization?.replace("Bearer ", "");
    if (token) sent.add(`${site} ${token}`);
    if (pathname.endsWith("/session")) return route.fulfill({ status: 201, json: { token: `token-of-${site[1]}` } });
    return route.fulfill({ status: 503, json: { error: "unavailable", message: "Closed for the test." } });
  });
  return sent;
}

async function expectDesk(page, site, { isSignedIn }) {
  await page.goto(`${site}#/host`);
  await expect(isSignedIn ? button(page, "Sign out") : page.getByLabel("Passphrase")).toBeVisible();
}

test("each site has its own bookings and draft, under either of its addresses", async ({ page }) => {
  await page.goto(`/a/${DINNER}`);
  await bookTable(page, 4);
  await page.goto(`/a/${DINNER}`);
  await page.getByLabel("Name").fill("Only at A");

  await page.goto(`/b/index.html${DINNER}`);
  await expect(table(page, 4)).toHaveAccessibleName(/free/);
  await expect(page.getByLabel("Name")).toHaveValue("");
  await bookTable(page, 4);
  await page.goto(`/b/${DINNER}`);
  await bookTable(page, 3);

  await expectBookings(page, "/b/?from=poster", 2);
  await expectBookings(page, "/a/index.html", 1);
  await page.goto("/a/#/book");
  await expect(page.getByLabel("Name")).toHaveValue("Only at A");
});

test("each site has its own games, and its tabs hear only each other", async ({ page, context }) => {
  await page.goto("/a/#/swingy/console");
  await type(page, "new Aroha knight", "start");
  await expect(story(page)).toContainText("North:");
  await page.goto("/b/#/swingy/console");
  await type(page, "play Aroha");
  await expect(story(page)).toContainText("You have no hero called");

  await page.evaluate(() => {
    window.heard = 0;
    window.plain = Object.assign(new BroadcastChannel("hoa-hari-trade"), { onmessage: () => window.heard++ });
  });
  const ben = await newPlayer(context, "Ben", "/b/#/trade");
  await newPlayer(context, "Bo", "/b/#/trade");
  await expect(button(ben, "Trade with Bo")).toBeVisible();
  expect(await page.evaluate(() => window.heard)).toBe(0);
  const ana = await newPlayer(context, "Ana", "/a/#/trade");
  await expect(region(ana, "Room")).not.toContainText("Ben");
  await expect.poll(() => page.evaluate(() => window.heard)).toBeGreaterThan(0);
});

test("released data goes to the first site that opens, and stays with it", async ({ page }) => {
  await plant(page, "browser-device.json");
  await expectBookings(page, "/b/", 2);
  await expectBookings(page, "/a/", 0);
  await expectBookings(page, "/b/", 2);
});

test("a new site does not take released data from the site that is known to have been used", async ({ page }) => {
  await plant(page, "browser-device.json");
  await markAsVisited(page, "/a/");
  await expectBookings(page, "/b/", 0);
  await expectBookings(page, "/a/", 2);
});

test("a site that moves to another path keeps its data", async ({ page, paths }) => {
  await page.goto(`/a/${DINNER}`);
  await bookTable(page, 4);
  paths[0] = "/moved/";
  await expectBookings(page, "/moved/", 1);
  await expectBookings(page, "/b/", 0);
});

test("a site whose storage is full still finds its released data", async ({ page, context }) => {
  await plant(page, "browser-device.json");
  await context.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await expectBookings(page, "/a/", 2);
});

test("with storage blocked, both sites open", async ({ page, context }) => {
  await blockStorage(context);
  for (const site of ["/a/", "/b/"]) {
    await page.goto(`${site}#/puzzle/play/1`);
    await expect(button(page, "Red box, row 2, column 2")).toBeVisible();
  }
});

test("a host's token goes only to the site that gave it", async ({ page, context }) => {
  const sent = await standInBooks(context);
  for (const site of ["/a/", "/b/"]) {
    await expectDesk(page, site, { isSignedIn: false });
    await page.getByLabel("Passphrase").fill("anything");
    await button(page, "Sign in").click();
    await expect.poll(() => [...sent]).toContain(`${site} token-of-${site[1]}`);
  }
  await expectDesk(page, "/a/", { isSignedIn: true });
  expect([...sent]).toEqual(["/a/ token-of-a", "/b/ token-of-b"]);
});

test("a released token stays with the only site that is known", async ({ page, context }) => {
  const sent = await standInBooks(context);
  await plant(page, "browser-shared.json");
  await markAsVisited(page, "/a/");
  await expectDesk(page, "/a/", { isSignedIn: true });
  await expectDesk(page, "/b/", { isSignedIn: false });
  await expectDesk(page, "/a/", { isSignedIn: true });
  await expect.poll(() => [...sent]).toEqual([`/a/ ${TOKEN}`]);
});

test("a released token that could be either site's is sent to neither", async ({ page, context }) => {
  const sent = await standInBooks(context);
  await plant(page, "browser-shared.json");
  for (const site of ["/a/", "/b/"]) await markAsVisited(page, site);
  for (const site of ["/a/", "/b/"]) await expectDesk(page, site, { isSignedIn: false });
  expect([...sent]).toEqual([]);
});
