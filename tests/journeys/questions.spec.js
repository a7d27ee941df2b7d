// The owner's questions at the inn: from the studio, through a French guest, to the desk.

import { downloaded, expect, expectAccessible, takenOver } from "./support/fixtures.js";
import { book, de, field, heading, openDesk, withOwnInn } from "./support/inn.js";
import { allRows, wordsIn } from "./support/languages.js";
import { button } from "./support/locators.js";
import { PASSPHRASE } from "./support/service.js";
import { stored } from "./support/shared-book.js";

const test = withOwnInn();
const fr = wordsIn(allRows("fr"));

async function answerInFrench(page, name, phone) {
  await field(page, fr("Name")).fill(name);
  await field(page, fr("Phone")).fill(phone);
  await field(page, fr("Email")).fill(`${name}@example.org`);
  await page.getByRole("checkbox", { name: "Venez-vous avec un chien" }).check();
  await page.getByLabel("Fêtez-vous quelque chose").selectOption({ label: "Anniversaire" });
  await page.getByRole("checkbox", { name: "Envoyez-moi vos nouvelles" }).check();
}

test("a guest answers in French, the host sees it in German, and the consent is taken back", async ({ page, inn }) => {
  await page.goto(`${inn.url}book?date=2027-11-10&time=19:00&guests=4&area=stube&lang=fr`);
  await takenOver(page);
  await expect(page.getByRole("checkbox", { name: "Envoyez-moi vos nouvelles" })).not.toBeChecked();
  await answerInFrench(page, "zoe", "0761 555001");
  await expectAccessible(page);
  await page.locator("#summary .primary").click();
  await expect(heading(page, fr("Booking confirmed"))).toBeVisible();
  await expect(page.getByRole("main")).toContainText(/Fêtez-vous quelque chose\s\?Anniversaire/);

  await openDesk(page, inn, "2027-11-10");
  await button(page, de("Run sheet")).click();
  await expect(page.getByRole("main")).toContainText(/Kommt ein Hund mit\? Ja.*Gibt es einen Anlass\? Geburtstag/);
  await button(page, de("Export and backup")).click();
  const consents = async () => (await downloaded(page, () => button(page, de("Consents as CSV")).click())).text;
  expect(await consents()).toMatch(/zoe@example\.org.*news,Envoyez-moi vos nouvelles.*,2027-11-01 10:00,fr/);

  const mail = () => inn.mail.messages.find(({ to }) => to[0].address === "zoe@example.org");
  await expect.poll(mail).toBeTruthy();
  const guest = await page.context().newPage();
  await guest.goto(mail().text.match(/http\S+reply=consent\S*/)[0]);
  await takenOver(guest);
  await button(guest, fr("Take back my consent")).click();
  await expect(guest.getByText(fr("We hold no consent of yours with this booking."))).toBeVisible();
  expect(await consents()).not.toContain("zoe");
});

test("a question that has been reworded does not come ticked", async ({ page, inn }) => {
  const party = { date: "2027-11-17", time: "19:00", guests: 2, answers: { dog: true }, lang: "de" };
  const { id } = await book(inn, "wim", 3, party);
  inn.edit('label="Kommt ein Hund mit?"', 'label="Kommt eine Katze mit?"');
  try {
    await page.goto(`${inn.url}?lang=de#/bookings/${id}/change`);
    await page.getByRole("checkbox", { name: "Hund" }).click();
    await expect(page.getByRole("checkbox", { name: "Katze" })).not.toBeChecked();
  } finally {
    inn.edit('label="Kommt eine Katze mit?"', 'label="Kommt ein Hund mit?"');
    await page.request.get(`${inn.url}xml/restaurant.xml`);
  }
});

test("the owner adds a usual question, which comes translated", async ({ page, inn }) => {
  await page.goto(`${inn.url}#/owner/questions`);
  await page.getByLabel(de("Passphrase")).fill(PASSPHRASE);
  await button(page, de("Sign in")).click();
  await button(page, de("High chair")).click();
  await expect(page.getByRole("group", { name: de("Do you need a high chair?") })).toBeVisible();
  await page.evaluate(() => scrollTo(0, 0));
  await expectAccessible(page);
  await page.goto(`${inn.url}#/owner/languages`);
  const typed = () => page.getByRole("textbox").evaluateAll((boxes) => boxes.map((box) => box.value));
  await expect.poll(typed).toContainEqual(expect.stringMatching(fr("Do you need a high chair?")));
});

test.describe("with scripts off", () => {
  test.use({ javaScriptEnabled: false });

  test("the plain form asks them too", async ({ page, inn }) => {
    await page.goto(`${inn.url}book?date=2027-11-11&time=19:00&guests=4&area=stube&lang=fr`);
    await answerInFrench(page, "yves", "0761 555002");
    await page.locator("#summary .primary").click();
    await expect(heading(page, fr("Booking confirmed"))).toBeVisible();
    expect((await stored(inn, "yves"))[0].answers).toEqual({ dog: true, news: true, occasion: "birthday" });
  });
});
