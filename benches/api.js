// Every route of docs/openapi.json, on a book of 6,000 bookings and on one of 60,000. Each has 60 bookings a day, half
// of them past and half to come. A route that is not timed here stops the bench.

import { readFileSync } from "node:fs";
import { PASSPHRASE } from "../tests/journeys/support/service.js";
import { asksOf, EXPORTS, SETTINGS } from "./service/asks.js";
import { fill } from "./service/year.js";
import { percentile, withVenue } from "./service/venue.js";

const SIZES = [6000, 60_000];
const TURNS = 15;

const peakMegabytes = (pid) => readFileSync(`/proc/${pid}/status`, "utf8").match(/VmHWM:\s*(\d+)/)[1] / 1024;

async function measure({ call, pid, database }, size) {
  const { token } = (await call("POST /api/v1/session", { passphrase: PASSPHRASE })).json();
  const asOwner = (line, body, headers) => call(line, body, { authorization: `Bearer ${token}`, ...headers });
  await fill(asOwner, size, database);
  const times = new Map();
  for (let turn = 0; turn < TURNS; turn++) {
    /** `name` starts with the route as the description has it. */
    const ask = async (name, status, { id, query = "", body, headers } = {}) => {
      const line = name.split(",")[0].replace("{id}", id) + query;
      const answer = await asOwner(line, body, { "x-forwarded-for": `2001:db8:${turn + 1}::1`, ...headers });
      if (answer.status !== status) throw new Error(`${name}: ${answer.status} ${JSON.stringify(answer.json())}`);
      times.set(name, [...(times.get(name) ?? []), answer.milliseconds]);
      return answer;
    };
    await asksOf(ask, turn);
    if (turn === 0) for (const [name, query] of EXPORTS) await ask(name, 200, { query });
  }
  return { times, megabytes: peakMegabytes(pid) };
}

const results = [];
for (const size of SIZES) results.push(await withVenue({ settings: SETTINGS }, (venue) => measure(venue, size)));
const [small, large] = results;

const { paths } = JSON.parse(readFileSync("docs/openapi.json"));
const described = Object.entries(paths).flatMap(([path, methods]) =>
  Object.keys(methods).map((method) => `${method.toUpperCase()} ${path}`),
);
const timed = [...small.times.keys()].map((name) => name.split(",")[0]);
const missing = described.filter((route) => !timed.includes(route));
if (missing.length) throw new Error(`Not timed: ${missing.join(", ")}`);

console.log(`Median milliseconds at ${SIZES.join(" and at ")} bookings, and their ratio`);
const rows = [...small.times.keys()].map((name) => [
  name,
  ...results.map(({ times }) => percentile(times.get(name), 50)),
]);
for (const [name, before, after] of rows.sort((a, b) => b[2] / b[1] - a[2] / a[1]))
  console.log(`${[before, after, after / before].map((figure) => figure.toFixed(1).padStart(8)).join("")}  ${name}`);
console.log(`The service's peak memory: ${small.megabytes.toFixed(0)} MB and ${large.megabytes.toFixed(0)} MB`);
