// A very large book's backup: saved at the desk, read by `check`, and restored into an empty book. It needs Linux.

import { execFileSync } from "node:child_process";
import { readFileSync, statSync } from "node:fs";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/journeys/support/browser.js";
import { button } from "../tests/journeys/support/locators.js";
import { signIn } from "../tests/journeys/support/shared-book.js";
import { book, DAYS, withService } from "./service/crowd.js";

const SIZES = process.env.BOOKINGS?.split(",").map(Number) ?? [10_000, 200_000];
const CAP_KB = 512 * 1024;

const peakMegabytes = (pid) =>
  (readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1] / 1024).toFixed(0);

async function seconds(work) {
  const started = performance.now();
  await work();
  return ((performance.now() - started) / 1000).toFixed(1);
}

/** Opens the desk's records in a browser of its own, and reports the most memory that its tab took. */
async function atTheDesk(url, work) {
  const browser = await chromium.launchPersistentContext("", { ...launchOptions, serviceWorkers: "block" });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(30 * 60_000);
    await signIn(page, undefined, url);
    await button(page, "Export and backup").click();
    const report = await work(page);
    const tabs = execFileSync("pgrep", ["-f", "type=renderer"]).toString().trim().split("\n");
    console.log(`${report}. The tab's peak: ${Math.max(...tabs.map(peakMegabytes))} MB`);
  } finally {
    await browser.close();
  }
}

async function saveAndRestore(full, bookings) {
  await book(full.url, DAYS, 0, bookings);
  const file = `${full.folder}/backup.json`;
  // A fresh copy, so that its peak is the backup's alone.
  const copy = await full.startCopy();
  await atTheDesk(copy.url, async (page) => {
    const time = await seconds(async () => {
      const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Download a backup").click()]);
      await download.saveAs(file);
    });
    await page.getByText(`downloading ${bookings} bookings`).waitFor();
    const size = (statSync(file).size / 1e6).toFixed(0);
    return `Backup of ${bookings}: ${size} MB in ${time} s. The service's peak: ${peakMegabytes(copy.pid)} MB`;
  });

  const tool = `${process.env.CARGO_TARGET_DIR ?? "target"}/release/hoa-hari`;
  const check = () => execFileSync("sh", ["-c", `ulimit -v ${CAP_KB}; exec "$0" check "$1"`, tool, file]);
  console.log(`check, under a cap of ${CAP_KB / 1024} MB: ${await seconds(check)} s`);

  await withService(async ({ startCopy }) => {
    const empty = await startCopy();
    await atTheDesk(empty.url, async (page) => {
      const time = await seconds(async () => {
        await page.getByLabel("Choose a backup").setInputFiles(file);
        await button(page, "Merge into the book").click();
        await page.getByText(`Merged ${bookings} bookings.`).waitFor();
      });
      return `Restore: ${time} s. The service's peak: ${peakMegabytes(empty.pid)} MB`;
    });
  });
}

for (const bookings of SIZES) await withService((full) => saveAndRestore(full, bookings));
