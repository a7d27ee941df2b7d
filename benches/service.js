// The shared book's bookings a second, with a cap on arrivals set, beside pgbench's inserts; and its reads.
// The load, the service and PostgreSQL share this machine. Commits are synchronous.

import { execFileSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { asOwner, book, CONNECTIONS, dates, DAYS, TABLES, withService } from "./service/crowd.js";

const FEW_DAYS = 50;
const STORED = 100_000;
const TIMED = 30_000;

async function dayViews(url) {
  const headers = await asOwner(url);
  return timed(dates.slice(0, 200), (date) => fetch(`${url}api/v1/host/bookings?date=${date}`, { headers }));
}

/** How long it takes to ask about each of 200 dates, and read the answer. */
async function timed(days, ask) {
  const times = [];
  for (const date of days) {
    const started = performance.now();
    const response = await ask(date);
    if (!response.ok) throw new Error(await response.text());
    await response.json();
    times.push(performance.now() - started);
  }
  times.sort((a, b) => a - b);
  return `median ${times[100].toFixed(1)} ms, 99th percentile ${times[197].toFixed(1)} ms`;
}

/** Rows of the same size into the same table, through the same constraints. */
function pgbench(database, folder) {
  const script = join(folder, "insert.sql");
  writeFileSync(
    script,
    `\\set n :n + 1
     \\set day 30000 + :n % ${DAYS}
     \\set table :client_id * 12 + :n / ${DAYS}
     INSERT INTO bookings VALUES (gen_random_uuid(), gen_random_uuid(), gen_random_uuid(), DATE '1970-01-01' + :day::int,
       int4multirange(int4range(:table, :table + 1)), tstzrange(to_timestamp(:day * 86400.0), to_timestamp(:day * 86400.0 + 7200)),
       true, true, repeat('s', 32), repeat('r', 640));`,
  );
  const program = `${execFileSync("scripts/lib/postgres.sh", ["bin"]).toString().trim()}/pgbench`;
  const options = [
    "-n",
    "-M",
    "prepared",
    "-D",
    "n=0",
    "-c",
    CONNECTIONS,
    "-t",
    TIMED / CONNECTIONS,
    "-f",
    script,
    database,
  ];
  return Number(
    execFileSync(program, options)
      .toString()
      .match(/tps = ([\d.]+)/)[1],
  );
}

await withService(async ({ url }) => {
  const full = FEW_DAYS * TABLES;
  for (const from of [0, full]) {
    const rate = await book(url, FEW_DAYS, from, from + full);
    console.log(`Over ${FEW_DAYS} days, to ${(from + full) / FEW_DAYS} bookings a day: ${rate.toFixed(0)} a second`);
  }
  const days = Array.from({ length: 200 }, (_, turn) => dates[1 + (turn % (FEW_DAYS - 2))]);
  const times = await timed(days, (date) => fetch(`${url}api/v1/availability?date=${date}`));
  console.log(`Availability, with ${3 * 2 * TABLES} holds: ${times}`);
});
await withService(async ({ url, database, folder }) => {
  await book(url, DAYS, 0, STORED - TIMED);
  const rate = await book(url, DAYS, STORED - TIMED, STORED);
  console.log(`Over ${DAYS} days, the last ${TIMED} of ${STORED} bookings: ${rate.toFixed(0)} a second`);
  console.log(`Day view, with ${Math.round(STORED / DAYS)} bookings: ${await dayViews(url)}`);
  const inserts = pgbench(database, folder);
  console.log(
    `pgbench: ${inserts.toFixed(0)} inserts a second. The service does ${(rate / inserts).toFixed(2)} of that`,
  );
});
