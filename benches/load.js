// The shared book under a thousand open pages, under downloads, with its database hung, and told to stop.
// The load, the service and PostgreSQL share this machine. It reads /proc, and so needs Linux.

import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { Agent, get } from "node:http";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { book, dates, withService } from "./service/crowd.js";

const PAGES = 1000;
const POLL_MS = 3000;
const SECONDS = 30;
/** Three days of these are the 20 KB that a page was sent at each poll. */
const BOOKINGS_A_DAY = 100;

/** The status, tag and length of an answer, and the milliseconds that it took. */
function ask(url, options) {
  const started = performance.now();
  return new Promise((resolve, reject) => {
    get(url, options, (response) => {
      let bytes = 0;
      response.on("data", (piece) => (bytes += piece.length));
      response.on("end", () =>
        resolve({ status: response.statusCode, tag: response.headers.etag, bytes, ms: performance.now() - started }),
      );
    }).on("error", reject);
  });
}

function spread(answers) {
  const times = answers.map(({ ms }) => ms).sort((a, b) => a - b);
  const at = (share) => times[Math.floor(times.length * share)].toFixed(1);
  return `median ${at(0.5)} ms, 99th percentile ${at(0.99)} ms`;
}

const cpuSeconds = (pids) =>
  pids
    .map((pid) => readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" "))
    .reduce((sum, stat) => sum + (+stat[11] + +stat[12]) / 100, 0);

function databaseProcesses(folder) {
  const parent = readFileSync(`${folder}/cluster/postmaster.pid`, "utf8").split("\n")[0];
  return [parent, ...execFileSync("pgrep", ["-P", parent]).toString().trim().split("\n")].map(Number);
}

/** Each page has a connection of its own, and remembers its tag as a browser does. Returns all but the first answers. */
async function openPages(url, isOver) {
  const answers = [];
  async function page(number) {
    const agent = new Agent({ keepAlive: true });
    await sleep((number * POLL_MS) / PAGES);
    let { tag } = await ask(url, { agent });
    while ((await sleep(POLL_MS), !isOver())) {
      const answer = await ask(url, { agent, headers: { "if-none-match": tag } });
      if (![200, 304].includes(answer.status)) throw new Error(`HTTP ${answer.status}`);
      answers.push(answer);
      ({ tag } = answer);
    }
    agent.destroy();
  }
  await Promise.all(Array.from({ length: PAGES }, (_, number) => page(number)));
  return answers;
}

async function polling(title, service, availability, meanwhile) {
  let isOver = false;
  const pages = openPages(availability, () => isOver);
  await sleep(POLL_MS);
  const groups = [[service.pid], databaseProcesses(service.folder)];
  const before = groups.map(cpuSeconds);
  const started = performance.now();
  while (performance.now() - started < SECONDS * 1000) await Promise.all([sleep(POLL_MS), meanwhile?.()]);
  const [own, database] = groups.map((pids, index) =>
    (((cpuSeconds(pids) - before[index]) * 1000) / (performance.now() - started)).toFixed(2),
  );
  isOver = true;
  const answers = await pages;
  const sent = answers.filter(({ status }) => status === 200).length;
  console.log(
    `${PAGES} pages, ${title}: ${spread(answers)}; ${own} of a core, and PostgreSQL ${database}; ${sent} of ${answers.length} had a body`,
  );
}

async function besideDownloads(service, availability) {
  const wasm = `${service.url}${readdirSync("dist").find((name) => name.startsWith("app-"))}/site_bg.wasm`;
  const times = async () => {
    const answers = [];
    for (let turn = 0; turn < 300; turn++) answers.push(await ask(availability));
    return spread(answers);
  };
  const alone = await times();
  let isOver = false;
  const downloads = Array.from({ length: 20 }, async () => {
    while (!isOver) await ask(wasm, { headers: { "accept-encoding": "gzip, br" } });
  });
  console.log(`Availability alone: ${alone}. Beside 20 downloads that never pause: ${await times()}`);
  isOver = true;
  await Promise.all(downloads);
}

async function withDatabaseHung(service, availability) {
  const database = databaseProcesses(service.folder);
  database.forEach((pid) => process.kill(pid, "SIGSTOP"));
  try {
    const { status, ms } = await ask(availability);
    console.log(`With the database hung: HTTP ${status} after ${(ms / 1000).toFixed(1)} s`);
    const halfSent = connect(new URL(service.url).port, "127.0.0.1").on("error", () => {});
    await once(halfSent, "connect");
    halfSent.write("GET / HTTP/1.1\r\nHo");
    await sleep(100);
    const started = performance.now();
    await service.stop();
    console.log(
      `Told to stop then, with a request half sent: gone after ${((performance.now() - started) / 1000).toFixed(1)} s`,
    );
    halfSent.destroy();
  } finally {
    database.forEach((pid) => process.kill(pid, "SIGCONT"));
  }
}

await withService(async (service) => {
  let made = 3 * BOOKINGS_A_DAY;
  await book(service.url, 3, 0, made);
  const availability = `${service.url}api/v1/availability?date=${dates[1]}`;
  console.log(`A full day is ${((await ask(availability)).bytes / 1000).toFixed(0)} KB`);
  await polling("with no change", service, availability);
  await polling("with a booking between any two polls", service, availability, () =>
    book(service.url, 3, made, ++made),
  );
  await besideDownloads(service, availability);
  await withDatabaseHung(service, availability);
});
