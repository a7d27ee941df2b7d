import { bookTable, confirmed, giveDetails, summary, table } from "./support/booking.js";
import { expect, expectAccessible } from "./support/fixtures.js";
import { button } from "./support/locators.js";
import { sampleFile } from "./support/sample.js";
import { day, PASSPHRASE } from "./support/service.js";
import { signIn, test } from "./support/shared-book.js";

const at = (time) => `#/book?date=${day(2)}&time=${time}&guests=4&area=kauri`;

test("a booking in one browser shows at the host's desk, and as booked in another", async ({ page, browser }) => {
  const [desk, other] = await Promise.all([browser.newPage(), browser.newPage()]);
  await Promise.all([page.goto(at("18:00")), other.goto(at("18:00")), desk.goto("#/host")]);
  await desk.getByLabel("Passphrase").fill("not the passphrase");
  await button(desk, "Sign in").click();
  await expect(desk.getByRole("alert")).toHaveText("That is not the passphrase.");
  await desk.getByLabel("Passphrase").fill(PASSPHRASE);
  await button(desk, "Sign in").click();
  await desk.getByLabel("Day", { exact: true }).fill(day(2));
  await expect(table(other, 4)).toHaveAccessibleName(/free/);

  await bookTable(page, 4, "Mārama O'Neil & whānau");
  await expect(page.getByText("The restaurant has your booking")).toBeVisible();
  await expect(table(other, 4)).toHaveAccessibleName(/booked/);
  await expect(other.getByRole("main")).not.toContainText("Mārama");
  const entry = desk.getByRole("button", { name: /^Mārama O'Neil & whānau/ });
  await entry.click();
  await button(desk, "Move or edit").click();

  await desk.getByLabel(/^Table 3 /).check();
  await button(desk, "Save").click();
  await expect(summary(page)).toContainText("Table3");

  await other.goto(page.url());
  await button(other, "Cancel").click();
  await button(other, "Cancel booking").click();
  await expect(entry).toHaveCount(0);
  await page.goto("#/bookings");
  await expect(page.getByRole("listitem")).toContainText("Cancelled");

  await button(desk, "Sign out").click();
  await desk.reload();
  await expect(desk.getByLabel("Passphrase")).toBeVisible();
  await Promise.all([desk.close(), other.close()]);
  await page.goto("#/host");
  await page.getByLabel("Passphrase").waitFor();
  await expectAccessible(page);
});

test("when the service cannot be reached the guest is told, and nothing is kept on the device", async ({ page }) => {
  await page.route("**/api/v1/**", (route) => route.abort());
  await page.goto(at("12:00"));
  await table(page, 4).click();
  await giveDetails(page);
  await button(page, "Confirm booking").click();
  await expect(summary(page)).toContainText(/We could not tell yet.*09 000 0000/);
  await page.goto("#/bookings");
  await expect(page.getByRole("alert")).toContainText("The booking service could not be reached");
  await page.unrouteAll();
  await expect(page.getByRole("alert")).toContainText("We have not received your booking");
  await expect(page.getByRole("listitem")).toHaveCount(0);
  await page.goto("#/book");
  await page.reload();
  await button(page, "Confirm booking").click();
  await expect(confirmed(page)).toBeVisible();
});

test("a booking whose answer is lost is found, not made twice", async ({ page }) => {
  await page.route("**/api/v1/bookings", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await page.goto(at("15:00"));
  await bookTable(page, 4);
  await page.goto("#/bookings");
  await expect(page.getByRole("listitem")).toHaveCount(1);
});

test("a booking made before the site had a shared book still opens", async ({ page }) => {
  await page.route("**/restaurant.xml", (route) => route.fulfill({ path: sampleFile("xml/restaurant.xml") }));
  await page.goto(at("20:00"));
  await bookTable(page, 2);
  await page.unrouteAll();
  await page.reload();
  await expect(page.getByText("This booking is kept on this device only")).toBeVisible();
});

test("a guest and the host who edit one booking do not undo each other", async ({ page, browser }) => {
  await page.goto(at("13:00").replace(day(2), day(1)));
  await page.getByLabel("Notes").fill("Nut allergy");
  await bookTable(page, 3, "Hemi");
  const desk = await browser.newPage();
  await signIn(desk, day(1));
  const hostOpens = () =>
    button(desk, /^Hemi/)
      .click()
      .then(() => button(desk, "Move or edit").click());
  async function guestNotes(notes) {
    await page.getByRole("link", { name: "Change" }).click();
    await page.getByLabel("Notes").fill(notes);
    await button(page, "Save changes").click();
    await expect(summary(page)).toContainText(notes);
  }

  await hostOpens();
  await guestNotes("Nuts and gluten");
  await desk.getByLabel("Phone", { exact: true }).fill("021 111 1111");
  await button(desk, "Save").click();
  await expect(summary(page)).toContainText(/021 111 1111.*Nuts and gluten/);

  await hostOpens();
  await guestNotes("Nuts and egg");
  await desk.getByLabel("Notes").fill("Cake");
  await button(desk, "Save").click();
  await expect(desk.getByRole("alert")).toContainText("changed the notes to “Nuts and egg”");

  await page.getByRole("link", { name: "Change" }).click();
  await expect(page.getByLabel("Notes")).toHaveValue("Nuts and egg");
  await desk.getByLabel("Notes").fill("Nuts, egg and a cake");
  await button(desk, "Save").click();
  await expect(page.getByRole("alert")).toContainText("has been changed since you began");
  await expect(page.getByLabel("Notes")).toHaveValue("Nuts, egg and a cake");
  await desk.close();
});
