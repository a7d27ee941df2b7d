// A full Saturday at the trattoria, as it stands at 19:40: 70 bookings on 26 tables, and the way to put it in a book.

import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { metNorwayReply, openMeteoReply } from "./booking.js";
import { button } from "./locators.js";
import { sharedBook } from "./service.js";

export const SATURDAY = "2027-03-06";
export const TABLET = { viewport: { width: 1024, height: 768 }, hasTouch: true };
/** London's clocks show UTC in March. */
export const onSaturday = (time) => new Date(`${SATURDAY}T${time}:00Z`);

const XML = readFileSync("examples/trattoria/restaurant.xml", "utf8");
const TABLES = [...XML.matchAll(/<table number="(\d+)"(?: label="(\w+)")? seats="(\d+)"/g)].map(
  ([, number, label, seats]) => ({ number: Number(number), label, seats: Number(seats) }),
);
const GIVEN = ["Ada", "Bruno", "Chiara", "Dev", "Elena", "Femi", "Greta", "Hugo", "Ines", "Jonas"];
const FAMILY = ["Abbott", "Bianchi", "Chen", "Dubois", "Eriksen", "Fitzgerald-Hughes", "Gupta"];
const PESTO = { dish: "pesto", name: "Trofie al pesto", price: 1500, quantity: 2, requirements: [] };
const PRICING = { currency: "GBP", symbol: "£", tax_name: "VAT", tax_rate: 2000 };

const seconds = (time) => onSaturday(time).getTime() / 1000;
const inTurn = (times, number) => times[number % times.length];

/** Each table's sittings, as a time, a length and a status. */
function sittings(number) {
  if (number === 20) return [["19:00", 180, "arrived"]];
  const lunch = [inTurn(["12:00", "12:15"], number), 90, "left"];
  if (number > 20) return number < 23 ? [lunch, ["20:45", 120, "confirmed"]] : [lunch];
  const early = { 3: ["17:30", 120, "arrived"], 7: ["19:15", 120, "confirmed"] }[number] ?? [
    inTurn(["18:00", "18:15", "18:30"], number),
    120,
    "arrived",
  ];
  const late = [number === 3 ? "19:45" : inTurn(["20:00", "20:30", "20:45"], number), 120, "confirmed"];
  return [
    lunch,
    ...(number <= 9 ? [["13:45", 90, number === 9 ? "no-show" : "left"]] : []),
    early,
    ...([5, 6, 7, 16, 18].includes(number) ? [] : [late]),
  ];
}

function booking({ number, label, seats }, [time, minutes, status], index, copy) {
  const start = seconds(time);
  const [area, areaName] =
    number > 20 ? ["terrace", "Terrace"] : number === 20 ? ["private", "Private Room"] : ["sala", "Dining Room"];
  const serial = String(copy * 100 + index).padStart(3, "0");
  return {
    id: serial.padStart(32, "a"),
    reference: `OLIVE-000-${serial}`,
    status,
    source: "online",
    sitting: { date: SATURDAY, time, span: { start, end: start + minutes * 60 } },
    guests: seats > 2 && index % 3 === 0 ? seats - 1 : seats,
    area: copy ? `${area}${copy}` : area,
    area_name: areaName,
    tables: [copy * 100 + number],
    table_labels: label && !copy ? [label] : [],
    arrived: ["arrived", "left"].includes(status) ? start + 180 : undefined,
    left: status === "left" ? start + 80 * 60 : undefined,
    contact: {
      name: `${GIVEN[index % 10]} ${FAMILY[index % 7]}`,
      phone: `07700 900${serial}`,
      email: "",
      notes: index % 8 === 2 ? "A birthday" : "",
    },
    order: { lines: index % 5 === 1 ? [PESTO] : [], pricing: PRICING },
    avoids: index % 9 === 5 ? ["sesame"] : [],
    made: start - 5 * 86_400,
    revision: 0,
  };
}

/** The bookings of so many copies of the floor. */
export const saturdayBookings = (copies = 1) =>
  Array.from({ length: copies }, (_, copy) =>
    TABLES.flatMap((table) => sittings(table.number).map((sitting) => [table, sitting])).map(
      ([table, sitting], index) => booking(table, sitting, index, copy),
    ),
  ).flat();

/** The trattoria with its rooms repeated, each copy's tables numbered from the next hundred. */
function restaurant(copies) {
  const rooms = XML.match(/<area .*<\/area>/s)[0];
  const renumbered = (copy) =>
    rooms
      .replace(/<area id="(\w+)" name="(.*?)"/g, `<area id="$1${copy}" name="$2 ${copy + 1}"`)
      .replace(/ label="\w+" seats/g, " seats")
      .replace(
        /(number|tables)="(.*?)"/g,
        (_, name, list) => `${name}="${list.replace(/\d+/g, (n) => copy * 100 + +n)}"`,
      );
  return XML.replace(rooms, rooms + Array.from({ length: copies - 1 }, (_, copy) => renumbered(copy + 1)).join(""));
}

export async function setSaturdayWeather(context, weather) {
  const json = openMeteoReply(weather, onSaturday("19:40"));
  await context.route("https://api.open-meteo.com/**", (route) =>
    route.fulfill({ json, headers: { "access-control-allow-origin": "*" } }),
  );
}

/** Makes the site the trattoria, at 19:40 on a mild evening. */
export async function trattoriaOnSaturday(context, copies = 1) {
  await context.clock.setFixedTime(onSaturday("19:40"));
  await context.route("**/xml/restaurant.xml", (route) => route.fulfill({ body: restaurant(copies) }));
  await context.route("**/xml/menu.xml", (route) => route.fulfill({ path: "examples/trattoria/menu.xml" }));
  await setSaturdayWeather(context, { celsius: 16 });
}

/** The trattoria's shared book on that evening. `set` moves its clock, which stands still, and changes its weather. */
export async function sharedSaturday(ownSettings = {}) {
  const folder = mkdtempSync(join(tmpdir(), "hoa-hari-clock-"));
  const clock = join(folder, "now");
  let reply;
  const set = (time, weather) => {
    reply = JSON.stringify(metNorwayReply(weather, onSaturday(time)));
    writeFileSync(clock, String(seconds(time)));
  };
  set("19:40", { celsius: 16 });
  const provider = createServer((_, response) => response.end(reply)).listen(0, "127.0.0.1");
  await once(provider, "listening");
  const origin = `http://127.0.0.1:${provider.address().port}`;
  const settings = { XML_DIR: "examples/trattoria", TEST_CLOCK_FILE: clock, WEATHER_ORIGIN: origin };
  const book = await sharedBook({ settings: { ...settings, ...ownSettings } });
  async function close() {
    await book.close();
    provider.close().closeAllConnections();
    rmSync(folder, { recursive: true });
  }
  return { url: book.url, site: book.site, set, close };
}

/** So many requests for the private room at 21:00, when it is in use. */
export const saturdayRequests = (count) =>
  Array.from({ length: count }, (_, index) =>
    booking({ number: 20, seats: 20 }, ["21:00", 120, "requested"], 900 + index, 0),
  );

/** Restores the Saturday and any `others` through an open desk, and leaves it on Now. */
export async function seedSaturday(page, copies = 1, others = []) {
  const bookings = [...saturdayBookings(copies), ...others];
  const notes = bookings.filter((_, index) => index % 11 === 3).map(({ id }) => [id, "A regular, likes the corner"]);
  const backup = { version: 1, data: { bookings, staff_notes: Object.fromEntries(notes) } };
  await button(page, "Export and backup").click();
  const file = { name: "saturday.json", mimeType: "application/json", buffer: Buffer.from(JSON.stringify(backup)) };
  await page.getByLabel("Choose a backup").setInputFiles(file);
  await button(page, "Merge into the book").click();
  await expect(page.getByText(`Merged ${bookings.length} bookings.`)).toBeVisible({ timeout: 120_000 });
  await button(page, "Now").click();
}

/** The name of the party that has a table at a time. */
export const partyAt = (number, time) =>
  saturdayBookings().find(
    ({ tables, sitting: { span } }) => tables[0] === number && span.start <= seconds(time) && seconds(time) < span.end,
  ).contact.name;
