import { editFile, expect, expectAccessible, test } from "./support/fixtures.js";

test("Play Game lists the games, and a game's code is fetched only when it is opened", async ({ page }) => {
  const modules = [];
  page.on("request", (request) => request.url().endsWith("_bg.wasm") && modules.push(request.url().split("/").pop()));
  await page.goto("");
  await page.getByRole("link", { name: "Play Game" }).click();
  await expect(page).toHaveTitle("Games · Hoa Hari");
  const cards = page.getByRole("main").getByRole("link");
  await expect(cards.first()).toContainText("Spaceship");
  await cards.locator("img").evaluateAll((pictures) => Promise.all(pictures.map((picture) => picture.decode())));
  await expectAccessible(page);
  expect(modules).toEqual(["site_bg.wasm", "markdown_bg.wasm"]);

  for (let visit = 0; visit < 2; visit++) {
    await cards.first().click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Spaceship");
    await expect(page).toHaveTitle("Spaceship · Hoa Hari");
    await page.goBack();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Games while you wait");
  }
  expect(modules).toEqual(["site_bg.wasm", "markdown_bg.wasm", "spaceship_bg.wasm"]);
});

for (const file of ["spaceship_bg.wasm", "spaceship.js", "spaceship.css"]) {
  test(`a game whose ${file} does not arrive gives the phone number, and can be tried again`, async ({ page }) => {
    await page.route(`**/${file}`, (route) => route.fulfill({ status: 404, body: "Not found" }), { times: 1 });
    await page.goto("#/spaceship");
    await expect(page.getByRole("main")).toContainText(/This page did not load.*09 000 0000/);
    await page.getByRole("button", { name: "Try again" }).click();
    await expect(page.getByRole("button", { name: "Start" })).toBeVisible();
  });
}

test("a game's screen is named in the tab until it is left", async ({ page }) => {
  await page.goto("#/puzzle/play");
  await expect(page).toHaveTitle("Choose a level · Q-Puzzle · Hoa Hari");
  await page.getByRole("link", { name: "Control panel" }).click();
  await expect(page).toHaveTitle("Q-Puzzle · Hoa Hari");
  await page.getByRole("link", { name: "Design" }).click();
  await expect(page).toHaveTitle("Design · Q-Puzzle · Hoa Hari");
  await expect(page.locator("header [aria-current]")).toHaveText("Games");
  await page.getByRole("link", { name: "Games" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Games while you wait");
  await expect(page).toHaveTitle("Games · Hoa Hari");
});

test("an owner who turns the games off has no link to them and no page for them", async ({ context, page }) => {
  await editFile(context, "xml/restaurant.xml", (xml) => xml.replace("</restaurant>", '<games enabled="false"/>$&'));
  for (const address of ["#/games", "#/trade"]) {
    await page.goto(address);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Page not found");
  }
  await page.getByRole("link", { name: "Go to the front page" }).click();
  await page.getByRole("link", { name: "Book Restaurant" }).waitFor();
  await expect(page.locator('a[href="#/games"]')).toHaveCount(0);
});
