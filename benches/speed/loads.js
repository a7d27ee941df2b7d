// Cold loads on the slow phone.

import { median, NETWORK, PHONE, slowDown } from "./phone.js";

const RUNS = Number(process.env.RUNS ?? 5);

/** In the page: notes the largest paint, the layout shift, and the first paint that shows each mark. */
function watch(marks) {
  const seen = { paint: 0, shift: 0 };
  const observe = (type, each) => new PerformanceObserver((list) => list.getEntries().forEach(each)).observe({ type });
  observe("largest-contentful-paint", (entry) => (seen.paint = entry.startTime));
  observe("layout-shift", (entry) => (seen.shift += entry.value));
  const shown = ([name, selector]) =>
    new Promise((resolve) => {
      new MutationObserver((_, observer) => {
        if (!document.querySelector(selector)) return;
        observer.disconnect();
        requestAnimationFrame(() => setTimeout(() => resolve((seen[name] = performance.now()))));
      }).observe(document, { subtree: true, childList: true, attributes: true });
    });
  const settled = () => new Promise((resolve) => setTimeout(resolve, 300, seen));
  window.seen = Promise.all(Object.entries(marks).map(shown)).then(settled);
}

async function coldLoad(browser, { url, marks }, locale) {
  const page = await browser.newPage({ ...PHONE, locale });
  await page.addInitScript(watch, marks);
  await slowDown(page, NETWORK);
  await page.goto(url);
  // Waiting, not polling, so that the measuring takes none of the slowed CPU.
  const seen = await page.evaluate(() => {
    const late = new Promise((_, reject) => setTimeout(reject, 30_000, new Error("A mark was never shown.")));
    return Promise.race([window.seen, late]);
  });
  await page.close();
  return seen;
}

/** The medians for each visit. They take turns, so that a slow minute falls on all of them. */
export async function coldLoads(browser, visits, locale) {
  const rounds = [];
  for (let round = 0; round < RUNS; round++) {
    rounds.push([]);
    for (const visit of visits) rounds[round].push(await coldLoad(browser, visit, locale));
  }
  const medianOf = (visit, key) => [key, median(rounds.map((round) => round[visit][key]))];
  return rounds[0].map((seen, visit) => Object.fromEntries(Object.keys(seen).map((key) => medianOf(visit, key))));
}
