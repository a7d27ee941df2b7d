// The shared book on a PostgreSQL of its own, serving the site in dist/ with the sample's XML.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { copySampleSite } from "./sample.js";

export const PASSPHRASE = "only for the tests";

/** A date so many days from today in Auckland. */
export const day = (offset) =>
  new Date(Date.now() + offset * 86_400_000).toLocaleDateString("sv", { timeZone: "Pacific/Auckland" });

/** `sql` is run on the empty database before the service starts. `program` and `dist` may name another build. */
export async function sharedBook({ profile = "debug", settings = {}, sql, program, dist } = {}) {
  const folder = mkdtempSync(join(tmpdir(), "hoa-hari-"));
  const postgres = (action) =>
    execFileSync("scripts/lib/postgres.sh", [action, folder], { stdio: "pipe" }).toString().trim();
  const database = postgres("start");
  if (sql) execFileSync(join(postgres("bin"), "psql"), ["--set=ON_ERROR_STOP=1", database], { input: sql });
  const site = join(folder, "site");
  copySampleSite(site, dist);
  const usual = { PORT: "0", SITE_DIR: site, HOST_PASSPHRASE: PASSPHRASE, WEATHER_ORIGIN: "http://127.0.0.1:1" };
  const stops = [];
  async function close() {
    await Promise.all(stops.map((stop) => stop()));
    postgres("stop");
    rmSync(folder, { recursive: true });
  }
  /** Starts one more copy of the service on the same database. */
  async function startCopy(ownSettings = {}, ownProgram = program) {
    const log = join(folder, `service-${stops.length}.log`);
    const service = spawn(ownProgram ?? `${process.env.CARGO_TARGET_DIR ?? "target"}/${profile}/hoa-hari-service`, {
      env: { ...usual, DATABASE_URL: database, ...settings, ...ownSettings },
      stdio: ["ignore", "ignore", openSync(log, "w")],
    });
    const exited = once(service, "exit");
    const stop = (signal) => (service.kill(signal), exited);
    stops.push(stop);
    for (;;) {
      const lines = readFileSync(log, "utf8");
      const address = lines.match(/"address":"(.*?)"/)?.[1];
      if (address) return { url: `http://${address}/`, pid: service.pid, log: () => readFileSync(log, "utf8"), stop };
      if (service.exitCode !== null) throw (await close(), new Error(lines));
      await sleep(50);
    }
  }
  return { ...(await startCopy()), database, folder, site, startCopy, close };
}
