import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Stripe from "stripe";
import { confirmed, giveDetails, summary, table, trattoriaOnTuesday, TUESDAY_MORNING } from "./support/booking.js";
import { expect, expectAccessible, PHONE, test } from "./support/fixtures.js";
import { button } from "./support/locators.js";
import { SAMPLE_XML } from "./support/sample.js";
import { day, PASSPHRASE, sharedBook } from "./support/service.js";

const SECRET = "only for the tests";

const deposit = (page) => page.getByRole("region", { name: "Deposit" });
const payLink = (page) => page.getByRole("link", { name: "Pay the deposit" });

/** Tells the book of a paid session, as Stripe would. */
async function pay({ url }, session) {
  const object = { payment_status: "paid", currency: "nzd", ...session };
  const payload = JSON.stringify({ type: "checkout.session.completed", data: { object } });
  const headers = { "stripe-signature": Stripe.webhooks.generateTestHeaderString({ payload, secret: SECRET }) };
  expect((await fetch(`${url}api/v1/stripe/webhook`, { method: "POST", headers, body: payload })).status).toBe(200);
}

test.describe("on a phone", () => {
  test.use(PHONE);

  test("six guests are told of £60.00 before and after Confirm, and the desk sets it by hand", async ({
    page,
    context,
  }) => {
    await trattoriaOnTuesday({ context });
    await page.goto("#/book?date=2027-03-06&time=19:00&guests=6&area=sala");
    await table(page, 17).click();
    await giveDetails(page, "Ann");
    await expect(summary(page)).toContainText(/a deposit of £60\.00.*A deposit is returned if.*Confirm booking/);
    await button(page, "Confirm booking").click();
    await expect(deposit(page)).toContainText("A deposit of £60.00 is due.");
    await page.goto("#/bookings");
    await expect(payLink(page)).toHaveAttribute("href", /deposit\?client_reference_id=[A-Z]+-\d{3}-\d{3}$/);
    await expectAccessible(page);

    await context.clock.setFixedTime(new Date(TUESDAY_MORNING.getTime() + 86_400_000));
    await page.goto("#/host");
    await button(page, "6 Mar, Ann (6): £60.00 overdue").click();
    await button(page, "Waive").click();
    await expect(deposit(page)).toContainText("£60.00 waived");
    await button(page, "Undo").click();
    await expect(deposit(page)).toContainText("£60.00 overdue");
    await expectAccessible(page);
    await button(page, "Mark paid").click();
    await expect(deposit(page)).toContainText("£60.00 paid");
    await expect(page.getByText("deposit needs you")).toHaveCount(0);
  });
});

test("a payment shows on the guest's page, and the host finds a stray one its booking", async ({ page }) => {
  const folder = test.info().outputPath("xml");
  cpSync(SAMPLE_XML, folder, { recursive: true });
  const file = join(folder, "restaurant.xml");
  const terms = '<deposit per-guest="10" link="https://pay.example.com/"/></restaurant>';
  writeFileSync(file, readFileSync(file, "utf8").replace("</restaurant>", terms));
  const book = await sharedBook({ settings: { XML_DIR: folder, STRIPE_WEBHOOK_SECRET: SECRET } });
  try {
    await page.goto(`${book.url}#/book?date=${day(2)}&time=18:00&guests=4&area=kauri`);
    await table(page, 4).click();
    await giveDetails(page, "Bea");
    await button(page, "Confirm booking").click();
    await expect(confirmed(page)).toBeVisible();
    const reference = new URL(await payLink(page).getAttribute("href")).searchParams.get("client_reference_id");
    await pay(book, { id: "cs_live_1", amount_total: 1000, client_reference_id: reference });
    await pay(book, { id: "cs_live_2", amount_total: 3000 });
    await pay(book, { id: "cs_test_3", amount_total: 500 });
    await expect(deposit(page)).toContainText("We have $10.00 of your deposit, and $30.00 more is due.");
    await expectAccessible(page);

    await page.goto(`${book.url}#/host?date=${day(2)}`);
    await page.getByLabel("Passphrase").fill(PASSPHRASE);
    await button(page, "Sign in").click();
    await expect(page.getByRole("button", { name: /Bea \(4\): \$30\.00 short/ })).toBeVisible();
    await expectAccessible(page);
    await page.getByRole("button", { name: /^\$5\.00 \(test\), / }).click();
    await expect(page.getByRole("dialog")).toContainText("it can only be set aside");
    await expect(button(page, "Put it on this booking")).toHaveCount(0);
    await button(page, "Set aside").click();
    await expect(page.getByText("1 payment is on no booking:")).toBeVisible();
    await page.getByRole("button", { name: /^\$30\.00, / }).click();
    await page.getByLabel("Booking reference").fill(reference);
    await expectAccessible(page);
    await button(page, "Put it on this booking").click();
    await expect(page.getByText(/on no booking|deposit needs you/)).toHaveCount(0);
    await page.goto(`${book.url}#/bookings`);
    await expect(page.getByText("Your deposit of $40.00 is paid.")).toBeVisible();
  } finally {
    await book.close();
  }
});
