// From a tap on the booking page to its paint, on the slow phone, with the book on the device.

import { giveDetails, confirmed, openMeteoReply, table } from "../../tests/journeys/support/booking.js";
import { button } from "../../tests/journeys/support/locators.js";
import { tapToPaint, watchTaps } from "./paint.js";
import { PHONE, slowDown } from "./phone.js";

const TAPS = 4;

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

/** Where the nth tap of each kind lands. */
function targets(page) {
  const choice = (group, index) => page.locator(`.${group} input`).nth(index);
  return {
    table: (n) => table(page, 3 + (n % 2)),
    fold: (n) => n < 3 && button(page, "Order ahead"),
    dish: () => page.locator(".dish .stepper button").nth(1),
    filter: () => choice("filters", 0),
    people: (n) => button(page, n % 2 ? "Fewer people" : "More people"),
    time: (n) => choice("times", 12 + (n % 2)),
    date: (n) => choice("dates", 2 - (n % 2)),
    area: (n) => choice("areas", 1 - (n % 2)),
  };
}

/** The slowest tap of each kind, in milliseconds, by the browser's Event Timing. */
export async function taps(browser, url, storedBookings) {
  const page = await browser.newPage({ ...PHONE, serviceWorkers: "block" });
  await page.route("https://api.open-meteo.com/**", (route) =>
    route.fulfill({ json: openMeteoReply({ celsius: 23 }, Date.now()) }),
  );
  await page.goto(url);
  await table(page, 1).click();
  await giveDetails(page);
  await button(page, "Confirm booking").click();
  await confirmed(page).waitFor();
  await page.evaluate(multiplyBookings, storedBookings);
  await page.goto(url);
  await table(page, 3).waitFor();
  await watchTaps(page);
  await slowDown(page);
  const results = {};
  for (const [kind, target] of Object.entries(targets(page))) {
    const times = [];
    for (let n = 0; n < TAPS && target(n); n++) times.push(await tapToPaint(page, target(n)));
    results[kind] = Math.max(...times);
  }
  await page.close();
  return results;
}
