// Reminders, links in mail, and the state of the mail, as the desk and the guest see them.

import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { confirmed, giveDetails, trattoriaOnTuesday } from "./support/booking.js";
import { expect, expectAccessible, test } from "./support/fixtures.js";
import { button } from "./support/locators.js";
import { mailServer } from "./support/mail-server.js";
import { day, sharedBook } from "./support/service.js";
import { ownersHeaders, signIn } from "./support/shared-book.js";

test("the desk writes a text for a guest with no email, and notes their answer", async ({ page, context }) => {
  await trattoriaOnTuesday({ context });
  await page.goto("#/host?date=2027-03-03");
  await button(page, "Phone booking").click();
  await page.getByLabel("Name", { exact: true }).fill("Ann");
  await page.getByLabel("Phone", { exact: true }).fill("07700 900123");
  await button(page, "Save").click();
  await button(page, /^Ann \(2\)/).click();
  const text = page.getByRole("link", { name: "Remind by text" });
  await expect(text).toHaveAttribute("href", /^sms:07700900123\?&body=.*Wednesday%203%20March.*Still%20coming/);
  await expectAccessible(page);
  await button(page, "They are coming").click();
  await expect(text).toHaveCount(0);
  await button(page, "Close").click();
  await expect(button(page, /^Ann \(2\)/)).toContainText("Coming");
});

test("a reminder's link changes nothing by itself, and the owner learns why mail fails", async ({ page, browser }) => {
  const book = await sharedBook({ settings: { SMTP_URL: "smtp://127.0.0.1:1" } });
  const guest = await browser.newPage();
  try {
    const data = { date: day(2), time: "18:00", guests: 2, name: "Bea", phone: "021 555 0199", email: "b@example.org" };
    const made = await page.request.post(`${book.url}api/v1/bookings`, { headers: { "idempotency-key": "b" }, data });
    await guest.goto(`${book.url}#/bookings/${(await made.json()).id}?reply=coming`);
    await expect(confirmed(guest)).toBeVisible();
    await signIn(page, day(2), book.url);
    await expect(button(page, /^Bea/)).not.toContainText("Coming");
    await button(guest, "I'm coming").click();
    await expect(button(page, /^Bea/)).toContainText("Coming");

    await page.getByRole("link", { name: "See why" }).click();
    const mail = page.getByRole("region", { name: "Mail" });
    await expect(mail).toContainText(/No mail has gone since .*the connection failed.*Waiting2 messages/);
    await mail.getByLabel("Send a test message to").fill("me@example.org");
    await button(page, "Send the test").click();
    await expect(mail).toContainText("It did not go: the connection failed");
    await expectAccessible(page);
  } finally {
    await guest.close();
    await book.close();
  }
});

/** Bea books from a busy network, gets a request, and opens the link in her mail. The journey goes on from there. */
async function byMailedLink(page, online, goOn) {
  const mail = await mailServer();
  const book = await sharedBook({ settings: { SMTP_URL: mail.url, SITE_URL: "https://eat.example" } });
  try {
    const file = join(book.site, "xml/restaurant.xml");
    const limited = `</hours><online max-per-visitor="1" ${online}/>`;
    writeFileSync(file, readFileSync(file, "utf8").replace("</hours>", limited));
    await expect.poll(book.log).toContain("the XML changed");
    const data = { date: day(2), time: "18:00", guests: 2, name: "Colleague", phone: "021 555 0142" };
    await page.request.post(`${book.url}api/v1/bookings`, { headers: { "idempotency-key": "first" }, data });

    await page.goto(`${book.url}#/book?date=${day(2)}&time=18:00&guests=2`);
    await giveDetails(page, "Bea");
    await page.getByLabel("Email").fill("bea@example.org");
    await button(page, "Confirm booking").click();
    await expect(page.getByText("Look for a message from us at bea@example.org.")).toBeVisible();
    await expect(confirmed(page)).toHaveCount(0);

    const link = () => mail.messages.map(({ text }) => text.match(/#\/bookings\/\S+proof=\w+/)?.[0]).find(Boolean);
    await expect.poll(link).toBeTruthy();
    await page.goto(book.url + link());
    await expect(button(page, "Confirm my booking")).toBeVisible();
    await goOn(book);
  } finally {
    await book.close();
    mail.close();
  }
}

test("a guest from a busy network gets a request, changes it, and books it by the link in their mail", ({ page }) =>
  byMailedLink(page, "", async () => {
    await expectAccessible(page);
    await page.getByRole("link", { name: "Change", exact: true }).click();
    await page.getByLabel("Notes").fill("A birthday");
    await button(page, "Save changes").click();
    await button(page, "Confirm my booking").click();
    await expect(confirmed(page)).toBeVisible();
    await expect(page.getByText("A birthday")).toBeVisible();
  }));

test("a request offers no Change when it is too late, and no Confirm once it is erased", ({ page }) =>
  byMailedLink(page, 'change-until-minutes="10080"', async (book) => {
    await page.route("**/api/v1/bookings/*/confirm", (route) => route.abort());
    await button(page, "Confirm my booking").click();
    await expect(page.getByRole("main")).toContainText("We can help on");
    await expect(page.getByRole("link", { name: "Change", exact: true })).toHaveCount(0);
    await expect(page.locator(".receipt a.phone")).toHaveCount(1);

    const erasure = { headers: await ownersHeaders(book), data: { email: "bea@example.org" } };
    await expect(await page.request.post(`${book.url}api/v1/owner/guests/erase`, erasure)).toBeOK();
    await page.reload();
    await expect(page.getByText("The restaurant has your request.")).toBeVisible();
    await expect(button(page, "Confirm my booking")).toHaveCount(0);
  }));
