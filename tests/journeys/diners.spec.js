// A party at the inn, whose diners each choose on their own phone.

import { expect, expectAccessible, PHONE, takenOver } from "./support/fixtures.js";
import { book, de, field, heading, openDesk, withOwnInn } from "./support/inn.js";
import { button } from "./support/locators.js";

const test = withOwnInn();

test("three diners order from their phones, and the kitchen gets their list", async ({ page, browser, inn }) => {
  const booking = await book(inn, "olga", 1, { date: "2027-11-13", time: "19:00", guests: 8, tables: [7, 8] });
  await page.goto(`${inn.url}?booking=${booking.id}&lang=en`);
  await takenOver(page);
  await page.getByRole("link", { name: "Your diners, and their link" }).click();
  const link = await page.locator(".diners-link").innerText();

  async function choose(name, dish, options = {}, avoids = undefined) {
    const phone = await (await browser.newContext({ ...PHONE, locale: "en-GB", ...options })).newPage();
    await phone.goto(link);
    await field(phone, "Name").fill(name);
    if (avoids) await phone.getByRole("checkbox", { name: new RegExp(`^${avoids}$`, "i") }).check();
    await phone.getByRole("checkbox", { name: dish }).check();
    await button(phone, "Save this choice").click();
    await expect(phone.getByText(`Thank you, ${name}.`)).toBeVisible();
    return phone;
  }
  const [ada, bo, cy] = await Promise.all([
    choose("Ada", /^Käsespätzle/, {}, "milk"),
    choose("Bo", /^Schwarzwaldforelle/),
    choose("Cy", /^Käsespätzle/, { javaScriptEnabled: false }),
  ]);
  await expectAccessible(ada);
  await expect(cy.getByRole("main")).not.toContainText(/Ada|olga/);

  await bo.goto(link);
  await expect(field(bo, "Name")).toHaveValue("Bo");
  await bo.getByRole("checkbox", { name: /^Flädlesuppe/ }).check();
  await button(bo, "Save changes").click();
  await expect(bo.getByRole("region", { name: "Summary" })).toContainText("Flädlesuppe");

  await page.reload();
  await expect(heading(page, "3 of 8 have chosen.")).toBeVisible();
  await expect(page.getByRole("main")).toContainText("€65.30");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Place cards" }).click();
  await expect(page.locator(".place-cards > li")).toHaveCount(3);

  await openDesk(page, inn, "2027-11-13");
  await button(page, de("Run sheet")).click();
  await expect(page.getByRole("row", { name: /^Ada/ })).toContainText(/Käsespätzle.*Milch/);
  await expect(page.getByRole("row", { name: /^Käsespätzle|^2 Käsespätzle/ })).toContainText("2");
  await expectAccessible(page);
  await Promise.all([ada, bo, cy].map((phone) => phone.context().close()));
});
