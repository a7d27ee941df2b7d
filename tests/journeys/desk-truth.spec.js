// The desk keeps seated parties in view, and asks before it loses or guesses anything.

import { table } from "./support/booking.js";
import { downloaded, expect, expectAccessible, test } from "./support/fixtures.js";
import { button } from "./support/locators.js";
import { partyAt, seedSaturday, sharedSaturday, TABLET, trattoriaOnSaturday } from "./support/saturday.js";
import { signIn } from "./support/shared-book.js";

test.use(TABLET);

const dialog = (page) => page.getByRole("dialog");

test.describe("on a full Saturday", () => {
  test.beforeEach(async ({ page, context }) => {
    await trattoriaOnSaturday(context);
    await page.goto("#/host");
    await seedSaturday(page);
  });

  test("an overstayer who was cleared cannot be put back beside the next party", async ({ page, context }) => {
    const [overstaying, next] = [partyAt(3, "19:00"), partyAt(3, "20:00")];
    const second = await context.newPage();
    await second.goto("#/host");
    await button(page, `Clear ${overstaying}`).tap();
    await expect(table(second, 3)).not.toContainText(overstaying);
    await button(second, `Seat ${next}`).tap();
    await expect(table(page, 3)).toContainText(`${next} Seated`);
    await button(page, "Undo").tap();
    await expect(dialog(page)).toContainText(`${next} (2) has table 3`);
    await expectAccessible(page);
    await expect(table(second, 3)).not.toContainText(overstaying);
    await button(dialog(page), "Use table 21").tap();
    await expect(table(second, 21)).toContainText(overstaying);
    await expect(table(second, 3)).toContainText(`${next} Seated`);
  });

  test("seated parties stay on the floor after midnight", async ({ page, context }) => {
    await context.clock.setFixedTime("2027-03-07T00:02:00Z");
    await page.goto("about:blank");
    await page.goto("#/host");
    await expect(page.getByRole("heading", { name: /^Sunday 7 March/ })).toBeVisible();
    await expect(table(page, 5)).toContainText(partyAt(5, "19:40"));
    await expectAccessible(page);
    await button(page, "They have all left").tap();
    await expect(table(page, 5)).toContainText("Free");
  });

  test("the form asks before it saves no one or goes back, and warns before Save", async ({ page }) => {
    await page.goto("#/host?date=2027-03-09");
    await button(page, "Phone booking").tap();
    await button(page, "Save").tap();
    await expect(dialog(page)).toContainText("It has no name, phone number or email address");
    await dialog(page).getByLabel("Name").fill("Half Typed");
    await page.goBack();
    await button(page, "Keep editing").tap();
    await expect(dialog(page).getByLabel("Name")).toHaveValue("Half Typed");

    for (let guests = 2; guests < 6; guests++) await button(page, "More people").click();
    await dialog(page).getByText("Allergies (none)").tap();
    await dialog(page).getByLabel("tree nuts").check();
    await dialog(page).getByText("Food ordered ahead").tap();
    await button(page, "Add one Trofie al pesto").tap();
    await expect(dialog(page)).toContainText(/Trofie al pesto contains tree nuts/);
    await expect(dialog(page)).toContainText(/deposit of £60\.00/i);
  });

  test("the form warns of a dish that a known caller always avoids", async ({ page }) => {
    await button(page, "Guests").tap();
    await button(page, /^Ada Abbott/).tap();
    await page.getByText("Standing allergies (none)").tap();
    await dialog(page).getByLabel("tree nuts").check();
    await button(page, "Save notes").tap();
    await expect(page.getByText("The notes are saved.")).toBeVisible();
    await button(page, "Close").tap();
    await button(page, "Phone booking").tap();
    await dialog(page).getByLabel("Phone", { exact: true }).fill("+44 7700 900000");
    await dialog(page).getByText("Food ordered ahead").tap();
    await button(page, "Add one Trofie al pesto").tap();
    await expect(dialog(page).getByText(/Ada Abbott always avoids.*pesto contains tree nuts/)).toBeInViewport();
  });

  test("a book that the browser may clear asks for a backup, and the site is not installed apart", async ({ page }) => {
    await expect(page.getByText("This browser may clear the book. It has no backup yet.")).toBeInViewport();
    await downloaded(page, () => button(page, "Back up now").tap());
    await expect(page.getByText("This browser may clear the book")).toHaveCount(0);
    expect((await (await page.request.get("manifest.webmanifest")).json()).display).toBe("browser");
  });

  test("every printed page of the run sheet has its date", async ({ page }) => {
    await button(page, "Run sheet").tap();
    const heads = page.locator("table thead");
    await heads.first().waitFor();
    await page.emulateMedia({ media: "print" });
    for (const head of await heads.all()) {
      await expect(head.getByText("Saturday 6 March")).toBeVisible();
      await expect(head).toHaveCSS("display", "table-header-group");
    }
  });
});

test("the host may take a table that a guest's form holds", async ({ page }) => {
  const book = await sharedSaturday();
  try {
    const data = { date: "2027-03-09", time: "12:00", guests: 2, tables: [3] };
    const held = await page.request.put(`${book.url}api/v1/hold`, { headers: { "hold-key": "a guest" }, data });
    expect(held.ok()).toBe(true);
    await signIn(page, data.date, book.url);
    await button(page, "Phone booking").tap();
    await dialog(page).getByLabel("Name").fill("Caller");
    await dialog(page)
      .getByLabel(/^Table 3 /)
      .check();
    await button(page, "Save").tap();
    await expect(button(page, /^Caller \(2\)/)).toContainText(/12:00.*Table 3|Table 3.*12:00/);
  } finally {
    await book.close();
  }
});
