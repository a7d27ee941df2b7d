import { bookTable, DINNER, FRIDAY_MORNING, metNorwayReply, setWeather, table } from "./support/booking.js";
import { editFile, expect, expectAccessible, test } from "./support/fixtures.js";
import { button } from "./support/locators.js";

const DECK = DINNER.replace("kauri", "deck");

test.beforeEach(({ context }) => context.clock.setFixedTime(FRIDAY_MORNING));

test("the deck opens when it is warm and dry, and the answer is kept for ten minutes", async ({ page, context }) => {
  const calls = await setWeather(context, { celsius: 18.5 });
  await page.goto(DECK);
  await expect(page.getByText(/The Deck is open at 18:00: dry, and 18.5\s°C/)).toBeVisible();
  await expect(page.getByRole("link", { name: "Weather data by Open-Meteo.com" })).toBeVisible();
  await expect(page.getByRole("link", { name: "CC BY 4.0" })).toHaveAttribute("href", /creativecommons/);
  await expectAccessible(page);
  await table(page, 15).click();
  await page.reload();
  await expect(table(page, 15)).toHaveAccessibleName(/chosen/);
  await bookTable(page, 16);
  expect(calls).toHaveLength(1);
  await context.clock.setFixedTime(FRIDAY_MORNING.getTime() + 600_000);
  await page.goto(DECK);
  await expect.poll(() => calls.length).toBe(2);
});

for (const [kind, weather, reason] of [
  ["wet", { celsius: 25, code: 61 }, /rain is forecast/],
  ["cold", { celsius: 18 }, /too cold, at 18\s°C/],
]) {
  test(`the deck is closed when it is ${kind}`, async ({ page, context }) => {
    await setWeather(context, weather);
    await page.goto(DECK);
    await expect(page.getByRole("status").filter({ hasText: reason })).toBeVisible();
    await expect(table(page, 15)).toHaveAttribute("aria-disabled", "true");
    await expect(table(page, 15)).toHaveAccessibleName(reason);
  });
}

test("weather that never comes times out, closes the deck, and can be asked for again", async ({ page, context }) => {
  await context.route("https://api.open-meteo.com/**", () => {});
  await page.goto(DINNER);
  await expect(page.getByRole("radio", { name: /^The Deck/ })).toBeVisible();
  await expect(page.locator(".weather")).toHaveCount(0);
  await bookTable(page, 4);
  await page.goto(DECK);
  await expect(page.getByText(/unknown.*did not answer within 8 seconds/)).toBeVisible({ timeout: 20_000 });
  await expect(table(page, 15)).toHaveAttribute("aria-disabled", "true");
  await expect(page.getByRole("radio", { name: /^The Deck/ })).toHaveAccessibleName(/Weather unknown$/);
  await setWeather(context, { celsius: 23 });
  await button(page, "Retry").click();
  await expect(table(page, 15)).toHaveAccessibleName(/free/);
});

test("with a key, OpenWeatherMap decides", async ({ page, context }) => {
  await editFile(context, "xml/restaurant.xml", (xml) => xml.replace('api-key=""', 'api-key="sample"'));
  const fine = { main: { temp: 21 }, weather: [{ id: 800 }] };
  const list = [1, 4, 7, 10, 13].map((hours) => ({ ...fine, dt: FRIDAY_MORNING / 1000 + hours * 3600 }));
  await context.route(/openweathermap.org\/data\/2.5\/weather.*appid=sample/, (route) => route.fulfill({ json: fine }));
  await context.route(/openweathermap.org\/data\/2.5\/forecast.*appid=sample/, (route) =>
    route.fulfill({ json: { list } }),
  );
  await page.goto(DECK);
  await expect(page.getByText(/The Deck is open at 18:00: dry, and 21\s°C/)).toBeVisible();
  await expect(page.getByRole("link", { name: "Weather data provided by OpenWeather" })).toBeVisible();
  await expect(page.getByRole("link", { name: "ODbL" })).toBeVisible();
});

test("a page with a public name asks MET Norway, with a simple request", async ({ page, context, host }) => {
  const asked = [];
  await context.route("https://api.met.no/**", (route) => {
    asked.push(route.request());
    return route.fulfill({ json: metNorwayReply({ celsius: 23 }), headers: { "access-control-allow-origin": "*" } });
  });
  await context.route("https://eat.test/**", async (route) =>
    route.fulfill({
      response: await route.fetch({ url: route.request().url().replace("https://eat.test/", host.url) }),
    }),
  );
  await context.clock.setFixedTime(FRIDAY_MORNING);
  await page.goto("https://eat.test/#/book?date=2027-01-15&time=18:00&guests=2&area=deck");
  await expect(page.getByRole("link", { name: "Based on data from MET Norway" })).toBeVisible();
  expect(asked.map((request) => request.method())).toEqual(["GET"]);
  expect(await asked[0].allHeaders()).toMatchObject({ origin: "https://eat.test" });
  expect(Object.keys(asked[0].headers())).not.toEqual(expect.arrayContaining(["cache-control"]));
});
