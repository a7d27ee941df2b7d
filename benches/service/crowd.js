// A large restaurant on the release service, and a crowd that books it.

import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SAMPLE_XML } from "../../tests/journeys/support/sample.js";
import { day, PASSPHRASE, sharedBook } from "../../tests/journeys/support/service.js";

export const CONNECTIONS = 16;
export const TABLES = 190;
export const DAYS = 360;
export const dates = Array.from({ length: DAYS }, (_, offset) => day(offset + 2));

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
  const when = { date: dates[n % days], time: `${20 - 2 * sitting}:00`, guests: 2, tables: [table + 1] };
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
export async function book(url, days, from, to) {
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

/** The headers with which the owner calls. */
export async function asOwner(url) {
  const body = JSON.stringify({ passphrase: PASSPHRASE });
  const session = await fetch(`${url}api/v1/session`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body,
  });
  return { authorization: `Bearer ${(await session.json()).token}` };
}

/** Measures on an empty database of its own. */
export async function withService(measure) {
  execFileSync("cargo", ["build", "--quiet", "--release", "--features", "service", "--bins"], { stdio: "inherit" });
  const folder = mkdtempSync(join(tmpdir(), "hoa-hari-"));
  largeRestaurant(folder);
  const service = await sharedBook({ profile: "release", settings: { XML_DIR: folder, TRUSTED_PROXIES: "1" } });
  try {
    await measure(service);
  } finally {
    await service.close();
    rmSync(folder, { recursive: true });
  }
}
