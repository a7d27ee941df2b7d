// The front page and the booking page on a slow phone, at each example restaurant. Machines differ, so each load is
// measured in turn with a plain page from the same service, and given as a ratio to that.
// PARTS=booking,taps measures only those named. AGAINST_SITE names the folder of another build of the sample, which is
// loaded too, from a static host.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/journeys/support/browser.js";
import { copySampleSite, publishSite } from "../tests/journeys/support/sample.js";
import { day, sharedBook } from "../tests/journeys/support/service.js";
import { staticHost } from "../tests/journeys/support/static-host.js";
import { fillSaturday, processorTime, SATURDAY } from "./speed/full-day.js";
import { coldLoads } from "./speed/loads.js";
import { taps } from "./speed/taps.js";

const PLAN = `#/book?date=${day(1)}&guests=2&time=18:00&area=kauri`;

const tenfold = (pattern, renumber) => (xml) =>
  xml.replace(pattern, (element) =>
    Array.from({ length: 10 }, (_, copy) => (copy ? renumber(element, copy) : element)).join(""),
  );
const TENFOLD = {
  "xml/restaurant.xml": (xml, nextTable = 101) =>
    tenfold(/<table [^>]*>/g, (one, copy) =>
      one.replace(/number="\d+"/, `number="${nextTable++}"`).replace(/ y="(\d+)"/, (_, y) => ` y="${+y + copy * 480}"`),
    )(xml.replace(/(days-ahead="\d" width="480") height="\d+"/g, '$1 height="5000"')),
  "xml/menu.xml": tenfold(/<dish .*?<\/dish>/gs, (one, copy) => one.replace('id="', `id="${copy}-`)),
};

const RESTAURANTS = { sample: "xml", trattoria: "examples/trattoria", inn: "examples/gasthaus" };
const PLAIN_PAGE = `<!doctype html><meta name="viewport" content="width=device-width"><h1>Menu</h1>${"<p>A dish".repeat(40)}`;

// Behind a phone's line a debug build is quick enough, but not for the processor's time.
const profile = process.env.PROFILE ?? "release";
const flags = [
  "--quiet",
  "--features",
  "service",
  "--bin",
  "hoa-hari-service",
  `--profile=${profile.replace("debug", "dev")}`,
];
execFileSync("cargo", ["build", ...flags], { stdio: "inherit" });
execFileSync("cargo", ["build", "--quiet", "--bin", "hoa-hari"], { stdio: "inherit" });

const browser = await chromium.launch(launchOptions);
/** What must be closed at the end, even after a failure. */
const opened = [browser];
const ratio = (ours, theirs) => `${ours.toFixed(0)} ms, ${(ours / theirs).toFixed(2)} × ${theirs.toFixed(0)} ms`;

/** A shared book that serves the site and a plain page, on a full Saturday. */
async function served(xml) {
  const book = await sharedBook({ profile, settings: { XML_DIR: xml, BOOKINGS_PER_MINUTE: "100000" } });
  opened.push(book);
  writeFileSync(join(book.site, "plain.html"), PLAIN_PAGE);
  return { ...book, bookings: await fillSaturday(book.url) };
}

/** The address of a restaurant's published site, on a static host that sends Brotli. */
async function published(xml) {
  const folder = mkdtempSync(join(tmpdir(), "hoa-hari-"));
  publishSite(folder, xml);
  const host = await staticHost(folder, undefined, true);
  opened.push(host, { close: () => rmSync(folder, { recursive: true }) });
  return host.url;
}

/** The address of a copy of dist/ on a static host, with some files edited. */
async function hosted(edits = {}) {
  const folder = mkdtempSync(join(tmpdir(), "hoa-hari-"));
  copySampleSite(folder);
  for (const [file, edit] of Object.entries(edits))
    writeFileSync(join(folder, file), edit(readFileSync(join(folder, file), "utf8")));
  const host = await staticHost(folder);
  opened.push(host, { close: () => rmSync(folder, { recursive: true }) });
  return host.url;
}

async function frontPage() {
  const { url } = await served(RESTAURANTS.sample);
  const [plain, front] = await coldLoads(browser, [
    { url: `${url}plain.html`, marks: { page: "h1" } },
    { url: await published(RESTAURANTS.sample), marks: { form: ".quick-form button", whole: "button.name" } },
  ]);
  console.log("The sample's front page, against a plain page");
  console.log(`  The form is shown: ${ratio(front.form, plain.page)}`);
  console.log(`  Largest paint: ${ratio(front.paint, plain.page)}; layout shift ${front.shift.toFixed(4)}`);
}

/** A copy of a restaurant's XML whose rooms book at least a week ahead. */
function reachingSaturday(source) {
  const folder = mkdtempSync(join(tmpdir(), "hoa-hari-"));
  opened.push({ close: () => rmSync(folder, { recursive: true }) });
  cpSync(source, folder, { recursive: true });
  const file = join(folder, "restaurant.xml");
  writeFileSync(file, readFileSync(file, "utf8").replace(/days-ahead="\d"/g, 'days-ahead="9"'));
  return folder;
}

async function bookingPage(name, xml) {
  const time = "fieldset.times:not([aria-busy]) label:not(:has(.off)) input[name=time]";
  const marks = { time, details: "#guest-phone", confirm: "#summary .primary", whole: ".dock" };
  const party = `?date=${SATURDAY}&guests=2`;
  const book = await served(xml);
  const visits = {
    plain: { url: `${book.url}plain.html`, marks: { page: "h1" } },
    "shared book": { url: `${book.url}book${party}`, marks },
    "static site": { url: `${await published(xml)}#/book${party}`, marks },
  };
  if (name === "sample" && process.env.AGAINST_SITE) {
    const host = await staticHost(process.env.AGAINST_SITE, undefined, true);
    opened.push(host);
    const [chip, form] = ["fieldset.times:not([aria-busy]) input", "#summary"];
    const theirs = { time: chip, details: form, confirm: form, whole: marks.whole };
    visits["other build"] = { url: `${host.url}#/book?date=${day(1)}&guests=2`, marks: theirs };
  }
  // The inn's guest reads German, and so fetches a catalogue too.
  const [plain, ...loads] = await coldLoads(browser, Object.values(visits), name === "inn" ? "de-DE" : "en-GB");
  for (const [index, load] of loads.entries()) {
    console.log(`The ${name}'s booking page, ${Object.keys(visits)[index + 1]}, against a plain page`);
    console.log(`  Name and Phone: ${ratio(load.details, plain.page)}`);
    console.log(`  A free time: ${ratio(load.time, plain.page)}`);
    console.log(`  Confirm: ${ratio(load.confirm, plain.page)}`);
    console.log(`  The whole page at work: ${ratio(load.whole, plain.page)}; layout shift ${load.shift.toFixed(4)}`);
  }
  const taken = await processorTime(book.pid, `${book.url}book${party}`);
  console.log(
    `The service's processor time for /book, with ${book.bookings} bookings that day: ${taken.toFixed(2)} ms`,
  );
}

async function bookingPages() {
  for (const [name, xml] of Object.entries(RESTAURANTS)) await bookingPage(name, reachingSaturday(xml));
}

async function slowestTaps(title, target, edits, storedBookings) {
  console.log(`Milliseconds from a tap to its paint, ${title} (target ${target})`);
  console.table([await taps(browser, (await hosted(edits)) + PLAN, storedBookings)]);
}

const PARTS = {
  front: frontPage,
  booking: bookingPages,
  taps: () => slowestTaps("as shipped", 100, {}, 1),
  tenfold: () => slowestTaps("with 190 tables, 200 dishes and 10,000 bookings", 150, TENFOLD, 10_000),
};

try {
  for (const part of process.env.PARTS?.split(",") ?? Object.keys(PARTS)) await PARTS[part]();
} finally {
  for (const each of opened.reverse()) await each.close();
}
