// The front page and the booking page on a slow phone: 1.6 Mbit/s, 150 ms round trip, a 4× slower CPU.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { bookTable, openMeteoReply, table } from "../tests/journeys/support/booking.js";
import { launchOptions } from "../tests/journeys/support/browser.js";
import { button } from "../tests/journeys/support/locators.js";
import { copySampleSite } from "../tests/journeys/support/sample.js";
import { day } from "../tests/journeys/support/service.js";
import { staticHost } from "../tests/journeys/support/static-host.js";

const RUNS = 5;
const NETWORK = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };
const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
const BOOK = `#/book?date=${day(1)}&time=18:00&guests=2&area=kauri`;

const browser = await chromium.launch(launchOptions);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Serves a copy of dist/ with some files edited. */
async function withSite(edits, measure) {
  const folder = mkdtempSync(join(tmpdir(), "hoa-hari-"));
  copySampleSite(folder);
  for (const [file, edit] of Object.entries(edits))
    writeFileSync(join(folder, file), edit(readFileSync(join(folder, file), "utf8")));
  const host = await staticHost(folder);
  // The host compresses each file once. That is not the visitor's time.
  const page = await browser.newPage();
  await page.goto(host.url, { waitUntil: "networkidle" });
  await page.close();
  const result = await measure(host.url);
  host.close();
  rmSync(folder, { recursive: true });
  return result;
}

async function slowDown(page, network) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  if (network)
    await devTools.send("Network.enable").then(() => devTools.send("Network.emulateNetworkConditions", network));
}

/** The medians over cold loads of the largest paint, the layout shift, and when a table can first be chosen. */
async function coldLoads(url, ready) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const page = await browser.newPage(PHONE);
    await page.addInitScript(() => {
      const seen = (window.seen = { paint: 0, shift: 0, table: 0 });
      const observe = (type, each) =>
        new PerformanceObserver((list) => list.getEntries().forEach(each)).observe({ type });
      observe("largest-contentful-paint", (entry) => (seen.paint = entry.startTime));
      observe("layout-shift", (entry) => (seen.shift += entry.value));
      new MutationObserver((_, observer) => {
        if (!document.querySelector("[data-state=free]")) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => (seen.table = performance.now())));
      }).observe(document, { subtree: true, childList: true, attributes: true });
    });
    await slowDown(page, NETWORK);
    await page.goto(url);
    // Waiting, not polling, so that the measuring takes none of the slowed CPU.
    await page.waitForTimeout(3200);
    await page.locator(ready).first().waitFor();
    runs.push(await page.evaluate(() => window.seen));
    await page.close();
  }
  return Object.fromEntries(Object.keys(runs[0]).map((key) => [key, median(runs.map((run) => run[key]))]));
}

/** Copies the one stored booking over the days up to the day after it. */
async function multiplyBookings(total) {
  const done = (request) =>
    new Promise((resolve) => (request.onsuccess = request.oncomplete = () => resolve(request.result)));
  const store = (await done(indexedDB.open("hoa-hari-bookings")))
    .transaction("bookings", "readwrite")
    .objectStore("bookings");
  const [original] = await done(store.getAll());
  for (let n = 1; n < total; n++) {
    // A hundred on each day.
    const [{ data }, days] = [structuredClone(original), 1 - Math.floor(n / 100)];
    Object.assign(data, { id: `copy-${n}`, reference: `COPY-${n}`, tables: [101 + (n % 100)] });
    data.sitting.date = new Date(Date.parse(data.sitting.date) + days * 86_400_000).toISOString().slice(0, 10);
    for (const end of ["start", "end"]) data.sitting.span[end] += days * 86_400;
    store.put({ ...original, data }, data.id);
  }
  await done(store.transaction);
}

/** From each kind of tap to its paint, by the browser's Event Timing: the slowest of four. */
async function taps(url, storedBookings) {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  await page.route("https://api.open-meteo.com/**", (route) =>
    route.fulfill({ json: openMeteoReply({ celsius: 23 }, Date.now()) }),
  );
  await page.goto(url + BOOK);
  await bookTable(page, 1);
  await page.evaluate(multiplyBookings, storedBookings);
  await page.goto(url + BOOK);
  const choice = (group, index) => page.locator(`.${group} input`).nth(index);
  const kinds = {
    table: (n) => table(page, 3 + (n % 2)),
    dish: () => page.locator(".dish .stepper button").nth(1),
    filter: () => choice("filters", 0),
    people: (n) => button(page, n % 2 ? "Fewer people" : "More people"),
    time: (n) => choice("times", 12 + (n % 2)),
    date: (n) => choice("dates", 2 - (n % 2)),
    area: (n) => choice("areas", 1 - (n % 2)),
  };
  await page.evaluate(() => {
    const longest = (list) =>
      (window.longest = Math.max(window.longest, ...list.getEntries().map((entry) => entry.duration)));
    new PerformanceObserver(longest).observe({ type: "event", durationThreshold: 16 });
  });
  await slowDown(page);
  const results = {};
  for (const [kind, target] of Object.entries(kinds)) {
    const times = [];
    for (let n = 0; n < 4; n++) {
      await target(n).evaluate((element) => element.scrollIntoView({ block: "center" }));
      const { x, y, width, height } = await target(n).boundingBox();
      await page.waitForTimeout(150);
      await page.evaluate(() => (window.longest = 16));
      await page.touchscreen.tap(x + width / 2, y + height / 2);
      await page.waitForTimeout(350);
      times.push(await page.evaluate(() => window.longest));
    }
    results[kind] = Math.max(...times);
  }
  await page.close();
  return results;
}

const tenfold = (pattern, renumber) => (xml) =>
  xml.replace(pattern, (element) =>
    Array.from({ length: 10 }, (_, copy) => (copy ? renumber(element, copy) : element)).join(""),
  );
let nextTable = 101;
const TENFOLD = {
  "xml/restaurant.xml": (xml) =>
    tenfold(/<table [^>]*>/g, (one, copy) =>
      one.replace(/number="\d+"/, `number="${nextTable++}"`).replace(/ y="(\d+)"/, (_, y) => ` y="${+y + copy * 480}"`),
    )(xml.replace(/(days-ahead="\d" width="480") height="\d+"/g, '$1 height="5000"')),
  "xml/menu.xml": tenfold(/<dish .*?<\/dish>/gs, (one, copy) => one.replace('id="', `id="${copy}-`)),
};

const bare = await withSite({ "index.html": (html) => html.replace(/<script.*?<\/script>/gs, "") }, (url) =>
  coldLoads(url, ".hero"),
);
await withSite({}, async (url) => {
  const { paint, shift } = await coldLoads(url, ".landing");
  console.log(
    `Front page: largest paint ${paint.toFixed(0)} ms, ${(paint / bare.paint).toFixed(2)} × that without scripts; layout shift ${shift.toFixed(4)}`,
  );
  console.log(
    `Booking page, cold: a table can be chosen after ${(await coldLoads(url + BOOK, "[data-state=free]")).table.toFixed(0)} ms`,
  );
  console.log("Slowest tap to paint, ms:", await taps(url, 1));
});
console.log(
  "The same with 190 tables, 200 dishes and 10,000 bookings:",
  await withSite(TENFOLD, (url) => taps(url, 10_000)),
);
await browser.close();
