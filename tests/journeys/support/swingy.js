// Steps that Swingy's journeys and its benchmark share.

import { button } from "./locators.js";

export { button };
export const story = (page) => page.getByRole("log", { name: "Story" });
export const island = (page) => page.getByRole("img", { name: /^The island/ });
export const switchTo = (page, name) => page.getByRole("link", { name }).click();

/** The map takes the focus once it is listening for keys. */
export const mapIsReady = (page) => island(page).and(page.locator(":focus")).waitFor();

/** Types lines into the console. */
export async function enter(page, ...lines) {
  for (const line of lines) {
    await page.getByLabel("Command").fill(line);
    await page.keyboard.press("Enter");
  }
}

/** Makes Aroha the knight in the pictures, and starts her first mission. */
export async function setOut(page) {
  await button(page, "New hero").click();
  await page.getByRole("radio", { name: /^Knight/ }).check();
  await button(page, "Create hero").click();
  await button(page, "Start mission").click();
  await mapIsReady(page);
}
