// Q-Puzzle's solver: natively against plain search, then hints, a large level and memory in the browser.
// OUTSIDE_CASES may name the folder that holds puzzle/large.qgame.

import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/journeys/support/browser.js";
import { staticHost } from "../tests/journeys/support/static-host.js";

const large = process.env.OUTSIDE_CASES && `${process.env.OUTSIDE_CASES}/puzzle/large.qgame`;
const since = (start) => `${Math.round(performance.now() - start)} ms`;

function native() {
  execFileSync("cargo", ["bench", "--quiet", "--bench", "puzzle"], { stdio: "inherit" });
  if (!large) return console.log("skipped large.qgame: OUTSIDE_CASES is not set");
  execFileSync("scripts/cli", ["--version"]);
  const start = performance.now();
  const output = execFileSync("scripts/cli", ["puzzle", "solve", large], { encoding: "utf8" });
  console.log(`large.qgame, native tool: ${output.split("\n")[0]} in ${since(start)}`);
}

/** From the press of Hint to its arrow, as soon as each level is shown, so the worker may still be starting. */
async function hints(page, url) {
  const times = [];
  for (let level = 1; level <= 30; level++) {
    await page.goto(`${url}#/puzzle/play/${level}`);
    await page.getByRole("heading", { name: new RegExp(`^${level}\\.`) }).waitFor();
    const press = (button) =>
      new Promise((done) => {
        const start = performance.now();
        const watch = () => document.querySelector(".pointer") && done(Math.round(performance.now() - start));
        new MutationObserver(watch).observe(document.body, { childList: true, subtree: true });
        button.click();
      });
    times.push(await page.getByRole("button", { name: "Hint" }).evaluate(press));
  }
  console.log(`Hints in the browser, ms: ${times.join(" ")}; slowest ${Math.max(...times)}`);
}

async function largeLevel(page, url) {
  await page.goto(`${url}#/puzzle/design`);
  await page.getByRole("button", { name: "File" }).click();
  const start = performance.now();
  await page.getByLabel("Open").setInputFiles(large);
  const verdict = await page.getByText(/^(Solvable|Unsolvable|Undecided)/).textContent();
  console.log(`large.qgame, browser: ${verdict} in ${since(start)}`);
}

/** Runs the worker's code in the page, where the size of its memory can be read. */
async function memory(page, url) {
  const crowds = {
    "50 × 50, 400 boxes": `v1-50-50-${`${"rogoboyo".repeat(6)}2o`.repeat(16)}16r474oRGBY1206o`,
    "50 × 50, 2,450 boxes": `v1-50-50-${"49rR".repeat(50)}`,
  };
  for (const [name, code] of Object.entries(crowds)) {
    await page.goto("about:blank");
    await page.goto(url);
    const start = performance.now();
    const outcome = await page.evaluate(async (code) => {
      const bundle = await import(new URL("puzzle.js", window.hoaHari.folder).href);
      const { memory } = await bundle.default();
      const answer = bundle.answer(JSON.stringify({ Solve: code }));
      return `${answer.slice(0, 12)} with ${Math.ceil(memory.buffer.byteLength / 1e6)} MB`;
    }, code);
    console.log(`${name}, browser: ${outcome} in ${since(start)}`);
  }
}

native();
const [host, browser] = await Promise.all([staticHost(), chromium.launch(launchOptions)]);
try {
  const page = await browser.newPage();
  await hints(page, host.url);
  if (large) await largeLevel(page, host.url);
  await memory(page, host.url);
} finally {
  await browser.close();
  host.close();
}
