// Playing Trading Post, for its journeys and its benchmark.

import { story } from "./console.js";
import { button } from "./locators.js";

export const region = (page, name) => page.getByRole("region", { name, exact: true });
export const carried = (page) => region(page, "Inventory").getByRole("listitem");

/** Joins from the title card. */
export async function join(page, name) {
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await button(page, "Play").click();
  await story(page).getByText(`Welcome, ${name}!`).last().waitFor();
}

/** Opens another tab, with a player in it. */
export async function newPlayer(context, name, address = "#/trade") {
  const page = await context.newPage();
  await page.goto(address);
  await join(page, name);
  return page;
}

/** Taps the first thing that lies in the room, and returns its name. */
export async function pickUpAnything(page) {
  const [before, thing] = [await carried(page).count(), button(page, /^Pick up /).first()];
  const name = (await thing.innerText()).trim();
  await thing.click();
  await carried(page).nth(before).waitFor();
  return name;
}
