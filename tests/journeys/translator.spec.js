// The site under a browser's translator. Each step is also taken in a tab with none, and the two must say the same.

import { DINNER, fineFridayMorning } from "./support/booking.js";
import { expect, test } from "./support/fixtures.js";
import { translate, untranslated, wording } from "./support/translator.js";

/** A control by its name, translated or not. */
const control = (page, role, name) => page.getByRole(role, { name: new RegExp(`^«?${name}`) }).first();
const press = (name) => (page) => control(page, "button", name).click();
const choose = (name) => (page) => control(page, "radio", name).check();
const follow = (name) => (page) => control(page, "link", name).click();
const write = (name, text) => (page) => control(page, "textbox", name).fill(text);

/** References are random. */
const said = async (page) => (await wording(page.locator("#app"))).replace(/[A-Z]+-\d{3}-\d{3}/g, "");

const JOURNEYS = {
  "the booking page": {
    address: DINNER,
    steps: [
      press("Table 4,"),
      choose("Tomorrow"),
      choose("19:30"),
      press("Add one Seafood chowder"),
      press("Add one Seafood chowder"),
      press("More people"),
      press("Table 2,"),
      press("Confirm booking"),
      write("Name", "Sample Guest"),
      write("Phone", "021 000 0000"),
      press("Confirm booking"),
    ],
    ending: /Booking saved.*Saturday 16 January 2027Time19:30People5.*Table2.*2 × Seafood chowder/,
  },
  "the desk": {
    address: "#/host",
    steps: [
      press("Phone booking"),
      write("Name", "Hemi"),
      (page) => page.getByLabel(/^«?Table[ «»]+3\b/).check(),
      press("Save"),
      press("List"),
      (page) => page.getByRole("button", { name: /Hemi/ }).click(),
      press("Arrived"),
      press("Run sheet"),
    ],
    ending: /1 booking, 2 covers.*Hemi/,
  },
  "a game": {
    address: "#/puzzle/level/v1-2-3-xRxoro",
    steps: [
      press("Red box"),
      press("Left"),
      press("Right"),
      press("Restart"),
      press("Red box"),
      press("Up"),
      follow("Games"),
    ],
    ending: /Games while you wait/,
  },
};

for (const way of ["replacing", "merging", "inserting"]) {
  for (const [name, { address, steps, ending }] of Object.entries(JOURNEYS)) {
    test(`${name} follows every change while a translator is ${way} its text`, async ({ page, browser }) => {
      const plain = await browser.newPage();
      const complaints = [];
      page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
      for (const tab of [page, plain]) {
        await fineFridayMorning({ context: tab.context() });
        await tab.goto(address);
        await tab.getByRole("button").first().waitFor();
      }
      await translate(page, way);
      for (const step of steps) {
        await Promise.all([step(page), step(plain)]);
        await expect(async () => expect(await said(page)).toBe(await said(plain))).toPass({ timeout: 10_000 });
        expect(await untranslated(page.locator("#app"))).toEqual([]);
      }
      await expect.poll(() => said(page)).toMatch(ending);
      expect(complaints).toEqual([]);
      await plain.close();
    });
  }

  test(`text that a translator is ${way} can be changed, removed, moved and added to`, async ({ page }) => {
    await page.goto("");
    await page.evaluate(() => {
      const line = Object.assign(document.createElement("p"), { id: "line" });
      line.append("one ", "two ", document.createElement("input"), "three ", "four ");
      document.body.append(line);
      window.own = [...line.childNodes];
    });
    const line = page.locator("#line");
    await line.locator("input").focus();
    await translate(page, way);
    for (const [change, expected] of [
      [() => (window.own[1].nodeValue = "2 "), "one 2 three four "],
      [(line) => line.insertBefore(new Text("new "), window.own[4]), "one 2 three new four "],
      [(line) => line.removeChild(window.own[0]), "2 three new four "],
      [(line) => line.insertBefore(window.own[3], null), "2 new four three "],
    ]) {
      await line.evaluate(change);
      expect(await wording(line)).toBe(expected);
      expect(await untranslated(line)).toEqual([]);
    }
    await expect(line.locator("input")).toBeFocused();
  });
}

test("text that a translator has merged or dropped, but not yet replaced, still follows", async ({ page }) => {
  await page.goto("");
  const said = await page.evaluate(async () => {
    const line = document.body.appendChild(document.createElement("p"));
    line.append("18", ":", "00", document.createElement("br"), "");
    const [hour, , minute, , news] = line.childNodes;
    const said = [];
    for (const [node, text] of [
      [hour, "19"],
      [minute, "30"],
      [news, " Saved"],
    ]) {
      await new Promise(requestAnimationFrame);
      line.normalize();
      node.nodeValue = text;
      said.push(line.textContent);
    }
    return said;
  });
  expect(said).toEqual(["19:00", "19:30", "19:30 Saved"]);
});

test("a page that was translated and then shown in the original again still follows", async ({ page }) => {
  await page.goto("");
  const said = await page.evaluate(async () => {
    const line = document.body.appendChild(document.createElement("p"));
    const day = line.appendChild(new Text("Thursday"));
    for (const replacement of [document.createElement("font"), new Text("Thursday")]) {
      await new Promise(requestAnimationFrame);
      line.firstChild.replaceWith(replacement);
    }
    day.nodeValue = "Friday";
    return line.innerHTML;
  });
  expect(said).toBe("Friday");
});
