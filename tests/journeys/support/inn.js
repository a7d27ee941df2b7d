// What the journeys at the inn share.

import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { metNorwayReply } from "./booking.js";
import { expect, test as base } from "./fixtures.js";
import { freePort } from "./free-port.js";
import { allRows, wordsIn } from "./languages.js";
import { button } from "./locators.js";
import { mailServer } from "./mail-server.js";
import { PASSPHRASE, sharedBook } from "./service.js";
import { stripeStandIn } from "./stripe/stand-in.js";

export const de = wordsIn(allRows("de"));
const MORNING = Date.parse("2027-11-01T09:00:00Z") / 1000;

/** A `test` with the inn on a shared book, from 10:00 on 1 November 2027, with mail, Stripe and a warm thunderstorm. */
export const withOwnInn = () =>
  base.extend({
    inn: [
      async ({}, use) => {
        const [mail, stripe] = [await mailServer(), await stripeStandIn()];
        const folder = mkdtempSync(join(tmpdir(), "hoa-hari-clock-"));
        let minutes = 0;
        const wait = (more) => writeFileSync(join(folder, "now"), String(MORNING + 60 * (minutes += more)));
        wait(0);
        cpSync("examples/gasthaus", join(folder, "xml"), { recursive: true });
        const file = join(folder, "xml/restaurant.xml");
        const edit = (from, to) => writeFileSync(file, readFileSync(file, "utf8").replace(from, to));
        const weather = createServer((_, response) => {
          const now = new Date(1000 * (MORNING + 60 * minutes));
          response.end(JSON.stringify(metNorwayReply({ celsius: 22, code: 95 }, now)));
        });
        await once(weather.listen(0, "127.0.0.1"), "listening");
        const port = await freePort();
        const book = await sharedBook({
          settings: {
            ...stripe.settings,
            XML_DIR: join(folder, "xml"),
            PORT: String(port),
            SITE_URL: `http://127.0.0.1:${port}`,
            SMTP_URL: mail.url,
            SIGN_INS_PER_MINUTE: "1000",
            WEATHER_ORIGIN: `http://127.0.0.1:${weather.address().port}`,
            TEST_CLOCK_FILE: join(folder, "now"),
          },
        });
        await use({ ...book, mail, stripe, wait, edit });
        await book.close();
        mail.close();
        stripe.close();
        weather.close();
        rmSync(folder, { recursive: true });
        expect(stripe.state().mistakes).toEqual([]);
      },
      { scope: "worker", timeout: 60_000 },
    ],
  });

export const field = (page, name) => page.getByRole("textbox", { name });
export const heading = (page, name) => page.getByRole("heading", { name });
export const subjects = (inn, name) =>
  inn.mail.messages.filter(({ to }) => to[0].address === `${name}@example.org`).map(({ subject }) => subject);

export async function confirmAs(page, name, phone) {
  await field(page, "Name").fill(name);
  await field(page, "Phone").fill(phone);
  await field(page, "Email").fill(`${name}@example.org`);
  await page.locator("#summary .primary").click();
}

/** Books through the API, from a network address of the guest's own. */
export async function book(inn, name, number, party) {
  const headers = {
    "content-type": "application/json",
    "idempotency-key": name,
    "x-forwarded-for": `198.51.100.${number}`,
  };
  const body = JSON.stringify({
    name,
    phone: `0761 55500${number}`,
    email: `${name}@example.org`,
    lang: "en",
    ...party,
  });
  return (await fetch(`${inn.url}api/v1/bookings`, { method: "POST", headers, body })).json();
}

export async function openDesk(page, inn, date) {
  await page.goto(`${inn.url}#/host?date=${date}`);
  await page.getByLabel(de("Passphrase")).fill(PASSPHRASE);
  await button(page, de("Sign in")).click();
}
