// One turn through every route of the shared book. Each turn has a day, a guest and a member of staff of its own.

import { randomBytes, randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import Stripe from "stripe";
import { PASSPHRASE } from "../../tests/journeys/support/service.js";
import { dateIn, NOW } from "./venue.js";
import { bookingOf, idOf, phoneOf, surnameOf } from "./year.js";

const SECRET = "only for the bench";
export const SETTINGS = { KEEP_DAYS: "9999", STRIPE_WEBHOOK_SECRET: SECRET, SIGN_INS_PER_MINUTE: "1000" };

/** These may grow with the book, and are asked once. */
export const EXPORTS = [
  ["GET /api/v1/owner/backup, an export", ""],
  ["GET /api/v1/host/bookings, an export of everything", ""],
  ["GET /api/v1/host/bookings, an export from today on", `?from=${dateIn(0)}`],
];

export async function asksOf(ask, turn) {
  // The restaurant is closed on Mondays.
  const date = dateIn(1 + turn + Math.floor((turn + 1) / 6));
  await asGuest(ask, turn, date);
  await atTheDesk(ask, turn);
  await aboutGuests(ask, turn);
  await asOwner(ask, turn);
}

async function asGuest(ask, turn, date) {
  for (const route of ["/healthz", "/api/v1/time", "/api/v1/weather", "/api/v1/openapi.json"])
    await ask(`GET ${route}`, 200);
  const busy = bookingOf(60 + 120 * turn).sitting.date;
  await ask("GET /api/v1/availability", 200, { query: `?date=${busy}` });
  await ask("GET /api/v1/times", 200, { query: `?date=${busy}&guests=2` });
  const keyed = (key) => ({ "hold-key": `guest ${turn}`, "idempotency-key": `${key} ${turn}` });
  const who = (number) => ({
    name: "Ann",
    phone: `07700 9${number}${String(turn).padStart(4, "0")}`,
    email: `${number}.${turn}@example.org`,
  });
  const party = { date, time: "19:00", guests: 8, ...who(1) };
  await ask("PUT /api/v1/hold", 200, { body: party, headers: keyed() });
  await ask("DELETE /api/v1/hold", 204, { headers: keyed() });
  const { id, reference } = (await ask("POST /api/v1/bookings", 201, { body: party, headers: keyed("first") })).json();
  await ask("POST /api/v1/bookings", 201, { body: { ...party, ...who(2) }, headers: keyed("second") });
  await ask("POST /api/v1/lookup", 200, { body: party, headers: keyed("first") });
  await ask("GET /api/v1/bookings/{id}", 200, { id });
  await ask("GET /api/v1/bookings/{id}/calendar.ics", 200, { id });
  await ask("PUT /api/v1/bookings/{id}", 200, { id, body: { ...party, notes: "A birthday" } });
  await ask("POST /api/v1/bookings/{id}/coming", 200, { id });
  await ask("DELETE /api/v1/bookings/{id}/consents", 200, { id });
  await ask("POST /api/v1/bookings/{id}/confirm, refused", 422, { id, body: { proof: "none" } });
  await ask("POST /api/v1/bookings/{id}/pay, with no Stripe key", 200, { id });
  const wish = { ...party, ...who(3), from: "19:00", until: "19:00" };
  const entry = (await ask("POST /api/v1/waitlist", 201, { body: wish, headers: keyed("third") })).json();
  await ask("POST /api/v1/waitlist/{id}/accept, refused", 422, { id: entry.id });
  await ask("DELETE /api/v1/waitlist/{id}", 200, { id: entry.id });

  for (const session of ["a", "b"]) {
    const object = { id: `cs_${session}${turn}`, payment_status: "paid", currency: "gbp", amount_total: 4000 };
    const payload = JSON.stringify({ type: "checkout.session.completed", data: { object } });
    const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret: SECRET, timestamp: NOW });
    await ask("POST /api/v1/stripe/webhook", 200, { body: payload, headers: { "stripe-signature": signature } });
  }
  await ask("GET /api/v1/host/payments", 200);
  await ask("POST /api/v1/host/payments/{id}", 200, { id: `cs_a${turn}`, body: { booking: reference } });
  await ask("DELETE /api/v1/host/payments/{id}", 204, { id: `cs_b${turn}` });
  await ask("DELETE /api/v1/bookings/{id}", 200, { id });
  // The trattoria has no games.
  await ask("POST /api/v1/trade/worlds, refused", 404);
  const upgrade = { connection: "upgrade", upgrade: "websocket", "sec-websocket-version": "13" };
  await ask("GET /api/v1/trade/socket, refused", 404, {
    headers: { ...upgrade, "sec-websocket-key": randomBytes(16).toString("base64") },
  });
}

async function atTheDesk(ask, turn) {
  const known = bookingOf(61 + 120 * turn);
  for (const [purpose, query] of [
    ["a day", `date=${known.sitting.date}&with-present=true`],
    ["a month's report", `from=${dateIn(-30)}&until=${dateIn(0)}`],
    ["the first flags after publishing", `from=${dateIn(-1)}&flagged=true`],
    ["the flags", `from=${dateIn(-1)}&flagged=true`],
    ["open deposits", "open-deposits=true"],
    ["a search for a rare name", `search=${surnameOf(61 + 120 * turn)}`],
    ["a search for a common name", "search=greta"],
    ["a search for two letters", "search=ad"],
    ["a search for a number", `search=${known.contact.phone}`],
    ["a search for no one", "search=wilhelmina"],
  ])
    await ask(`GET /api/v1/host/bookings, ${purpose}`, 200, { query: `?${query}` });
  await ask("GET /api/v1/host/bookings/{id}", 200, { id: known.id });
  const request = { date: dateIn(2), time: "12:00", guests: 2, tables: [1 + turn], name: "Caller", phone: "" };
  const enter = { enter: { source: "phone", entry: { request, minutes: 90 } } };
  await ask("POST /api/v1/host/bookings/{id}", 200, { id: randomUUID().replaceAll("-", ""), body: enter });
  await ask("PUT /api/v1/host/sold-out/{id}", 204, { id: "pesto" });
  await ask("GET /api/v1/host/sold-out", 200);
  await ask("DELETE /api/v1/host/sold-out/{id}", 204, { id: "pesto" });
  const { token } = (await ask("POST /api/v1/session", 201, { body: { passphrase: PASSPHRASE } })).json();
  await ask("DELETE /api/v1/host/session", 204, { headers: { authorization: `Bearer ${token}` } });
}

async function aboutGuests(ask, turn) {
  const [guest, other] = [10, 11].map((number) => ({ phone: phoneOf(number + 20 * turn) }));
  const none = { text: "", avoids: [] };
  await ask("PUT /api/v1/host/guests/notes", 204, { body: { guest, seen: none, notes: { ...none, text: "Window" } } });
  await ask("GET /api/v1/host/guests, a day's", 200, { query: `?date=${bookingOf(120 * turn).sitting.date}` });
  await ask("GET /api/v1/host/guests, a caller", 200, { query: `?search=${guest.phone}` });
  const [{ identities }] = (
    await ask("GET /api/v1/host/guests, a sent link's", 200, { query: `?phone=${other.phone}` })
  ).json();
  await ask("POST /api/v1/host/guests/merge", 204, { body: { guest, with: other } });
  await ask("POST /api/v1/host/guests/part", 204, { body: { leaving: identities } });
  await ask("POST /api/v1/owner/guests/export", 200, { body: guest });
  await ask("POST /api/v1/owner/guests/erase", 200, { body: other });
  await ask("POST /api/v1/owner/guests/restore", 200, { body: [] });
}

async function asOwner(ask, turn) {
  const rows = Array.from({ length: 100 }, (_, row) => bookingOf(row + 120 * turn));
  const [days, references] = [rows.map(({ sitting }) => sitting.date), rows.map(({ reference }) => reference)];
  const related = { days, references, ids: rows.map((_, row) => `import-${idOf(row)}`) };
  await ask("POST /api/v1/owner/related-bookings, an import of 100 rows", 200, { body: related });
  const { id } = (
    await ask("POST /api/v1/owner/staff", 201, { body: { name: `Staff ${turn}`, passphrase: SECRET } })
  ).json();
  await ask("PUT /api/v1/owner/staff/{id}", 204, { id, body: { passphrase: SECRET } });
  for (const route of ["staff", "mail", "setup"]) await ask(`GET /api/v1/owner/${route}`, 200);
  await ask("DELETE /api/v1/owner/staff/{id}", 204, { id });
  await ask("POST /api/v1/owner/mail/test, refused", 422, { body: { to: "ann@example.org" } });
  await ask("POST /api/v1/owner/pictures", 200, {
    body: { base64: readFileSync("static/images/icon-192.png", "base64") },
  });
  for (const [purpose, from, to] of [
    ["new words", /A deposit is/, `${turn}. A deposit is`],
    ["a table moved", /(<table number="21" seats="2" x=")\d+/, `$1${100 + turn}`],
    ["longer hours", /to="15:\d\d"/, `to="15:${10 + turn}"`],
  ]) {
    const { revision, files } = (await ask("GET /api/v1/owner/site", 200)).json();
    const body = { revision, files: { ...files, restaurant: files.restaurant.replace(from, to) } };
    const { outcome } = (await ask(`POST /api/v1/owner/site, ${purpose}`, 200, { body })).json();
    if (outcome !== "published") throw new Error(`${purpose}: ${outcome}`);
  }
  await ask("GET /api/v1/owner/site/versions/{id}", 200, { id: 1 });
}
