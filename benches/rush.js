// 2,000 guests in 10 seconds want one Saturday on 100 tables, while one visitor keeps asking about another day.
// Then what it costs to work out a full day's times afresh. AGAINST names another build to measure too.

import { setTimeout as sleep } from "node:timers/promises";
import { dateIn, percentile, SATURDAY, seeded, withVenue } from "./service/venue.js";

const GUESTS = 2000;
const SECONDS = 10;
const SEED = Number(process.env.SEED ?? 2027);
const SIZES = [1, 2, 2, 2, 2, 2, 2, 2, 2, 3, 3, 4, 4, 4, 4, 5, 6, 6, 7, 8];
const WANTED = ["12:30", "13:00", "18:00", "18:30", "19:00", "19:00", "19:30", "19:30", "20:00", "20:30"];

const minutes = (time) => time.slice(0, 2) * 60 + Number(time.slice(3));
const spread = (times) => `median ${percentile(times, 50).toFixed(1)} ms, 99% ${percentile(times, 99).toFixed(1)} ms`;

/** Asks for the times, holds the free one nearest to the wanted, and books. It looks again if that has gone. */
async function guest(call, number, date, { guests, wanted }) {
  const headers = { "x-forwarded-for": `2001:db8:${number.toString(16)}::1`, "hold-key": `guest ${number}` };
  for (let tries = 0; tries < 3; tries++) {
    const times = await call(`GET /api/v1/times?date=${date}&guests=${guests}`, undefined, headers);
    const distance = ({ time }) => Math.abs(minutes(time) - minutes(wanted));
    const free = times.status === 200 ? times.json().filter((start) => start.free) : [];
    const { time } = free.sort((a, b) => distance(a) - distance(b))[0] ?? {};
    if (!time) return false;
    if ((await call("PUT /api/v1/hold", { date, time, guests }, headers)).status !== 200) continue;
    const party = { date, time, guests, name: `Guest ${number}`, phone: `07700 9${String(number).padStart(5, "0")}` };
    if ((await call("POST /api/v1/bookings", party, { ...headers, "idempotency-key": `${number}` })).status === 201)
      return true;
  }
  return false;
}

function wishes(count) {
  const random = seeded(SEED);
  const pick = (list) => list[Math.floor(random() * list.length)];
  return Array.from({ length: count }, () => ({ guests: pick(SIZES), wanted: pick(WANTED), at: random() }));
}

/** Another day's times, and a hold there, until `isOver`. */
async function otherDay(call, isOver) {
  const times = [];
  for (let turn = 0; !isOver(); turn++) {
    const [date, guests] = [dateIn(10), 2 + (turn % 4)];
    const headers = { "x-forwarded-for": `2001:db9:${turn.toString(16)}::1`, "hold-key": "elsewhere" };
    times.push((await call(`GET /api/v1/times?date=${date}&guests=${guests}`, undefined, headers)).milliseconds);
    times.push((await call("PUT /api/v1/hold", { date, time: "19:00", guests }, headers)).milliseconds);
    await sleep(20);
  }
  return times;
}

async function rush({ call }) {
  const idleUntil = performance.now() + 4000;
  const idle = await otherDay(call, () => performance.now() > idleUntil);
  const answers = [];
  const noted = async (line, ...rest) => {
    const answer = await call(line, ...rest);
    answers.push({ ...answer, route: line.split("?")[0] });
    return answer;
  };
  let isOver = false;
  const beside = otherDay(call, () => isOver);
  const arrive = (wish, number) => sleep(wish.at * SECONDS * 1000).then(() => guest(noted, number, SATURDAY, wish));
  const booked = (await Promise.all(wishes(GUESTS).map(arrive))).filter(Boolean).length;
  isOver = true;
  const unanswered = answers.filter(({ status }) => status === 503).length;
  console.log(`  ${answers.length} requests, ${unanswered} answered 503, ${booked} parties booked`);
  console.log(`  All: ${spread(answers.map((answer) => answer.milliseconds))}`);
  for (const route of new Set(answers.map((answer) => answer.route))) {
    const own = answers.filter((answer) => answer.route === route);
    const refused = own.filter((answer) => answer.status >= 400).length;
    console.log(`  ${route} (${own.length}, ${refused} refused): ${spread(own.map((answer) => answer.milliseconds))}`);
  }
  console.log(`  Another day, idle: ${spread(idle)}. In the rush: ${spread(await beside)}`);
}

/** The mean time of a first answer for each size of party, on Saturdays that one guest after another has filled. */
async function fresh({ call }, count, days) {
  const dates = Array.from({ length: days }, (_, week) => dateIn(4 + 7 * week));
  const starts = (await call(`GET /api/v1/times?date=${SATURDAY}&guests=2`)).json();
  for (const [number, { guests, at }] of wishes(count * days).entries()) {
    const [date, { time }] = [dates[number % days], starts[Math.floor(at * starts.length)]];
    const party = { date, time, guests, name: "Guest", phone: `07700 9${String(number).padStart(5, "0")}` };
    const headers = { "x-forwarded-for": `2001:db8:${number.toString(16)}::1`, "idempotency-key": `${number}` };
    await call("POST /api/v1/bookings", party, headers);
  }
  let total = 0;
  for (const date of dates)
    for (let guests = 1; guests <= 8; guests++)
      total += (await call(`GET /api/v1/times?date=${date}&guests=${guests}`)).milliseconds;
  return total / 8 / days;
}

const builds = [["This build"], ...(process.env.AGAINST ? [["The other build", process.env.AGAINST]] : [])];
for (const [name, program] of builds) {
  console.log(name);
  await withVenue({ isLarge: true, program }, rush);
}
for (const [floor, isLarge, count, days] of [
  ["the trattoria", false, 150, 8],
  ["100 tables", true, 700, 2],
]) {
  const times = [];
  for (const [, program] of builds)
    times.push(await withVenue({ isLarge, program }, (venue) => fresh(venue, count, days)));
  const ratio = times[1]
    ? `, which is ${(times[0] / times[1]).toFixed(2)} of the other's ${times[1].toFixed(1)} ms`
    : "";
  console.log(`A full day's times afresh, at ${floor}: ${times[0].toFixed(1)} ms${ratio}`);
}
