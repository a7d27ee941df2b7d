// What journeys with the shared book start with.

import { test as base } from "./fixtures.js";
import { button } from "./locators.js";
import { PASSPHRASE, sharedBook } from "./service.js";

/** A `test` with a book of its own, whose tables no other journeys take. */
export const withOwnBook = () =>
  base.extend({
    host: [
      async ({}, use) => {
        const book = await sharedBook({ settings: { BOOKINGS_PER_MINUTE: "1000", SIGN_INS_PER_MINUTE: "1000" } });
        await use(book);
        await book.close();
      },
      { scope: "worker", timeout: 60_000 },
    ],
  });

export const test = withOwnBook();

/** Opens the desk, on today or on a date. */
export async function signIn(page, date, site = "") {
  await page.goto(`${site}#/host${date ? `?date=${date}` : ""}`);
  await page.getByLabel("Passphrase").fill(PASSPHRASE);
  await button(page, "Sign in").click();
}

/** Signs the owner in, and gives the headers that say so. */
export async function ownersHeaders({ url }) {
  const body = JSON.stringify({ passphrase: PASSPHRASE });
  const session = await fetch(`${url}api/v1/session`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body,
  });
  return { authorization: `Bearer ${(await session.json()).token}` };
}

/** The bookings that the book itself has under a name. */
export async function stored({ url }, name) {
  const headers = await ownersHeaders({ url });
  const found = await fetch(`${url}api/v1/host/bookings?search=${encodeURIComponent(name)}`, { headers });
  return (await found.json()).bookings;
}
