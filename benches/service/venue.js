// The trattoria, or the same with 100 tables, on the release service with its clock at a Tuesday morning.

import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { Agent, request } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sharedBook } from "../../tests/journeys/support/service.js";

export const NOW = Date.parse("2027-03-02T10:00:00Z") / 1000;
export const dateIn = (days) => new Date((NOW + days * 86_400) * 1000).toISOString().slice(0, 10);
export const SATURDAY = dateIn(4);

const range = (first, last) => Array.from({ length: last - first + 1 }, (_, index) => first + index);

/** The floor of `benches/seating/floors.rs`. */
function hundredTables() {
  const sizes = [
    [range(1, 46), 1, 2],
    [range(47, 84), 2, 4],
    [range(85, 95), 4, 6],
    [range(96, 100), 5, 8],
  ];
  const tables = sizes.flatMap(([numbers, least, seats]) =>
    numbers.map((number) => `<table number="${number}" seats="${seats}" min-guests="${least}" x="50" y="50"/>`),
  );
  const joined = (numbers, least) => `<join tables="${numbers.join(" ")}" min-guests="${least}"/>`;
  const joins = [
    ...range(1, 10).map((pair) => joined([2 * pair - 1, 2 * pair], 3)),
    ...range(24, 27).map((pair) => joined([2 * pair - 1, 2 * pair], 5)),
    ...range(11, 14).map((pair) => joined([2 * pair - 1, 2 * pair, 44 + pair], 6)),
  ];
  return `<area id="sala" name="Hall" days-ahead="90" width="100" height="100">${[...tables, ...joins].join("")}</area>`;
}

/** `program` may name another build of the service. */
export async function withVenue({ isLarge, program, settings = {} }, measure) {
  execFileSync("cargo", ["build", "--quiet", "--release", "--features", "service", "--bin", "hoa-hari-service"], {
    stdio: "inherit",
  });
  const folder = mkdtempSync(join(tmpdir(), "hoa-hari-"));
  cpSync("examples/trattoria", folder, { recursive: true });
  const file = join(folder, "restaurant.xml");
  const uncapped = readFileSync(file, "utf8").replace(/ max-arrivals="\d+"/, "");
  writeFileSync(file, isLarge ? uncapped.replace(/<area .*<\/area>/s, hundredTables()) : uncapped);
  writeFileSync(join(folder, "now"), String(NOW));
  const usual = { XML_DIR: folder, TRUSTED_PROXIES: "1", TEST_CLOCK_FILE: join(folder, "now") };
  const service = await sharedBook({ profile: "release", program, settings: { ...usual, ...settings } });
  const agent = new Agent({ keepAlive: true, maxFreeSockets: 4000 });
  try {
    return await measure({ ...service, call: (...args) => call(service.url, agent, ...args) });
  } finally {
    agent.destroy();
    await service.close();
    rmSync(folder, { recursive: true });
  }
}

/** `line` is a method and a path. A large answer is counted, and not kept. */
function call(url, agent, line, body, headers = {}) {
  const [method, path] = line.split(" ");
  const text = body === undefined || typeof body === "string" ? body : JSON.stringify(body);
  const type = text === undefined ? {} : { "content-type": "application/json" };
  const started = performance.now();
  return new Promise((resolve, reject) => {
    const sent = request(new URL(path, url), { method, agent, headers: { ...type, ...headers } }, (response) => {
      const chunks = [];
      response.on("data", (chunk) => chunks.length < 200 && chunks.push(chunk)).on("error", reject);
      response.on("end", () =>
        resolve({
          status: response.statusCode,
          milliseconds: performance.now() - started,
          json: () => JSON.parse(Buffer.concat(chunks)),
        }),
      );
    });
    sent.on("upgrade", (_, socket) =>
      resolve({ status: 101, milliseconds: performance.now() - started, socket: socket.destroy() }),
    );
    sent.on("error", reject).end(text);
  });
}

export const percentile = (values, percent) =>
  values.toSorted((a, b) => a - b)[Math.floor(((values.length - 1) * percent) / 100)];

/** The same numbers from 0 to 1 for the same seed. */
export function seeded(seed) {
  let state = seed;
  return () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
}
