// Playing Spaceship from outside, for its journeys and its storyboard. The game is read from the canvas's pixels.

import { button } from "./locators.js";

export const score = (page) => page.getByRole("status", { name: "Score" });
export const timeLeft = (page) => page.getByRole("timer");

/** Opens the title card of a game that is the same on every run. */
export async function open(page, base = "") {
  await page.clock.install();
  await page.goto(`${base}#/spaceship?seed=12`);
  await button(page, "Start").waitFor();
}

/** Stops the clock, so that the game moves only in `pass`. */
export const stopClock = async (page) => page.clock.pauseAt((await page.evaluate(() => Date.now())) + 20_000);

/** Starts a one-minute game, and shows its first frame. */
export async function start(page) {
  await page.getByRole("radio", { name: /^1 minute/ }).check();
  await stopClock(page);
  await button(page, "Start").click();
  await page.locator("canvas").waitFor();
  await page.clock.fastForward(20);
}

/** Lets time pass, at five frames a second. */
export async function pass(page, seconds) {
  for (let frame = 0; frame < Math.round(seconds * 5); frame++) await page.clock.fastForward(200);
}

/** Holds keys down for a while. */
export async function hold(page, keys, seconds) {
  for (const key of keys) await page.keyboard.down(key);
  await pass(page, seconds);
  for (const key of keys) await page.keyboard.up(key);
}

/** Sweeps up and down for six seconds, firing one way and then the other. */
export async function patrol(page) {
  await page.keyboard.down("Space");
  for (const [turn, sweep] of [
    ["ArrowLeft", "ArrowUp"],
    ["ArrowRight", "ArrowDown"],
  ]) {
    await hold(page, [turn], 0.2);
    await hold(page, [sweep], 1.4);
    await pass(page, 1.4);
  }
  await page.keyboard.up("Space");
}

/** Where the ship's red hull is, in the game's pixels, and which side of it the green gun is on. */
export const findShip = (page) =>
  page.locator("canvas").evaluate((canvas) => {
    const { width, height } = canvas;
    const { data } = canvas.getContext("2d").getImageData(0, 0, width, height);
    const scale = (width > height ? 800 : 480) / width;
    const middleOf = (colour) => {
      let [x, y, count] = [0, 0, 0];
      for (let at = 0; at < width * height; at++) {
        if (colour.every((part, index) => Math.abs(data[at * 4 + index] - part) < 8)) {
          [x, y, count] = [x + (at % width), y + Math.floor(at / width), count + 1];
        }
      }
      return { x: (x / count) * scale, y: (y / count) * scale };
    };
    const [hull, gun] = [middleOf([0xf0, 0x38, 0x3f]), middleOf([0x00, 0xc8, 0xa0])];
    return { ...hull, facing: { "-1": "left", 1: "right" }[Math.sign(gun.x - hull.x)] };
  });
