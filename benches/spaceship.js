// Spaceship's work in a frame, and its memory over a six-minute game. The script plays the screen's part: it hands the
// game its frames and their timestamps, so six minutes take seconds.

import { chromium } from "@playwright/test";
import { launchOptions } from "../tests/journeys/support/browser.js";
import { button } from "../tests/journeys/support/locators.js";
import { staticHost } from "../tests/journeys/support/static-host.js";

/** In the page: takes over its frames, and notes the memory of the last module that it starts, which is the game. */
function instrument() {
  const [realFrame, instantiate] = [requestAnimationFrame.bind(window), WebAssembly.instantiateStreaming];
  let [waiting, memory, step] = [undefined, undefined, 0];
  WebAssembly.instantiateStreaming = async (...args) => {
    const started = await instantiate(...args);
    memory = started.instance.exports.memory;
    return started;
  };
  const key = (type, key) => dispatchEvent(new KeyboardEvent(type, { key, code: key }));
  const ROUTE = ["ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight"];

  /** One frame of a player who circles and never stops firing. The time includes any render of the score. */
  async function frame(steps) {
    const leg = Math.floor(step / 45);
    key("keyup", ROUTE[(leg + 3) % 4]);
    for (const name of [ROUTE[leg % 4], " "]) key("keydown", name);
    step += steps;
    const began = performance.now();
    waiting((step * 1000) / 60);
    for (let turn = 0; turn < 4; turn++) await null;
    return performance.now() - began;
  }

  window.bench = {
    takeFrames: () => (window.requestAnimationFrame = (callback) => ((waiting = callback), 0)),
    memory: () => memory.buffer.byteLength,
    async skip(seconds) {
      for (let frames = 1; frames <= seconds * 4; frames++) {
        await frame(15);
        if (frames % 40 === 0) await new Promise(realFrame);
      }
    },
    /** With `rasterise`, the canvas must also finish its pixels, which it otherwise does after the frame's script. */
    async time(frames, rasterise) {
      const times = [];
      while (times.length < frames) {
        await new Promise(realFrame);
        const script = await frame(1);
        const began = performance.now();
        if (rasterise) document.querySelector("canvas").getContext("2d").getImageData(0, 0, 1, 1);
        times.push(script + performance.now() - began);
      }
      times.sort((one, other) => one - other);
      const at = (share) => Number(times[Math.ceil(frames * share) - 1].toFixed(1));
      return { median: at(0.5), "99th percentile": at(0.99) };
    },
  };
}

const [host, browser] = await Promise.all([staticHost(), chromium.launch(launchOptions)]);

async function start(query, length) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  await page.addInitScript(instrument);
  await page.goto(`${host.url}#/spaceship?seed=1${query}`);
  await page.getByRole("radio", { name: length }).check();
  await page.evaluate(() => void window.bench.takeFrames());
  await button(page, "Start").click();
  await page.locator("canvas").waitFor();
  return page;
}

const times = {};
for (const [name, query, warmUp] of [
  ["normal play", "", 40],
  ["500 enemies", "&crowd=500", 5],
]) {
  const page = await start(query, "1 minute");
  await page.evaluate((seconds) => window.bench.skip(seconds), warmUp);
  times[name] = await page.evaluate(() => window.bench.time(600, false));
  times[`${name}, with pixels`] = await page.evaluate(() => window.bench.time(200, true));
  await page.close();
}
console.log("Milliseconds to update and draw a frame");
console.table(times);

const page = await start("", "6 minutes");
const memory = {};
for (const seconds of [1, 59, 60, 60, 60, 60, 60]) {
  await page.evaluate((seconds) => window.bench.skip(seconds), seconds);
  memory[`${await page.getByRole("timer").textContent()} left`] = await page.evaluate(() => window.bench.memory());
}
console.log("Bytes of wasm memory");
console.table(memory);
await browser.close();
host.close();
