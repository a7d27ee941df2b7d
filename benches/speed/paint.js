// The time from a tap to its paint, by the browser's Event Timing. It reports nothing under 16 ms.

/** Call it once on a page, before its first tap. */
export const watchTaps = (page) =>
  page.evaluate(() => {
    const longest = (list) =>
      (window.longest = Math.max(window.longest, ...list.getEntries().map((entry) => entry.duration)));
    new PerformanceObserver(longest).observe({ type: "event", durationThreshold: 16 });
  });

/** A tap is reported only some time after its paint, and later still if the page is busy. */
const settled = (page) =>
  page.evaluate(() => new Promise((resolve) => requestIdleCallback(() => setTimeout(resolve, 200), { timeout: 3000 })));

/** In milliseconds. */
export async function tapToPaint(page, target) {
  await target.waitFor();
  await target.evaluate((element) => element.scrollIntoView({ block: "center" }));
  await settled(page);
  const { x, y, width, height } = await target.boundingBox();
  await page.evaluate(() => (window.longest = 16));
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  await settled(page);
  await settled(page);
  return page.evaluate(() => window.longest);
}
