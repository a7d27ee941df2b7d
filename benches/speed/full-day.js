// A Saturday that is booked up to its last free times, and what serving it costs.

import { readFileSync } from "node:fs";
import { day } from "../../tests/journeys/support/service.js";

/** The next that is not today in any of the restaurants' zones. */
export const SATURDAY = [1, 2, 3, 4, 5, 6, 7].map(day).find((date) => new Date(date).getUTCDay() === 6);
const SIZES = [2, 4, 2, 3, 2, 6, 2, 5];
const FREE_TIMES_LEFT = 3;
const REQUESTS = 1000;
/** Linux counts a process's time in hundredths of a second. */
const TICK_MS = 10;

/** Books parties, each from a network of its own, and returns how many. */
export async function fillSaturday(url) {
  const freeTimes = async (guests) =>
    (await (await fetch(`${url}api/v1/times?date=${SATURDAY}&guests=${guests}`)).json()).filter(({ free }) => free);
  let booked = 0;
  for (let turn = 0; turn < 1000 && (await freeTimes(2)).length > FREE_TIMES_LEFT; turn++) {
    const guests = SIZES[turn % SIZES.length];
    const times = await freeTimes(guests);
    if (!times.length) continue;
    const phone = `+44 7700 900${String(turn).padStart(3, "0")}`;
    const network = `10.0.${turn >> 8}.${turn & 255}`;
    const answer = await fetch(`${url}api/v1/bookings`, {
      method: "POST",
      headers: { "content-type": "application/json", "idempotency-key": `${turn}`, "x-forwarded-for": network },
      body: JSON.stringify({
        date: SATURDAY,
        time: times[(turn * 7) % times.length].time,
        guests,
        name: "Guest",
        phone,
      }),
    });
    booked += Number(answer.ok);
  }
  return booked;
}

/** The milliseconds of processor time that a process spends on one request, compression and all. */
export async function processorTime(pid, address) {
  const ticks = () => {
    const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ")[1].split(" ").slice(11, 13);
    return Number(user) + Number(system);
  };
  const before = ticks();
  for (let request = 0; request < REQUESTS; request++) await (await fetch(address)).arrayBuffer();
  return ((ticks() - before) * TICK_MS) / REQUESTS;
}
