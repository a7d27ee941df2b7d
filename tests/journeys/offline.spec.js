import { mkdtempSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { confirmed, DINNER, fineFridayMorning, giveDetails, summary, table } from "./support/booking.js";
import { expect, test as base } from "./support/fixtures.js";
import { button } from "./support/locators.js";
import { GAMES } from "./support/routes.js";
import { copySampleSite } from "./support/sample.js";
import { staticHost } from "./support/static-host.js";

/** A host of its own, whose files can be changed and which can be unplugged. */
const test = base.extend({
  site: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), "hoa-hari-"));
    copySampleSite(folder);
    const host = await staticHost(folder);
    const edit = (file, change) => writeFileSync(join(folder, file), change(readFileSync(join(folder, file), "utf8")));
    await use({ ...host, folder, edit });
    host.close();
    rmSync(folder, { recursive: true });
  },
  baseURL: ({ site }, use) => use(site.url),
});
test.use({ serviceWorkers: "allow" });
test.beforeEach(fineFridayMorning);

async function expectKept(page, file) {
  const isKept = (file) => navigator.serviceWorker.controller && caches.match(file).then(Boolean);
  await expect.poll(() => page.evaluate(isKept, file), { timeout: 30_000 }).toBe(true);
}

const buildIn = (folder) => readdirSync(folder).find((name) => name.startsWith("app-"));

test("the site can be installed", async ({ page, context }) => {
  await page.goto("");
  await expectKept(page, "./");
  const devTools = await context.newCDPSession(page);
  const { errors, manifest } = await devTools.send("Page.getAppManifest");
  expect([errors, manifest.name]).toEqual([[], "Hoa Hari"]);
  const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
});

test("an edit shows on the next load, and a booking can then be made with no network", async ({ page, site }) => {
  await page.goto("");
  await expectKept(page, "./");
  expect(site.requests.filter((path) => /\.wasm$/.test(path) && !/\/(site|markdown)_/.test(path))).toEqual([]);
  expect(site.requests.filter((path) => /\.(br|gz)$/.test(path))).toEqual([]);
  site.edit("xml/menu.xml", (xml) => xml.replace("Seafood chowder", "Mussel soup"));
  await page.reload();
  await page.getByRole("heading", { name: "Hours" }).waitFor();
  site.close();
  await page.goto(DINNER);
  await page.reload();
  await button(page, "Add one Mussel soup").click();
  await giveDetails(page);
  await button(page, "Confirm booking").click();
  await expect(confirmed(page)).toBeVisible();
});

test("offline, the shared book does not pretend to take a booking", async ({ page, site }) => {
  site.edit("xml/restaurant.xml", (xml) => xml.replace('url=""', 'url="./"'));
  await page.goto(DINNER);
  await expectKept(page, "./");
  site.close();
  await page.reload();
  await table(page, 4).click();
  await giveDetails(page);
  await button(page, "Confirm booking").click();
  await expect(summary(page)).toContainText("We could not tell yet");
  await expect(confirmed(page)).toHaveCount(0);
});

for (const { name, route, play } of GAMES) {
  test(`after one visit, ${name} is played with no network`, async ({ page, site }) => {
    await page.goto(route);
    await expectKept(page, `${buildIn(site.folder)}/${name}_bg.wasm`);
    site.close();
    const failed = [];
    page.on("requestfailed", (request) => failed.push(request.url()));
    await page.reload();
    await play(page);
    expect(failed).toEqual([]);
  });
}

test("a new deploy leaves an open page alone, and is then loaded whole, offline too", async ({
  page,
  context,
  site,
}) => {
  const [old, [game]] = [buildIn(site.folder), GAMES];
  await page.goto(game.route);
  await expectKept(page, `${old}/${game.name}_bg.wasm`);
  await page.goto(DINNER);
  await page.reload();
  await giveDetails(page, "Half Done");
  await page.evaluate(() => (window.isTheSamePage = true));

  renameSync(join(site.folder, old), join(site.folder, "app-next"));
  for (const file of ["index.html", "service-worker.js"]) site.edit(file, (text) => text.replaceAll(old, "app-next"));
  const later = await context.newPage();
  const builds = new Set();
  later.on("request", (request) => builds.add(request.url().match(/app-\w+/)?.[0]));
  await later.goto("");
  await expectKept(later, `app-next/${game.name}_bg.wasm`);
  await expect.poll(() => later.evaluate(async () => !(await navigator.serviceWorker.ready).installing)).toBe(true);
  site.close();

  await expect(page.getByLabel("Name")).toHaveValue("Half Done");
  await page.goto(game.route);
  await game.play(page);
  expect(await page.evaluate(() => window.isTheSamePage)).toBe(true);
  await later.goto(game.route);
  await later.reload();
  await game.play(later);
  expect([...builds].filter(Boolean)).toEqual(["app-next"]);
});

test("the desk opens from the cache while a proxy answers 502", async ({ page, site }) => {
  await page.goto("#/host");
  await expectKept(page, `${buildIn(site.folder)}/host_bg.wasm`);
  site.failWith(502);
  await page.reload();
  await expect(button(page, "Phone booking")).toBeVisible();
});
