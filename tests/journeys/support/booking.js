// The steps and the stand-in weather that the booking journeys share.

import { expect } from "@playwright/test";
import { button } from "./locators.js";

/** 09:00 on Friday 15 January 2027 in Auckland. */
export const FRIDAY_MORNING = new Date("2027-01-14T20:00:00Z");
export const DINNER = "#/book?date=2027-01-15&time=18:00&guests=4&area=kauri";

export const table = (page, number) => page.getByRole("button", { name: new RegExp(`^Table ${number},`) });
/** The receipt's heading. With no shared book, a booking is only saved. */
export const confirmed = (page) => page.getByRole("heading", { name: /^Booking (confirmed|saved)/ });
export const summary = (page) => page.getByRole("region", { name: "Summary" });

export async function giveDetails(page, name = "Sample Guest") {
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Phone").fill("021 000 0000");
}

export async function bookTable(page, number, name) {
  await table(page, number).click();
  await giveDetails(page, name);
  await button(page, "Confirm booking").click();
  await expect(confirmed(page)).toBeVisible();
}

/** Open-Meteo's reply for two days of unchanging weather around `now`. */
export function openMeteoReply({ celsius, code = 1 }, now = FRIDAY_MORNING) {
  const firstHour = Math.floor(now / 3_600_000) - 2;
  const time = Array.from({ length: 48 }, (_, hour) => (firstHour + hour) * 3600);
  const values = { temperature_2m: celsius, precipitation: 0, weather_code: code };
  const hourly = Object.fromEntries(Object.entries(values).map(([name, value]) => [name, time.map(() => value)]));
  return { current: { time: time[2], ...values }, hourly: { time, ...hourly } };
}

/** The same from MET Norway. Any code of Open-Meteo's for a thunderstorm is one, and any other is fair. */
export function metNorwayReply({ celsius, code = 1 }, now = FRIDAY_MORNING) {
  const data = {
    instant: { details: { air_temperature: celsius } },
    next_1_hours: { summary: { symbol_code: code >= 95 ? "rainandthunder" : "fair_day" } },
  };
  const hours = openMeteoReply({ celsius }, now).hourly.time.map((time) => new Date(time * 1000).toISOString());
  return { properties: { timeseries: hours.map((time) => ({ time: time.replace(".000", ""), data })) } };
}

/** Answers Open-Meteo with this weather, and returns the list of calls made. */
export async function setWeather(context, weather) {
  const calls = [];
  await context.route("https://api.open-meteo.com/**", (route) => {
    calls.push(route.request().url());
    return route.fulfill({ json: openMeteoReply(weather), headers: { "access-control-allow-origin": "*" } });
  });
  return calls;
}

export async function fineFridayMorning({ context }) {
  await context.clock.setFixedTime(FRIDAY_MORNING);
  await setWeather(context, { celsius: 23 });
}

/** 10:00 on Tuesday 2 March 2027 in London. */
export const TUESDAY_MORNING = new Date("2027-03-02T10:00:00Z");

/** Makes the site the second example restaurant, on a morning of drizzle. */
export async function trattoriaOnTuesday({ context }) {
  await context.clock.setFixedTime(TUESDAY_MORNING);
  for (const file of ["restaurant.xml", "menu.xml"]) {
    await context.route(`**/xml/${file}`, (route) => route.fulfill({ path: `examples/trattoria/${file}` }));
  }
  const json = openMeteoReply({ celsius: 13, code: 51 }, TUESDAY_MORNING);
  await context.route("https://api.open-meteo.com/**", (route) =>
    route.fulfill({ json, headers: { "access-control-allow-origin": "*" } }),
  );
}
