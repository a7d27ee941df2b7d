// The studio on the shared book, with two copies of the service.

import { bookTable } from "./support/booking.js";
import { deferred, test as base, expect, expectAccessible } from "./support/fixtures.js";
import { button } from "./support/locators.js";
import { day, sharedBook } from "./support/service.js";
import { signIn } from "./support/shared-book.js";
import { field, open, PICTURE, piece, signInToStudio } from "./support/studio.js";

const test = base.extend({
  book: async ({}, use) => {
    const book = await sharedBook();
    await use({ ...book, other: await book.startCopy() });
    await book.close();
  },
});

const DINNER = `#/book?date=${day(2)}&time=18:00&guests=4&area=kauri`;
const published = (page) => page.getByText("Published. Guests see it within seconds.");

async function publish(page) {
  await open(page, "Publish");
  await button(page, "Publish now").click();
}

/** Loads a page again until it passes a check. */
const onceServed = (page, url, check) =>
  expect(async () => {
    await page.goto("about:blank");
    await page.goto(url);
    await check({ timeout: 2000 });
  }).toPass();

test("what is published through one copy is served by the other, and is rolled back", async ({
  page,
  context,
  book,
}) => {
  const guest = await context.newPage();
  await guest.goto(book.other.url + DINNER);
  await bookTable(guest, 4, "Mārama");

  await signInToStudio(page, book.url);
  await field(page, "Name").fill("Te Wharekai");
  await open(page, "Look");
  await page.getByLabel("Choose logo").setInputFiles(PICTURE);
  await page.getByAltText("The logo").waitFor();
  await open(page, "Floor");
  await piece(page, 4).press("Delete");
  await publish(page);
  await expect(page.getByRole("dialog", { name: "1 booking would no longer fit" })).toContainText(
    /Mārama.*Table 4 is no longer/,
  );
  await button(page, "Publish anyway").click();
  await expect(published(page)).toBeVisible();
  await onceServed(guest, book.other.url, (soon) => expect(guest).toHaveTitle(/Te Wharekai/, soon));
  await expect(guest.locator(".brand img")).toHaveJSProperty("naturalWidth", 400);

  await open(page, "Details");
  await field(page, "Name").fill("A mistake");
  await publish(page);
  await onceServed(guest, book.other.url, (soon) => expect(guest).toHaveTitle(/A mistake/, soon));
  await expectAccessible(page);
  for (const [version, name] of [
    ["Version 1", /Te Wharekai/],
    ["The service's own files", /Hoa Hari/],
  ]) {
    await button(page, `Bring back: ${version}`).click();
    await button(page, "Bring it back").click();
    await onceServed(guest, book.other.url, (soon) => expect(guest).toHaveTitle(name, soon));
    await expect(page.getByText("The live site is the same as your draft.")).toBeVisible();
  }
});

test("two editors keep each other's changes, and a lost reply publishes once", async ({ page, context, book }) => {
  const partner = await context.newPage();
  await signInToStudio(page, book.url);
  await signInToStudio(partner, book.other.url);
  await field(partner, "Phone").fill("09 555 0000");
  await field(page, "Tagline").fill("Mine");
  await publish(partner);
  await expect(published(partner)).toBeVisible();
  await publish(page);
  await expect(page.getByRole("alert")).toContainText("someone else has changed the site");
  await expect(button(page, "Undo")).toBeDisabled();

  await page.route("**/owner/site", async (route) => (await route.fetch(), route.abort()), { times: 1 });
  await button(page, "Publish now").click();
  await expect(page.getByRole("alert")).toContainText("could not tell yet whether it was published");
  await button(page, "Publish now").click();
  await expect(published(page)).toBeVisible();
  await expect(page.locator(".versions strong")).toHaveText(["Version 2", "Version 1", "The service's own files"]);
  expect(await (await fetch(`${book.url}xml/restaurant.xml`)).text()).toMatch(/Mine.*09 555 0000/s);

  await open(partner, "Details");
  await field(partner, "Tagline").fill("Theirs");
  await publish(partner);
  await button(partner, "Start again from the live site").click();
  await open(partner, "Details");
  await expect(field(partner, "Tagline")).toHaveValue("Mine");
});

test("the desk marks a dish sold out, and says what the set-up lacks", async ({ page, context, book }) => {
  await signIn(page, undefined, book.url);
  await button(page, "Sold out").click();
  const dishes = page.getByRole("region", { name: "Sold out" }).getByRole("checkbox");
  const { promise: secondIsMarked, resolve } = deferred();
  await page.route("**/sold-out/chowder", (route) => secondIsMarked.then(() => route.continue()));
  await page.getByRole("checkbox", { name: "Seafood chowder" }).click();
  await dishes.last().click();
  await expect(page.getByText(/ is sold out\.$/)).toBeVisible();
  resolve();
  await expect(page.getByText("Seafood chowder is sold out.")).toBeVisible();
  await expect(dishes.last()).toBeChecked();
  await expectAccessible(page);
  const guest = await context.newPage();
  await onceServed(guest, `${book.other.url}#/menu`, (soon) =>
    expect(guest.getByRole("listitem").filter({ hasText: "Seafood chowder" })).toContainText(/sold out/i, soon),
  );
  await button(page, "Settings").click();
  await expect(page.getByRole("region", { name: "Set-up check" })).toContainText(
    /Visitor limit: not ready.*Mail: not ready.*Ready: .*Proxy setting/,
  );
});
