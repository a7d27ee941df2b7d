import { confirmed, giveDetails, summary, table } from "./support/booking.js";
import { expect, expectAccessible } from "./support/fixtures.js";
import { button } from "./support/locators.js";
import { day } from "./support/service.js";
import { signIn, withOwnBook } from "./support/shared-book.js";

const test = withOwnBook();

const DINNER = `#/book?date=${day(2)}&time=16:00&guests=4&area=kauri`;

async function confirm(page, name) {
  await giveDetails(page, name);
  await button(page, "Confirm booking").click();
  await expect(confirmed(page)).toBeVisible();
}

test("a guest leaves the table to the house, which gives it up to one who picks it", async ({ page, browser }) => {
  await page.goto(DINNER);
  await expect(page.getByText("We will choose a table for you")).toBeVisible();
  await confirm(page, "Ann");
  await expect(summary(page)).toContainText("3 (we may change it)");

  const beas = await browser.newPage();
  await beas.goto(DINNER);
  await expect(table(beas, 3)).toHaveAccessibleName(/free/);
  await table(beas, 3).click();
  await confirm(beas, "Bea");
  await expect(summary(page)).toContainText("4 (we may change it)");

  await signIn(page, day(2));
  await button(page, "List").click();
  await page.getByRole("button", { name: /Ann/ }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByText("History").click();
  await expect(dialog).toContainText("moved it to table 4, to make room");
  await expectAccessible(page);
  await button(page, "Pin").click();

  await beas.goto(DINNER);
  await expect(table(beas, 4)).toHaveAccessibleName(/booked/);
  await beas.close();
});
