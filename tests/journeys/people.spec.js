import { test as onDevice, downloaded, expect, expectAccessible } from "./support/fixtures.js";
import { button } from "./support/locators.js";
import { day } from "./support/service.js";
import { signIn, test as onSharedBook } from "./support/shared-book.js";
import { signInToStudio } from "./support/studio.js";

const field = (page, label) => page.getByRole("dialog").getByLabel(label, { exact: true });

async function enterAnn(page, name = "Ann Lee", phone = "021 555 0101", email = "ann@example.org") {
  await button(page, "Phone booking").click();
  await field(page, "Name").fill(name);
  await field(page, "Phone").fill(phone);
  await field(page, "Email").fill(email);
  await button(page, "Save").click();
  await expect(page.getByRole("dialog")).toHaveCount(0);
}

async function openAnn(page) {
  await button(page, "Guests").click();
  await page.getByRole("button", { name: /^Ann Lee/ }).click();
}

onDevice("a guest's notes are recalled, outlast the book in a backup, and are erased with them", async ({ page }) => {
  await page.goto(`#/host?date=${day(2)}`);
  await enterAnn(page);
  await openAnn(page);
  await page.getByText("Standing allergies (none)").click();
  await page.getByRole("dialog").getByText("sesame", { exact: true }).click();
  await field(page, "Standing notes").fill("Likes the window");
  await page.keyboard.press("Escape");
  await button(page, "Save notes").click();
  await expect(page.getByText("The notes are saved.")).toBeVisible();
  await expectAccessible(page);
  await button(page, "Close").click();

  await button(page, "Export and backup").click();
  await expect(page.getByRole("region", { name: "This device" })).toContainText(/agreed to keep this book/);
  await button(page, "Erase the book").click();
  const backup = await downloaded(page, () => button(page, "Download a backup first").click());
  await button(page, "Erase for good").click();
  await expect(page.getByRole("heading", { name: /0 bookings/ })).toBeVisible();
  await page.getByLabel("Choose a backup").setInputFiles(backup.path);
  await button(page, "Merge into the book").click();
  await expect(page.getByText("Merged 1 guest's record.")).toBeVisible();
  await button(page, "List").click();
  await expect(page.getByRole("button", { name: /Ann Lee/ })).toContainText(
    /Allergy: sesame.*Always: Likes the window/,
  );

  await button(page, "Phone booking").click();
  await field(page, "Phone").fill("+64 21 555 01");
  await button(page, "Fill in Ann Lee").click();
  await expect(field(page, "Phone")).toHaveValue("021 555 0101");
  await expect(field(page, "Email")).toHaveValue("ann@example.org");
  await expect(page.getByText("Allergies (sesame)")).toBeVisible();
  await button(page, "Save").click();

  await openAnn(page);
  const copy = await downloaded(page, () => button(page, "Export their data").click());
  expect(JSON.parse(copy.text).guest.bookings).toHaveLength(2);
  await button(page, "Erase this guest").click();
  const coming = page.getByRole("group", { name: "2 bookings are not yet over" }).getByRole("checkbox");
  for (const box of await coming.all()) await box.check();
  await button(page, "Erase for good").click();
  await expect(page.getByText("The guest is erased.")).toBeVisible();
  await expect(page.getByRole("main")).not.toContainText("Ann");
});

onDevice("a hotel's address joins no one, and the host merges, parts and erases by hand", async ({ page }) => {
  const hotel = "desk@hotel.example.org";
  await page.goto(`#/host?date=${day(2)}`);
  await enterAnn(page, "Ann Lee", "+64 (0)21 555 0101 ext. 4", hotel);
  await enterAnn(page, "Bob Ray", "021 555 0202", hotel);
  await openAnn(page);
  await expect(page.getByText("Bookings (1)")).toBeVisible();
  await expect(page.getByRole("dialog").locator('a[href^="tel:"]')).toHaveAttribute("href", "tel:+64215550101");
  await page.getByText("Merge with another guest").click();
  await field(page, "Find the other guest").fill("ray");
  await button(page, "Merge with Bob Ray").click();
  await button(page, "Merge them").click();
  await expect(page.getByText("Bookings (2)")).toBeVisible();
  await expect(page.getByText("They are one guest now.")).toBeVisible();
  await page.getByText("Part into two guests").click();
  await page.getByRole("checkbox", { name: /Bob Ray/ }).check();
  await expectAccessible(page);
  await button(page, "Part them").click();
  await expect(page.getByText("Bookings (1)")).toBeVisible();
  await expect(page.getByText("They are one guest now.")).toHaveCount(0);

  await button(page, "Erase this guest").click();
  await expect(page.getByRole("checkbox", { name: /Ann Lee/ })).not.toBeChecked();
  await expect(page.getByRole("dialog", { name: /^Erase/ })).not.toContainText("Bob");
  await expectAccessible(page);
  await button(page, "Erase for good").click();
  await page.goto(`#/host?date=${day(2)}&view=list`);
  await expect(page.getByRole("main")).toContainText(/Ann Lee.*Bob Ray|Bob Ray.*Ann Lee/);
});

onDevice("Fill in for the right caller leaves nothing of the wrong one", async ({ page }) => {
  await page.goto(`#/host?date=${day(2)}`);
  await enterAnn(page);
  await enterAnn(page, "Bob Ray", "021 555 0102", "");
  await openAnn(page);
  await page.getByText("Standing allergies (none)").click();
  await page.getByRole("dialog").getByText("sesame", { exact: true }).click();
  await button(page, "Save notes").click();
  await expect(page.getByText("The notes are saved.")).toBeVisible();
  await button(page, "Close").click();

  await button(page, "Phone booking").click();
  await field(page, "Phone").fill("021 555 010");
  await button(page, "Fill in Ann Lee").click();
  await expect(page.getByText("Allergies (sesame)")).toBeVisible();
  await field(page, "Phone").fill("021 555 0102");
  await button(page, "Fill in Bob Ray").click();
  await expect(field(page, "Name")).toHaveValue("Bob Ray");
  await expect(field(page, "Email")).toHaveValue("");
  await expect(page.getByText("Allergies (none)")).toBeVisible();

  await field(page, "Phone").fill("021 555 0101");
  await button(page, "Fill in Ann Lee").click();
  await field(page, "Phone").fill("021 999 1234");
  await field(page, "Name").fill("New Caller");
  await expect(field(page, "Email")).toHaveValue("");
  await expect(page.getByText("Allergies (none)")).toBeVisible();
});

onSharedBook("staff run the desk in their own name until the owner removes them", async ({ page, browser }) => {
  await signIn(page);
  await button(page, "Settings").click();
  await button(page, "Add someone").click();
  await field(page, "Their name").fill("Mere");
  await field(page, "Their passphrase").fill("a passphrase for tests");
  await button(page, "Save").click();
  await expect(page.getByText("Mere can now sign in.")).toBeVisible();
  await expectAccessible(page);

  const hers = await browser.newPage();
  await hers.goto(`#/host?date=${day(20)}&view=settings`);
  await hers.getByLabel("Who are you?").fill("mere");
  await hers.getByLabel("Passphrase").fill("a passphrase for tests");
  await button(hers, "Sign in").click();
  await enterAnn(hers);
  await hers.reload();
  await openAnn(hers);
  await hers.getByText("Bookings (1)").click();
  await expect(hers.getByRole("button", { name: /Settings|Export|Erase/ })).toHaveCount(0);
  await hers.getByRole("button", { name: /confirmed$/ }).click();
  await hers.getByText("History").click();
  await expect(hers.getByText(/^Mere booked/)).toBeVisible();

  await hers.keyboard.press("Escape");
  await signInToStudio(hers, "");
  await button(hers, "Sign out").click();
  await expect(hers.getByLabel("Passphrase")).toBeVisible();
  await signInToStudio(hers, "");
  await hers.goto("#/host");
  await expect(button(hers, "Sign out Mere")).toBeVisible();

  await button(page, "Remove Mere").click();
  await button(page, "Remove").click();
  await expect(hers.getByRole("dialog", { name: "Sign in again" })).toBeVisible();
  await hers.close();
});
