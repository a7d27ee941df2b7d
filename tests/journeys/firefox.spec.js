// The main journey of each feature in the installed Firefox, which Playwright drives by WebDriver BiDi.
// Playwright 1.66 sends a command that Firefox ESR 153 lacks, so package.json stays at 1.64.

import { bookTable, button, setWeather, summary, table } from "./support/booking.js";
import { firefoxOptions } from "./support/browser.js";
import { expect, test } from "./support/fixtures.js";
import { GAMES } from "./support/routes.js";
import { day } from "./support/service.js";

test.use({
  browserName: "firefox",
  channel: "moz-firefox",
  launchOptions: firefoxOptions,
  timezoneId: undefined,
  serviceWorkers: "allow",
});

test("Firefox: a guest books, and the host seats them", async ({ page, context }) => {
  await setWeather(context, { celsius: 23 });
  const dinner = `#/book?date=${day(2)}&time=18:00&guests=4&area=kauri`;
  await page.goto(dinner);
  await button(page, "Add one Seafood chowder").click();
  await bookTable(page, 4, "Mārama");
  await expect(summary(page)).toContainText(/18:00.*Total\$16.50/);
  await page.getByRole("link", { name: "Add another table" }).click();
  await expect(table(page, 4)).toHaveAccessibleName(/booked/);
  await page.getByRole("link", { name: "Host's desk" }).click();
  await page.getByRole("searchbox").fill("marama");
  await page.getByRole("button", { name: /Mārama/ }).click();
  await button(page, "Arrived").click();
  await expect(page.getByRole("search")).toContainText("Arrived");
});

for (const { name, route, play } of GAMES) {
  test(`Firefox: ${name} is played`, async ({ page }) => {
    await page.goto(route);
    await play(page);
  });
}
