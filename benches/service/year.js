// A book of 60 bookings a day at the trattoria, around the present. The next three weeks are left empty.

import { execFileSync } from "node:child_process";
import { dateIn, NOW } from "./venue.js";

const A_DAY = 60;
const EMPTY_DAYS = 21;
const GIVEN = ["Ada", "Bruno", "Chiara", "Dev", "Elena", "Femi", "Greta", "Hugo", "Ines", "Jonas", "Kaia"];
const PRICING = { currency: "GBP", symbol: "£", tax_name: "VAT", tax_rate: 2000 };
const DEPOSIT = { amount: 2000, per_guest: 1000, from_guests: 2, payments: [], pricing: PRICING };

export const idOf = (number) => String(number).padStart(32, "b");
/** Every tenth booking is a regular's, who comes five times. */
const guestOf = (number) => (number % 10 ? number : Math.floor(number / 3000) * 3000 + (number % 600));
export const phoneOf = (number) => `07${String(100_000_007 + guestOf(number) * 7919).padStart(9, "0")}`;
export const surnameOf = (number) =>
  `S${(guestOf(number) * 104_729 + 1e9).toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit])}`;

/** Even days of the book are past, and odd ones to come. */
export function bookingOf(number) {
  const [day, place] = [Math.floor(number / A_DAY), number % A_DAY];
  const days = day % 2 ? EMPTY_DAYS + (day + 1) / 2 : -1 - day / 2;
  const [date, time] = [dateIn(days), ["12:00", "13:30", "17:30", "20:00"][Math.floor(place / 15)]];
  const offset =
    new Date(`${date}T12:00Z`).toLocaleString("en-GB", { timeZone: "Europe/London", hour: "numeric" }) - 12;
  const start = Date.parse(`${date}T${time}Z`) / 1000 - offset * 3600;
  // One in fifty owes a deposit, where that has been asked for by now. Those of the past were never paid.
  const owes = number % 50 === 7 && days < 60;
  const name = `${GIVEN[guestOf(number) % GIVEN.length]} ${surnameOf(number)}`;
  return {
    id: idOf(number),
    reference: `OLIVE-${String(number).padStart(6, "0")}`,
    status: new Date(date).getUTCDay() === 1 || /2027-(05-(03|31)|08-0|12-31)/.test(date) ? "cancelled" : "confirmed",
    source: "phone",
    sitting: { date, time, span: { start, end: start + 5400 } },
    guests: 2,
    area: "sala",
    area_name: "Dining Room",
    tables: [1 + (place % 15)],
    contact: { name, phone: phoneOf(number), email: `${surnameOf(number)}@example.org`, notes: "" },
    order: { lines: [], pricing: PRICING },
    deposit: owes ? { ...DEPOSIT, asked: NOW, returnable: false, underpaid: false, waived: false } : undefined,
    made: Math.min(NOW, start - 86_400),
    revision: 0,
  };
}

export async function fill(asOwner, size, database) {
  let next = 0;
  async function restore() {
    for (let first; (first = A_DAY * next++) < size;) {
      const record = (_, place) => ({ booking: bookingOf(first + place), staff_notes: "", history: [] });
      const answer = await asOwner(`POST /api/v1/host/bookings/${idOf(first)}`, {
        "restore-many": Array.from({ length: A_DAY }, record),
      });
      if (answer.status !== 200) throw new Error(JSON.stringify(answer.json()));
    }
  }
  await Promise.all([restore(), restore()]);
  // As the database would have done by itself, while the book grew.
  const programs = execFileSync("scripts/lib/postgres.sh", ["bin"]).toString().trim();
  execFileSync(`${programs}/psql`, ["--command", "VACUUM ANALYZE", "--command", "CHECKPOINT", database]);
}
