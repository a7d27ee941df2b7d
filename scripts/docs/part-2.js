// Documentation Part 2. Its storyboard is a game played on the site in dist/, and every test that it names must exist.

import { readFile } from "node:fs/promises";
import { chromium } from "@playwright/test";
import { launchOptions } from "../../tests/journeys/support/browser.js";
import { hold, open, pass, patrol, score, start, timeLeft } from "../../tests/journeys/support/spaceship.js";
import { staticHost } from "../../tests/journeys/support/static-host.js";
import { print } from "./print.js";

/** Plays a minute, and returns a picture of each moment of the storyboard. */
async function film(page, address) {
  const frames = {};
  const take = async (name, selector = ".spaceship") => {
    const jpeg = await page.locator(selector).screenshot({ type: "jpeg", quality: 60, animations: "disabled" });
    frames[name] = `data:image/jpeg;base64,${jpeg.toString("base64")}`;
  };
  const points = async () => Number(await score(page).textContent());
  const untilScoreMoves = async (way, act) => {
    for (let before = await points(); ; before = await points()) {
      await act();
      if (Math.sign((await points()) - before) === way) return;
      if ((await timeLeft(page).textContent()) === "0:00") throw new Error(`The score never moved by ${way}.`);
    }
  };

  await open(page, address);
  await page.waitForLoadState("networkidle");
  await take("title", ".title-card");
  await start(page);
  await pass(page, 1.6);
  await take("start");
  await pass(page, 6);
  await take("turning");
  await pass(page, 6.4);
  await take("crossing");
  await untilScoreMoves(1, () => hold(page, ["Space"], 0.2));
  await hold(page, ["Space"], 0.2);
  await take("burst");
  await pass(page, 1);
  // Enemies wait along the sides, so a lap of those runs into one.
  const lap = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"].flatMap((key) => Array(12).fill(key));
  let leg = 0;
  await untilScoreMoves(-1, () => hold(page, [lap[leg++ % lap.length]], 0.2));
  await pass(page, 0.2);
  await take("crash");
  await page.keyboard.press("p");
  await take("pause");
  await page.keyboard.press("p");
  while (await page.getByRole("dialog").isHidden()) await patrol(page);
  await take("end");
  return frames;
}

/** Fails unless the file has a Rust test or a journey of this name. */
async function checkTest({ file, name }) {
  const source = await readFile(file, "utf8");
  if (!source.includes(file.endsWith(".rs") ? `fn ${name}(` : `test("${name}"`)) {
    throw new Error(`docs/pdf/part-2.html names a test that ${file} does not have: ${name}`);
  }
}

await print("part-2", async (page) => {
  const named = (tests) => tests.map((test) => ({ file: test.dataset.test, name: test.textContent }));
  await Promise.all((await page.locator("[data-test]").evaluateAll(named)).map(checkTest));

  const [host, browser] = await Promise.all([staticHost(), chromium.launch(launchOptions)]);
  const frames = await film(await browser.newPage({ viewport: { width: 800, height: 620 } }), host.url);
  await browser.close();
  host.close();
  await page.locator("[data-frame]").evaluateAll((pictures, frames) => {
    return Promise.all(pictures.map((it) => Object.assign(it, { src: frames[it.dataset.frame] }).decode()));
  }, frames);
});
