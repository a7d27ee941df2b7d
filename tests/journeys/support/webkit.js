// Safari's engine, by way of WebKitGTK's own WebDriver on a screen that is not there.

import { spawn, spawnSync } from "node:child_process";
import { expect } from "@playwright/test";
import { Builder, By, Key } from "selenium-webdriver";
import { freePort } from "./free-port.js";

export { Key };

/** Longer than any pause in a page that draws itself in steps. */
const STILL_MS = 250;

export const hasWebKit = !spawnSync("WebKitWebDriver", ["--help"]).error;

/** A fresh browser, in which everything but loopback goes to a proxy that is not there. */
export async function webKit() {
  const port = await freePort();
  const env = { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1", NO_AT_BRIDGE: "1" };
  const screen = ["--auto-servernum", "--server-args=-screen 0 1280x900x24"];
  const server = spawn("xvfb-run", [...screen, "WebKitWebDriver", `--port=${port}`], {
    env,
    stdio: "ignore",
    detached: true,
  });
  const url = `http://127.0.0.1:${port}`;
  await expect(() => fetch(`${url}/status`)).toPass();
  const proxy = { proxyType: "manual", httpProxy: "127.0.0.1:1", sslProxy: "127.0.0.1:1", noProxy: ["127.0.0.1"] };
  const driver = await new Builder().usingServer(url).withCapabilities({ browserName: "MiniBrowser", proxy }).build();
  await driver.manage().setTimeouts({ implicit: 20_000 });
  await driver.manage().window().setRect({ width: 1280, height: 900 });

  const named = (name) => `[normalize-space()="${name}" or starts-with(@aria-label, "${name}")]`;
  const find = (xpath) => driver.findElement(By.xpath(xpath));
  const field = (label) =>
    find(
      `//*[self::input or self::textarea][@aria-label="${label}" or @id=//label${named(label)}/@for or parent::label${named(label)}]`,
    );
  /** A page that draws itself again may replace an element between finding it and using it. */
  const steadily = (act) => expect(act).toPass({ timeout: 30_000 });
  const centred = async (element) => {
    await driver.executeScript("arguments[0].scrollIntoView({ block: 'center' })", element);
    return element;
  };
  return {
    driver,
    field,
    find,
    goto: (address) => driver.get(address),
    press: (name) =>
      steadily(async () => {
        const target = await centred(await find(`//*[self::button or self::a or @role="button"]${named(name)}`));
        // The driver will not aim at an element inside an SVG, but will at its place.
        const box = () => driver.executeScript("return arguments[0].getBoundingClientRect().toJSON()", target);
        const { x, y, width, height } = await box();
        await driver.sleep(STILL_MS);
        expect(await box(), "it is still moving").toMatchObject({ x, y });
        await driver
          .actions()
          .move({ x: Math.round(x + width / 2), y: Math.round(y + height / 2), duration: 0 })
          .click()
          .perform();
      }),
    /** Fills a field, and then presses any key. Letters are lost if the page moves the focus as it opens. */
    async type(label, text, key) {
      await steadily(async () => {
        const input = await centred(await field(label));
        await input.clear();
        await input.sendKeys(text);
        expect(await input.getProperty("value")).toBe(text);
      });
      if (key) await field(label).sendKeys(key);
    },
    /** Waits until the page's words match. */
    sees: (words) =>
      expect.poll(() => driver.executeScript("return document.body.innerText"), { timeout: 30_000 }).toMatch(words),
    async close() {
      await driver.quit().catch(() => {});
      process.kill(-server.pid);
    },
  };
}
