// The wait from saving a Rust file until scripts/serve hands out code with the edit in it.
// It edits a copy of the sources, which has a build folder of its own.

import { spawn } from "node:child_process";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { freePort } from "../tests/journeys/support/free-port.js";

const COPY = resolve("target/edit");
const SOURCES = [
  "Cargo.lock",
  "Cargo.toml",
  "Trunk.toml",
  "index.html",
  "benches",
  "build.rs",
  "examples",
  "scripts",
  "src",
  "static",
  "tests",
  "xml",
];
const EDITS = [
  { file: "src/guest/site/games.rs", words: "Games while you wait", bundle: "site" },
  { file: "src/desk/view/sold_out.rs", words: "Orders already made stand", bundle: "host" },
  { file: "src/games/spaceship/view/cards.rs", words: "Keep playing", bundle: "spaceship" },
  { file: "src/base/text/decode.rs", words: "Save it as plain text", bundle: "site" },
];
const TIMEOUT_MS = 15 * 60_000;

/** Whether the page at this address now leads to a bundle with these words in it. */
async function serves(address, bundle, words) {
  const page = await (await fetch(address)).text();
  const wasm = await fetch(`${address}${page.match(/app-\d+/)}/${bundle}_bg.wasm`);
  return Buffer.from(await wasm.arrayBuffer()).includes(words);
}

async function secondsUntil(server, isDone) {
  const start = performance.now();
  // Nothing answers until the first build is over.
  while (!(await isDone().catch(() => false))) {
    if (server.exitCode !== null || performance.now() - start > TIMEOUT_MS) throw new Error("The site was not built.");
    await sleep(500);
  }
  return Math.round((performance.now() - start) / 1000);
}

for (const source of SOURCES) {
  rmSync(`${COPY}/${source}`, { recursive: true, force: true });
  cpSync(source, `${COPY}/${source}`, { recursive: true });
}
rmSync(`${COPY}/target/serve`, { recursive: true, force: true });
const port = await freePort();
const address = `http://127.0.0.1:${port}/`;
const env = { ...process.env, PORT: port, CARGO_TARGET_DIR: `${COPY}/target` };
const server = spawn(`${COPY}/scripts/serve`, { env, stdio: ["ignore", "ignore", "inherit"] });
try {
  const seconds = {};
  await secondsUntil(server, () => serves(address, EDITS[0].bundle, EDITS[0].words));
  for (const { file, words, bundle } of EDITS) {
    // Trunk ignores changes for a second after a build.
    await sleep(2000);
    const edited = `${words}, edited`;
    writeFileSync(`${COPY}/${file}`, readFileSync(`${COPY}/${file}`, "utf8").replace(words, edited));
    seconds[file] = await secondsUntil(server, () => serves(address, bundle, edited));
  }
  console.log("Seconds from saving a file until the edit is served");
  console.table(seconds);
} finally {
  server.kill();
}
