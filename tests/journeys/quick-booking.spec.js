// Booking on a phone, at both example restaurants, by touch and by keyboard.

import AxeBuilder from "@axe-core/playwright";
import { confirmed, fineFridayMorning, summary, table, trattoriaOnTuesday } from "./support/booking.js";
import { editFile, expect, expectAccessible, PHONE, test } from "./support/fixtures.js";
import { HANDS } from "./support/hands.js";
import { button, radio } from "./support/locators.js";

test.use(PHONE);

const SIZE = '<choice name="Size"><option id="cup" name="Cup"/><option id="large" name="Large" extra="4.00"/></choice>';

const RESTAURANTS = {
  sample: {
    async open({ context }) {
      await fineFridayMorning({ context });
      await editFile(context, "xml/menu.xml", (xml) => xml.replace(/molluscs and milk<\/requirement>/, `$&${SIZE}`));
    },
    houseChoice: /Kauri RoomTable3 \(we may change it\)/,
    pick: { number: 4, dish: "Seafood chowder", total: "$20.50" },
  },
  trattoria: {
    open: trattoriaOnTuesday,
    houseChoice: /Dining RoomTable7 \(we may change it\)/,
    pick: { number: 8, dish: "Carbonara", total: "£18.00" },
  },
};

for (const [name, { open, houseChoice, pick }] of Object.entries(RESTAURANTS)) {
  for (const [way, { press, type }] of Object.entries(HANDS)) {
    test(`at the ${name}, by ${way}: a booking in six steps, then one with a table and food`, async ({
      page,
      context,
    }) => {
      await open({ context });
      await page.goto("#/book");
      await expect(summary(page)).toContainText("TimeNot chosen");
      await press(radio(page, "4 people"));
      await press(radio(page, /^Tomorrow/));
      await press(radio(page, "19:00"));
      await expect(summary(page)).toContainText(houseChoice);
      await expect(page.getByRole("main")).not.toContainText("Total");
      expect(await page.evaluate(() => document.documentElement.scrollHeight / innerHeight)).toBeLessThanOrEqual(3.6);
      await type(page.getByLabel("Name"), "Sample Guest");
      await type(page.getByLabel("Phone"), "021 000 0000");
      await press(button(page, "Confirm booking"));
      await expect(confirmed(page)).toBeVisible();
      await expect(summary(page)).toContainText(houseChoice);

      await page.goto("#/book");
      await press(radio(page, "3 people"));
      await press(radio(page, "18:00"));
      await press(button(page, "Choose a table"));
      await press(table(page, pick.number));
      await press(button(page, "Order ahead"));
      await page.getByLabel("Size").selectOption("large");
      await press(button(page, `Add ${pick.dish}`));
      await expect(page.getByText(`Total ${pick.total}`)).toBeInViewport();
      await type(page.getByLabel("Name"), "Sample Guest");
      await type(page.getByLabel("Phone"), "021 000 0000");
      await press(button(page, "Confirm booking"));
      await expect(confirmed(page)).toBeVisible();
      await expect(summary(page)).toContainText(`Table${pick.number}1 × ${pick.dish} (Large)`);
    });
  }
}

test.describe("at the trattoria", () => {
  test.beforeEach(trattoriaOnTuesday);

  test("times come by shift, and later dates in a calendar that marks closed days", async ({ page }) => {
    await page.goto("#/book");
    await expect(page.getByRole("group", { name: "Lunch" }).getByRole("radio")).toHaveCount(9);
    await expect(page.getByRole("group", { name: "Dinner" }).getByRole("radio")).toHaveCount(17);
    await button(page, "A later day").tap();
    await button(page, "Later month").tap();
    await radio(page, "Monday 5 April closed").tap();
    await expect(page.getByRole("alert")).toContainText("We are closed on Monday 5 April");
    await expectAccessible(page);
    await button(page, "Tue 6 Apr").tap();
    await expect(radio(page, "Tuesday 6 April")).toBeChecked();
  });

  test("a large party and too little notice each lead somewhere, and the terms stand above Confirm", async ({
    page,
    context,
  }) => {
    const phone = page.getByRole("alert").getByRole("link", { name: "020 7946 0123" });
    await context.clock.setFixedTime(new Date("2027-03-02T16:45:00Z"));
    await page.goto("#/book?date=2027-03-02&time=17:30&guests=2");
    await expect(phone).toHaveAttribute("href", "tel:02079460123");
    await expect(summary(page)).toContainText(/We keep a table for 15 minutes.*Privacy noticeConfirm booking/);
    await radio(page, "19:00").tap();
    await page.getByLabel("Number of people").fill("14");
    await expect(phone).toBeVisible();
    await button(page, "Ask for Private Room").tap();
    await expect(button(page, "Send request")).toBeVisible();
  });

  test("the whole room fits the screen, and can be zoomed", async ({ page }) => {
    await page.goto("#/book?date=2027-03-06&time=19:00&guests=2&area=sala");
    const plan = page.getByRole("group", { name: /^Floor plan/ });
    await plan.scrollIntoViewIfNeeded();
    await expect(plan).toBeInViewport({ ratio: 1 });
    const names = new AxeBuilder({ page }).withRules("label-content-name-mismatch");
    expect((await names.analyze()).violations).toEqual([]);
    await button(page, "Zoom in").tap();
    expect((await table(page, 19).boundingBox()).height).toBeGreaterThan(88);
    await table(page, 15).tap();
    await button(page, "Any table").tap();
    await expect(summary(page)).toContainText("we may change it");
  });

  test("the menu stands alone, and hides what is avoided", async ({ page }) => {
    await page.goto("#/menu");
    const dish = (name) => page.getByRole("listitem").filter({ hasText: name });
    await expect(dish("Carbonara")).toContainText("Size: Small or Large (+£6.00)");
    await expect(dish("Panino")).toContainText("Served at: Lunch");
    await expect(page.getByRole("main").getByRole("button")).toHaveCount(0);
    await page.getByLabel("tree nuts").tap();
    await page.getByLabel("Hide the dishes").tap();
    await expect(dish("Trofie al pesto")).toHaveCount(0);
  });
});

test.describe("at the sample", () => {
  test.beforeEach(fineFridayMorning);

  test("Enter confirms nothing, a typed quantity replaces the 0, and details are remembered", async ({ page }) => {
    await page.goto("#/book?time=18:00");
    await page.getByLabel("Remember my details").tap();
    await HANDS.touch.type(page.getByLabel("Name"), "Ann\n021 000 0000\n");
    await button(page, "Order ahead").tap();
    await page.getByLabel("Vegan").press("Enter");
    const salads = page.getByLabel("Quantity of Garden salad");
    await salads.tap({ position: { x: 3, y: 20 } });
    await page.keyboard.type("2\n");
    await expect(summary(page)).toContainText("2 × Garden salad");
    await expect(summary(page)).toContainText("we may change it");
    await button(page, "Confirm booking").tap();
    await expect(confirmed(page)).toBeVisible();

    await page.goto("#/book");
    await expect(page.getByLabel("Phone")).toHaveValue("021 000 0000");
    await page.getByLabel("Remember my details").tap();
    expect(await page.evaluate(() => Object.keys(localStorage))).not.toContainEqual(expect.stringContaining("details"));
  });

  test("a dish that has left the menu can be taken off a booking", async ({ page, context }) => {
    await page.goto("#/book?time=18:00");
    await button(page, "Order ahead").tap();
    await button(page, "Add one Garden salad").tap();
    await HANDS.touch.type(page.getByLabel("Name"), "Ann\n021 000 0000");
    await button(page, "Confirm booking").tap();
    await expect(confirmed(page)).toBeVisible();
    await editFile(context, "xml/menu.xml", (xml) => xml.replace(/<dish id="salad">.*?<\/dish>/s, ""));
    await page.reload();
    await page.getByRole("link", { name: "Change" }).tap();
    await button(page, "Remove one Garden salad").tap();
    await button(page, "Save changes").tap();
    await expect(confirmed(page)).toBeVisible();
    await expect(summary(page)).toContainText("No food ordered ahead");
  });
});
