// The front page and the booking page on a slow phone. Machines differ, so each is measured in turn with the front
// page without its scripts, and given as a ratio to that. PARTS=booking,taps measures only those named.
// AGAINST_SITE names the folder of another build, whose booking page is measured too.

import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/journeys/support/browser.js";
import { copySampleSite } from "../tests/journeys/support/sample.js";
import { day, sharedBook } from "../tests/journeys/support/service.js";
import { staticHost } from "../tests/journeys/support/static-host.js";
import { coldLoads } from "./speed/loads.js";
import { taps } from "./speed/taps.js";

const PARTY = `#/book?date=${day(1)}&guests=2`;
const PLAN = `${PARTY}&time=18:00&area=kauri`;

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

const NO_SCRIPTS = { "index.html": (html) => html.replace(/<script.*?<\/script>|<link rel="preload".*?>/gs, "") };

// Behind a phone's line, a debug build is quick enough.
execFileSync("cargo", ["build", "--quiet", "--features", "service", "--bin", "hoa-hari-service"], { stdio: "inherit" });

const browser = await chromium.launch(launchOptions);
/** What must be closed at the end, even after a failure. */
const opened = [browser];
const ratio = (ours, theirs) => `${ours.toFixed(0)} ms, ${(ours / theirs).toFixed(2)} × ${theirs.toFixed(0)} ms`;

/** The address of a shared book that serves a build of the site. */
async function served(dist) {
  opened.push(await sharedBook({ dist }));
  return opened.at(-1).url;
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
  const form = ".quick-form button";
  const [bare, whole] = await coldLoads(browser, [
    { url: await hosted(NO_SCRIPTS), marks: { form } },
    { url: await hosted(), marks: { form, hours: ".landing" } },
  ]);
  console.log("Front page, against the same with no scripts");
  console.log(`  The form is shown: ${ratio(whole.form, bare.form)}`);
  console.log(`  The hours are shown: ${whole.hours.toFixed(0)} ms`);
  console.log(`  Largest paint: ${ratio(whole.paint, bare.paint)}; layout shift ${whole.shift.toFixed(4)}`);
}

async function bookingPage() {
  const time = "input[name=time]:enabled";
  const marks = {
    time: `fieldset.times ${time}`,
    checked: `fieldset.times:not([aria-busy]) ${time}`,
    whole: "#summary",
  };
  const builds = ["dist", ...(process.env.AGAINST_SITE?.split(",") ?? [])];
  const visits = [{ url: await hosted(NO_SCRIPTS), marks: { form: ".quick-form button" } }];
  for (const dist of builds) visits.push({ url: (await served(dist)) + PARTY, marks });
  const [bare, ...loads] = await coldLoads(browser, visits);
  for (const [index, load] of loads.entries()) {
    console.log(`Booking page of ${builds[index]}, cold, against the front page with no scripts`);
    console.log(`  The times are shown: ${ratio(load.time, bare.form)}`);
    console.log(`  The book has said which are free: ${ratio(load.checked, bare.form)}`);
    console.log(`  The whole form is there: ${ratio(load.whole, bare.form)}`);
  }
}

async function slowestTaps(title, edits, storedBookings) {
  console.log(`Milliseconds from a tap to its paint, ${title} (target 100)`);
  console.table([await taps(browser, (await hosted(edits)) + PLAN, storedBookings)]);
}

const PARTS = {
  front: frontPage,
  booking: bookingPage,
  taps: () => slowestTaps("as shipped", {}, 1),
  tenfold: () => slowestTaps("with 190 tables, 200 dishes and 10,000 bookings", TENFOLD, 10_000),
};

try {
  for (const part of process.env.PARTS?.split(",") ?? Object.keys(PARTS)) await PARTS[part]();
} finally {
  for (const each of opened) await each.close();
}
