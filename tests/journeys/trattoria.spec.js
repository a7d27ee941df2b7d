import { confirmed, giveDetails, summary, table, trattoriaOnTuesday } from "./support/booking.js";
import { expect, expectAccessible, PHONE, test } from "./support/fixtures.js";
import { button } from "./support/locators.js";

test.beforeEach(trattoriaOnTuesday);

for (const [screen, device] of Object.entries({ phone: PHONE, laptop: {} })) {
  test.describe(`on a ${screen}`, () => {
    test.use(device);

    test("the trattoria takes a dinner with options, and a request that the host accepts", async ({ page }) => {
      const look = async (name) => {
        await expectAccessible(page);
        await page.screenshot({ path: test.info().outputPath(`${name}.png`), fullPage: true });
      };
      await page.goto("#/book?date=2027-03-04&time=12:00&guests=2&area=terrace");
      await expect(page.getByText("Opens for booking nearer the day", { exact: true })).toBeVisible();
      await expect(button(page, "Retry")).toHaveCount(0);

      await page.goto("#/book?date=2027-03-06&time=12:00&guests=2&area=sala");
      await expect(table(page, 19)).toHaveAccessibleName(/parties of 5 or more/);
      await table(page, "Window").click();
      if (device === PHONE) await button(page, "Order ahead").click();
      await button(page, "Add one Panino con porchetta").click();
      await page.getByLabel("19:00").check();
      await expect(summary(page)).toContainText("Panino con porchetta is not served at 19:00");
      await button(page, "Add Carbonara").click();
      await page.getByLabel("Size").selectOption("large");
      await button(page, "Add Carbonara").click();
      await button(page, "Add one Carbonara (Large)").click();
      await page.getByLabel("tree nuts").check();
      await button(page, "Add one Trofie al pesto").click();
      await expect(page.getByRole("alert")).toContainText("Trofie al pesto contains tree nuts");
      await giveDetails(page, "Ann");
      await look("form");
      await button(page, "Confirm booking").click();
      await expect(confirmed(page)).toBeVisible();
      for (const words of ["Window", "1 × Carbonara (Small)", "2 × Carbonara (Large)", "£64.00"]) {
        await expect(summary(page)).toContainText(words);
      }

      await page.goto("#/book?date=2027-03-06&time=19:00&guests=14&area=private");
      await table(page, 20).click();
      await giveDetails(page, "Bea");
      await button(page, "Send request").click();
      await expect(page.getByRole("heading", { name: "Not yet a booking" })).toBeVisible();
      await look("request");
      const request = page.url();

      await page.goto("#/host");
      await expect(page.getByRole("alert")).toContainText("1 request waits for an answer");
      await button(page, "6 Mar 19:00, Bea (14)").click();
      await button(page, "Accept").click();
      await button(page, "Run sheet").click();
      const ann = page.getByRole("row", { name: /Ann/ });
      await expect(ann).toContainText("Table Window");
      await expect(ann).toContainText("Avoids tree nuts. Trofie al pesto contains tree nuts.");
      await look("run-sheet");

      await button(page, "Phone booking").click();
      const dialog = page.getByRole("dialog");
      await dialog.getByLabel(/^Table 19 /).check();
      await expect(dialog).toContainText("Table 19 is kept for parties of 5 or more. You may still save it.");
      await dialog.getByText("Food ordered ahead").click();
      await dialog.getByLabel("Size").selectOption("large");
      await button(page, "Add Carbonara").click();
      await look("editor");
      await button(page, "Save").click();
      await button(page, "Book with no name").click();
      const kitchen = (shift) => page.getByRole("table", { name: `For the kitchen, ${shift}` });
      await expect(kitchen("Lunch")).toContainText("1Carbonara (Large)");
      await expect(kitchen("Dinner")).toContainText("2Carbonara (Large)");

      await page.goto(request);
      await expect(confirmed(page)).toBeVisible();
    });
  });
}
