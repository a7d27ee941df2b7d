// Swingy's balance, from swingy.rs, and how long a turn takes to be saved and drawn.

import { execFileSync } from "node:child_process";
import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/journeys/support/browser.js";
import { button } from "../tests/journeys/support/locators.js";
import { staticHost } from "../tests/journeys/support/static-host.js";
import { setOut } from "../tests/journeys/support/swingy.js";

const TURNS = 200;

const [host, browser] = await Promise.all([staticHost(), chromium.launch(launchOptions)]);
const page = await browser.newPage();
// With this seed, the square south of the centre is clear.
await page.goto(`${host.url}#/swingy/gui?seed=15`);
await setOut(page);
const times = [];
for (let turn = 0; turn < TURNS; turn++) {
  const step = (arrow) =>
    new Promise((done) => {
      const start = performance.now();
      const moved = new MutationObserver(() => done(performance.now() - start));
      moved.observe(document.querySelector(".token"), { attributes: true });
      arrow.click();
    });
  times.push(await button(page, turn % 2 ? /^North/ : /^South/).evaluate(step));
}
await browser.close();
host.close();

times.sort((one, other) => one - other);
const [median, slow] = [0.5, 0.95].map((share) => times[TURNS * share].toFixed(1));
console.log(`A step, from the tap until it is saved and on the page: median ${median} ms, 95th percentile ${slow} ms`);
execFileSync("cargo", ["bench", "--quiet", "--bench", "swingy"], { stdio: "inherit" });
