// A walk through the guest's, the desk's and the studio's screens, in a language that is not English.

import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { partyAt, SATURDAY, saturdayBookings, sharedSaturday } from "./saturday.js";
import { PASSPHRASE } from "./service.js";

export const GUEST = { name: "Ada Abbott", phone: "07700 900555", email: "ada@example.org" };

/** The trattoria on its full Saturday, as a house of another language. `more` goes at the end of its restaurant.xml. */
export async function trattoriaIn(lang, more = "") {
  const folder = mkdtempSync(join(tmpdir(), "hoa-hari-"));
  const [restaurant, menu] = ["restaurant", "menu"].map((name) =>
    readFileSync(`examples/trattoria/${name}.xml`, "utf8"),
  );
  const translated = restaurant
    .replace('lang="en-GB"', `lang="${lang}"`)
    .replace("</restaurant>", `${more}</restaurant>`);
  writeFileSync(join(folder, "restaurant.xml"), translated);
  writeFileSync(join(folder, "menu.xml"), menu);
  const book = await sharedSaturday({ XML_DIR: folder, BOOKINGS_PER_MINUTE: "1000", SIGN_INS_PER_MINUTE: "1000" });
  const post = async (path, body, token) => {
    const headers = { "content-type": "application/json", authorization: `Bearer ${token}` };
    const answer = await fetch(`${book.url}api/v1/${path}`, { method: "POST", headers, body: JSON.stringify(body) });
    expect(answer.status).toBeLessThan(300);
    return answer.json();
  };
  const { token } = await post("session", { passphrase: PASSPHRASE });
  for (const booking of saturdayBookings()) await post(`host/bookings/${booking.id}`, { restore: booking }, token);
  return { url: book.url, close: () => book.close().then(() => rmSync(folder, { recursive: true })) };
}

/** `say` gives a message's pattern, and `look` is called with the name of each screen once that is drawn. */
function guide(page, say, look) {
  const see = async (name) => {
    await expect(page.locator(".waiting, .before-wasm")).toHaveCount(0);
    await look(name);
  };
  const find = async (english, role) => {
    const scope = (await page.locator("dialog[open]").count()) ? page.locator("dialog[open]").last() : page;
    return scope.getByRole(role, { name: say(english) }).first();
  };
  const press = async (english, role = "button") => {
    await (await find(english, role)).click();
    await see(english);
  };
  const visit = async (address) => {
    await page.goto(address);
    await page.getByRole("heading", { level: 1 }).first().waitFor({ state: "attached" });
    await see(address);
  };
  const fill = async (english, text) => (await find(english, "textbox")).fill(text);
  const signIn = async () => {
    await page.getByLabel(say("Passphrase")).fill("wrong");
    await page.keyboard.press("Enter");
    await page.getByRole("alert").waitFor();
    await see("a wrong passphrase");
    await page.getByLabel(say("Passphrase")).fill(PASSPHRASE);
    await page.keyboard.press("Enter");
    await page.getByLabel(say("Passphrase")).waitFor({ state: "detached" });
  };
  const leave = async () => {
    await page.keyboard.press("Escape");
    await expect(page.locator("dialog[open]")).toHaveCount(0);
  };
  return { see, press, visit, fill, signIn, leave };
}

export async function tourAsGuest(page, say, look) {
  const { see, press, visit, fill } = guide(page, say, look);
  for (const address of ["#/", "#/menu", "#/bookings", "#/bookings/unknown", "#/nowhere"]) await visit(address);
  for (const choices of [
    "date=2027-03-08&guests=2",
    "date=2027-03-07&time=19:00&guests=2&area=terrace",
    "date=2027-03-10&time=19:00&guests=14&area=private",
    "date=2027-03-10&time=19:07&guests=9&area=cellar",
    `date=${SATURDAY}&time=21:00&guests=8`,
  ])
    await visit(`#/book?${choices}`);
  await visit(`#/waitlist?date=${SATURDAY}&time=21:00&guests=8`);
  await press("Join the waitlist");
  for (const [label, text] of Object.entries({ Name: GUEST.name, Phone: GUEST.phone, Email: GUEST.email }))
    await fill(label, text);
  await press("Join the waitlist");
  await visit("#/book?date=2027-03-10&time=19:00&guests=6&area=sala");
  if (page.viewportSize().width < 960) await press("Order ahead");
  await press("Add one {dish}");
  for (const [label, text] of Object.entries({ Name: GUEST.name, Phone: GUEST.phone, Email: GUEST.email }))
    await fill(label, text);
  await press("Confirm booking");
  await page.getByRole("heading", { name: say("Booking confirmed") }).waitFor();
  await see("the receipt");
  await press("Change", "link");
  await page.goBack();
  await press("Cancel");
  await press("Cancel booking");
  await visit("#/bookings");
}

export async function tourAsHost(page, say, look) {
  const { see, press, visit, signIn, leave } = guide(page, say, look);
  await visit("#/host");
  await signIn();
  // A phone opens on the parties that are still to come, and an earlier tour may have seated the first of those.
  const party = page.getByRole("button", { name: partyAt(9, "20:00") }).first();
  await party.waitFor();
  await see("the desk");
  for (const dialog of ["Find a table", "Phone booking", "Walk-in", "Block"]) {
    await press(dialog);
    await leave();
  }
  await party.click();
  await see("a party");
  await press("Move or edit");
  await page.reload();
  await press("Seat {name}");
  // It asks first if the table is in use.
  await page.reload();
  for (const view of ["Timeline", "List", "Floor plan", "Run sheet", "Guests"]) await press(view);
  await page
    .getByRole("button", { name: /Elena Dubois/ })
    .first()
    .click();
  await see("a guest");
  await page.reload();
  for (const view of ["Sold out", "Reports", "Settings", "Export and backup"]) await press(view);
  const rows = "Date,Time,Name,Guests,Status,Ada\n05/06/2027,19:00,Ada,2,Bruno,Chen\nChen,,Femi,2";
  await page
    .getByLabel(say("Choose a spreadsheet"))
    .setInputFiles({ name: "1.csv", mimeType: "text/csv", buffer: Buffer.from(rows) });
  await page.getByText("Bruno").first().waitFor({ state: "attached" });
  await see("an import");
}

export async function tourAsOwner(page, say, look) {
  const { see, visit, signIn } = guide(page, say, look);
  await visit("#/owner/details");
  await signIn();
  const sections = page.getByRole("navigation", { name: say("Studio") }).getByRole("link");
  await sections.first().waitFor();
  await page.getByLabel(say("Name")).first().fill("");
  await see("a mistake");
  await page.getByLabel(say("Name")).first().fill("Trattoria Esempio");
  for (const section of await sections.all()) {
    await section.click();
    await page.locator("details").evaluateAll((folds) => folds.forEach((fold) => (fold.open = true)));
    await see(await section.getAttribute("href"));
  }
}

export const TOURS = { guest: tourAsGuest, desk: tourAsHost, studio: tourAsOwner };
