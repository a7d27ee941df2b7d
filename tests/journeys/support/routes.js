// Every route, and the shortest real play of each game, for the journeys that cover the whole site.

import { expect } from "@playwright/test";
import { story, type } from "./console.js";
import { button } from "./locators.js";
import { carried, join, pickUpAnything } from "./trade.js";

/** A control, once its page's pictures have come. Firefox raises an error for one that is removed on its way. */
async function oncePictured(control) {
  await control.evaluate(() => Promise.all([...document.images].map((picture) => picture.decode())));
  return control;
}

export const GAMES = [
  {
    name: "spaceship",
    route: "#/spaceship",
    async play(page) {
      await button(page, "Start").click();
      await page.keyboard.press("Space");
      await expect(page.getByRole("timer")).toHaveText(/^4:5/, { timeout: 30_000 });
      await button(page, "Pause").click();
      await expect(page.getByRole("dialog")).toBeVisible();
    },
  },
  {
    name: "treasure",
    route: "#/treasure",
    async play(page) {
      await (await oncePictured(page.getByRole("link", { name: "Play", exact: true }))).click();
      await (await oncePictured(page.getByRole("slider", { name: "Timeline" }))).press("End");
      await expect(page.getByRole("region", { name: "How it ended" })).toContainText("A zombie!");
    },
  },
  {
    name: "puzzle",
    route: "#/puzzle",
    async play(page) {
      await page.getByRole("link", { name: "Design" }).waitFor();
      await page.evaluate(() => (location.hash = "#/puzzle/play"));
      const buffer = Buffer.from([1, 2, 0, 0, 4, 0, 1, 2].join("\n"));
      await page.getByLabel("Open a file").setInputFiles({ name: "level.txt", mimeType: "text/plain", buffer });
      // The par comes from the solver's worker.
      await expect(page.locator('dt:text-is("Par") + dd')).toHaveText("1");
      await button(page, "Red box, row 1, column 1").click();
      await button(page, "Right").click();
      await expect(page.getByText("Won in 1 move.")).toBeVisible();
    },
  },
  {
    name: "swingy",
    route: "#/swingy/console",
    async play(page) {
      await type(page, "new Aroha knight", "start");
      await expect(story(page)).toContainText("North:");
      await page.reload();
      await expect(story(page)).toContainText("Aroha");
    },
  },
  {
    name: "trade",
    route: "#/trade",
    async play(page) {
      await join(page, "Ana");
      await type(page, `drop ${await pickUpAnything(page)}`);
      await expect(carried(page)).toHaveCount(0);
    },
  },
];

export const ROUTES = [
  "#/",
  "#/book",
  "#/menu",
  "#/bookings",
  "#/bookings/unknown",
  "#/host",
  "#/owner",
  "#/games",
  "#/swingy/gui",
  "#/nowhere",
  ...GAMES.map(({ route }) => route),
  "#/puzzle/play",
  "#/puzzle/play/1",
  "#/puzzle/new/easy/7",
  "#/puzzle/design",
  "#/treasure/tomb/ambush",
  "#/treasure/edit",
  "#/treasure/challenge/1",
];
