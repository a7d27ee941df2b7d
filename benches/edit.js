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
  { file: "src/desk/view/sold_out.rs", words: "Orders already made stand", bundle: "host" },
  { file: "src/games/spaceship/view/cards.rs", words: "Keep playing", bundle: "spaceship" },
];
const TURNS = 3;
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
    await sleep(250);
  }
  return (performance.now() - start) / 1000;
}

async function meanSeconds({ file, words, bundle }) {
  rmSync(`${COPY}/target/serve`, { recursive: true, force: true });
  const port = await freePort();
  const address = `http://127.0.0.1:${port}/`;
  const env = { ...process.env, PORT: port, CARGO_TARGET_DIR: `${COPY}/target` };
  const server = spawn(`${COPY}/scripts/serve`, [], { env, stdio: ["ignore", "ignore", "inherit"] });
  try {
    await secondsUntil(server, () => serves(address, bundle, words));
    let total = 0;
    for (let turn = 0; turn < TURNS; turn++) {
      // Trunk ignores changes for a second after a build.
      await sleep(2500);
      const edited = `${words} ${Date.now()}`;
      writeFileSync(`${COPY}/${file}`, readFileSync(file, "utf8").replace(words, edited));
      total += await secondsUntil(server, () => serves(address, bundle, edited));
    }
    return (total / TURNS).toFixed(1);
  } finally {
    server.kill();
  }
}

for (const source of SOURCES) {
  rmSync(`${COPY}/${source}`, { recursive: true, force: true });
  cpSync(source, `${COPY}/${source}`, { recursive: true });
}
console.log("Seconds from saving a file until the edit is served");
for (const edit of EDITS) console.log(`  ${edit.file}: ${await meanSeconds(edit)}`);
