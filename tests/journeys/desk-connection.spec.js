// The desk when its sign-in ends, its connection goes, or someone else gets in first.

import { deferred, expect } from "./support/fixtures.js";
import { button } from "./support/locators.js";
import { PASSPHRASE } from "./support/service.js";
import { signIn, stored, test } from "./support/shared-book.js";

async function walkIn(page, name) {
  await button(page, "Walk-in").click();
  await page.getByLabel("Name", { exact: true }).fill(name);
  await button(page, "Seat them").click();
  await expect(page.getByText(`Saved. ${name}`)).toBeVisible();
}

test("a form survives the end of a sign-in", async ({ page, host }) => {
  await signIn(page);
  const asked = await page.waitForRequest("**/api/v1/host/bookings?*");
  await button(page, "Walk-in").click();
  await page.getByLabel("Name", { exact: true }).fill("Half Typed");
  await fetch(`${host.url}api/v1/host/session`, {
    method: "DELETE",
    headers: { authorization: asked.headers().authorization },
  });
  await page.getByLabel("Passphrase").fill(PASSPHRASE);
  await button(page, "Sign in").click();
  await button(page, "Seat them").click();
  await expect.poll(() => stored(host, "Half Typed")).toMatchObject([{ status: "arrived" }]);
});

test("a lost reply is settled by Try again, and today's list outlasts the connection", async ({ page, host }) => {
  await signIn(page);
  await walkIn(page, "Cut Off");
  await button(page, /^Seated/).click();
  await page.route("**/api/v1/host/bookings/*", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await button(page, "Clear Cut Off").click();
  await expect(page.getByText("We could not tell yet whether it was saved")).toBeVisible();
  await button(page, "Try again").click();
  await button(page, "Undo").click();
  await expect(button(page, "Clear Cut Off")).toBeVisible();
  expect(await stored(host, "Cut Off")).toMatchObject([{ status: "arrived", revision: 2 }]);

  await page.route("**/api/v1/**", (route) => route.abort());
  await page.reload();
  await expect(page.getByRole("alert")).toContainText(/it shows the book at \d\d:\d\d, under a minute ago/);
  await expect(button(page, /^Cut Off/)).toBeVisible();
  await button(page, "Sign out").click();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Cut Off");
});

/** Holds the next request to these addresses back, until the returned function says what becomes of it. */
async function holdBack(page, addresses) {
  const { promise, resolve } = deferred();
  await page.route(addresses, async (route) => (await promise)(route), { times: 1 });
  return resolve;
}
const WRITES = "**/api/v1/host/bookings/*";

test("a form that is closed while it saves neither closes the next one nor fails unseen", async ({ page }) => {
  const name = page.getByLabel("Name", { exact: true });
  await signIn(page);
  for (const [who, outcome, words] of [
    ["Slow Yes", (route) => route.continue(), "Saved. Slow Yes"],
    ["Slow No", (route) => route.abort(), /The form that you closed \(.* Slow No\): We could not tell/],
  ]) {
    await button(page, "Walk-in").click();
    await name.fill(who);
    const letGo = await holdBack(page, WRITES);
    await button(page, "Seat them").click();
    await expect(button(page, "Saving…")).toBeVisible();
    await page.keyboard.press("Escape");
    await button(page, "Walk-in").click();
    await name.fill("Half Typed");
    letGo(outcome);
    await expect(page.locator(".toast")).toContainText(words);
    await expect(name).toHaveValue("Half Typed");
    await button(page, "Close").last().click();
  }
});

test("a press with no answer outlasts later news, and being turned away does not settle it", async ({ page }) => {
  await signIn(page);
  await walkIn(page, "Unheard");
  await walkIn(page, "Heard");
  await button(page, /^Seated/).click();
  await page.route(WRITES, (route) => route.abort(), { times: 1 });
  await button(page, "Clear Unheard").click();
  const toast = page.locator(".toast");
  await expect(toast).toContainText("Unheard: We could not tell");
  await page.getByRole("button", { name: "Clear Heard" }).click({ delay: 600 });
  await expect(toast).toContainText("Saved. Heard");
  await button(page, "Dismiss").click();
  const json = { error: "too-many-requests", message: "Please wait a minute." };
  await page.route(WRITES, (route) => route.fulfill({ status: 429, json }), { times: 1 });
  await button(page, "Try again").click();
  await expect(toast).toContainText("Unheard: We could not tell yet whether it was saved. Please wait a minute.");
  await button(page, "Try again").click();
  await expect(toast).toContainText("Saved. Unheard");
  await button(page, "Dismiss").click();
  await expect(toast).toBeEmpty();
});

test("an answer that comes after signing out leaves no names in the browser", async ({ page }) => {
  await signIn(page);
  await walkIn(page, "Lingering");
  const { promise: fetched, resolve } = deferred();
  await page.route("**/host/bookings?date=*", async (route) => resolve([route, await route.fetch()]), { times: 1 });
  const [route, response] = await fetched;
  await button(page, "Sign out").click();
  await expect(page.getByLabel("Passphrase")).toBeVisible();
  await Promise.all([
    page.waitForEvent("requestfinished", (request) => request === route.request()),
    route.fulfill({ response }),
  ]);
  // Nothing shows when the answer has been read.
  await page.waitForTimeout(500);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain("Lingering");
});
