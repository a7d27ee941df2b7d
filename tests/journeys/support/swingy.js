// Steps that Swingy's journeys and its benchmark share.

import { button } from "./locators.js";

export const island = (page) => page.getByRole("img", { name: /^The island/ });
export const switchTo = (page, name) => page.getByRole("link", { name }).click();

/** The map takes the focus once it is listening for keys. */
export const mapIsReady = (page) => island(page).and(page.locator(":focus")).waitFor();

/** Makes Aroha the knight in the pictures, and starts her first mission. */
export async function setOut(page) {
  await button(page, "New hero").click();
  await page.getByRole("radio", { name: /^Knight/ }).check();
  await button(page, "Create hero").click();
  await button(page, "Start mission").click();
  await mapIsReady(page);
}
