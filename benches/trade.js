// How long a command takes to reach another tab: from Send in one to the line in the other's page.

import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/journeys/support/browser.js";
import { field, story } from "../tests/journeys/support/console.js";
import { staticHost } from "../tests/journeys/support/static-host.js";
import { newPlayer } from "../tests/journeys/support/trade.js";

const COMMANDS = 200;
const TARGET_MS = 50;
const longestList = ["Name,Weight,Price", ...Array.from({ length: 1000 }, (_, n) => `Thing number ${n},5,${n}`)];

async function measure(browser, url, tabCount, items) {
  const context = await browser.newContext();
  if (items) await context.route("**/items.csv", (route) => route.fulfill({ body: items.join("\n") }));
  const tabs = [];
  for (let n = 0; n < tabCount; n++) tabs.push(await newPlayer(context, `Player${n}`, `${url}#/trade`));
  const delays = [];
  for (let n = 0; n < COMMANDS; n++) {
    const [sender, receiver, words] = [tabs[n % tabCount], tabs[(n + 1) % tabCount], `hello ${n}`];
    await story(receiver).evaluate((log, words) => {
      window.arrived = new Promise((resolve) => {
        const observer = new MutationObserver(() => {
          if (!log.textContent.includes(`"${words}"`)) return;
          resolve(Date.now());
          observer.disconnect();
        });
        observer.observe(log, { childList: true });
      });
    }, words);
    const sent = await field(sender).evaluate((input, words) => {
      input.value = `say ${words}`;
      const now = Date.now();
      input.form.requestSubmit();
      return now;
    }, words);
    delays.push((await receiver.evaluate(() => window.arrived)) - sent);
  }
  await context.close();
  delays.sort((a, b) => a - b);
  const percentile = (share) => delays[Math.ceil(share * COMMANDS) - 1];
  return { median: percentile(0.5), p95: percentile(0.95), slowest: percentile(1) };
}

const [host, browser] = [await staticHost(), await chromium.launch(launchOptions)];
console.log(`Milliseconds for a command to reach another tab, over ${COMMANDS} commands (target: p95 ${TARGET_MS})`);
console.table({
  "2 tabs": await measure(browser, host.url, 2),
  "3 tabs": await measure(browser, host.url, 3),
  "3 tabs, 1,000 kinds of item": await measure(browser, host.url, 3, longestList),
});
await browser.close();
host.close();
