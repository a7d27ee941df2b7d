// The shared book's bookings a second, with a cap on arrivals set, beside pgbench's inserts; and its reads.
// The load, the service and PostgreSQL share this machine. Commits are synchronous.

import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SAMPLE_XML } from "../tests/journeys/support/sample.js";
import { day, PASSPHRASE, sharedBook } from "../tests/journeys/support/service.js";

const CONNECTIONS = 16;
const TABLES = 190;
const DAYS = 360;
const FEW_DAYS = 50;
const STORED = 100_000;
const TIMED = 30_000;
const dates = Array.from({ length: DAYS }, (_, offset) => day(offset + 2));

/** The sample restaurant, with one large room that is bookable for a year, and a cap that it never reaches. */
function largeRestaurant(folder) {
  const tables = Array.from({ length: TABLES }, (_, index) => `<table number="${index + 1}" seats="4" x="0" y="0"/>`);
  const hall = `<area id="hall" name="Hall" days-ahead="365" width="100" height="100">${tables.join("")}</area>`;
  cpSync(SAMPLE_XML, folder, { recursive: true });
  writeFileSync(
    join(folder, "restaurant.xml"),
    readFileSync(join(SAMPLE_XML, "restaurant.xml"), "utf8")
      .replace(/<area.*<\/area>/s, hall)
      .replace("<hours ", '<hours max-arrivals="9999" '),
  );
}

/** Booking number `n` as an HTTP request. Each comes from one of 60,000 clients, so rates are counted. */
function request(n, days) {
  const table = Math.floor(n / days) % TABLES;
  const sitting = Math.floor(n / days / TABLES);
  const when = { date: dates[n % days], time: `${18 + 2 * sitting}:00`, guests: 2, tables: [table + 1] };
  const body = JSON.stringify({
    ...when,
    name: `Guest ${n}`,
    phone: "021 000 0000",
    items: [{ dish: "pie", quantity: 2 }],
  });
  const headers = `Host: bench\r\nContent-Type: application/json\r\nContent-Length: ${body.length}\r\n`;
  const client = `Idempotency-Key: ${randomUUID()}\r\nX-Forwarded-For: 2001:db8:${(n % 60_000).toString(16)}::1\r\n`;
  return `POST /api/v1/bookings HTTP/1.1\r\n${headers}${client}\r\n${body}`;
}

/** Makes bookings `from` to `to`, and returns how many a second. Bare sockets leave the most CPU to the service. */
async function book(url, days, from, to) {
  const started = performance.now();
  let next = from;
  async function caller() {
    const socket = connect({ host: "127.0.0.1", port: new URL(url).port, noDelay: true }).setEncoding("latin1");
    while (next < to) {
      socket.write(request(next++, days));
      let answer = "";
      while (!answer.endsWith("}")) answer += (await once(socket, "data"))[0];
      if (!answer.startsWith("HTTP/1.1 201")) throw new Error(answer);
    }
    socket.destroy();
  }
  await Promise.all(Array.from({ length: CONNECTIONS }, caller));
  return ((to - from) * 1000) / (performance.now() - started);
}

async function dayViews(url) {
  const signIn = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ passphrase: PASSPHRASE }),
  };
  const { token } = await (await fetch(`${url}api/v1/session`, signIn)).json();
  return timed(dates.slice(0, 200), (date) =>
    fetch(`${url}api/v1/host/bookings?date=${date}`, { headers: { authorization: `Bearer ${token}` } }),
  );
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

execFileSync("cargo", ["build", "--quiet", "--release", "--features", "service", "--bin", "hoa-hari-service"], {
  stdio: "inherit",
});
const folder = mkdtempSync(join(tmpdir(), "hoa-hari-"));
largeRestaurant(folder);
/** Measures on an empty database of its own. */
async function withService(measure) {
  const service = await sharedBook({ profile: "release", settings: { XML_DIR: folder, TRUSTED_PROXIES: "1" } });
  try {
    await measure(service);
  } finally {
    await service.close();
  }
}

try {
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
  await withService(async ({ url, database }) => {
    await book(url, DAYS, 0, STORED - TIMED);
    const rate = await book(url, DAYS, STORED - TIMED, STORED);
    console.log(`Over ${DAYS} days, the last ${TIMED} of ${STORED} bookings: ${rate.toFixed(0)} a second`);
    console.log(`Day view, with ${Math.round(STORED / DAYS)} bookings: ${await dayViews(url)}`);
    const inserts = pgbench(database, folder);
    console.log(
      `pgbench: ${inserts.toFixed(0)} inserts a second. The service does ${(rate / inserts).toFixed(2)} of that`,
    );
  });
} finally {
  rmSync(folder, { recursive: true });
}
