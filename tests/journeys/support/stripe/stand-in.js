// Stripe's API on loopback, with a page to pay at. It refuses what the types in Stripe's library do not allow.
// A test steers it with POST /test/NAME, for each name in `controls`. Run as a program, it prints its settings.

import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";
import Stripe from "stripe";
import { Account, Refusal } from "./account.js";
import { faults, unflatten } from "./types.js";

const KEY = "sk_live_only-for-the-tests";
const SECRET = "whsec_only-for-the-tests";

const list = (data) => ({ object: "list", data, has_more: false });
/** Each call, with the type of its parameters. */
const CALLS = [
  [/^POST \/v1\/checkout\/sessions$/, "SessionCreateParams", (account, asked) => account.open(asked)],
  [/^POST \/v1\/checkout\/sessions\/(\w+)\/expire$/, "SessionExpireParams", (account, _, id) => account.expire(id)],
  [/^GET \/v1\/checkout\/sessions\/(\w+)$/, "SessionRetrieveParams", (account, _, id) => account.session(id)],
  [/^GET \/v1\/checkout\/sessions$/, "SessionListParams", (account) => list(account.sessions.slice(-1))],
  [/^POST \/v1\/refunds$/, "RefundCreateParams", (account, asked) => account.refund(asked)],
  [
    /^GET \/v1\/refunds$/,
    "RefundListParams",
    (account, asked) => list(account.refunds.filter((refund) => refund.payment_intent === asked.payment_intent)),
  ],
];

/** A status and a body. */
async function answerOf(work) {
  try {
    return [200, JSON.stringify((await work()) ?? {})];
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return [error.status, JSON.stringify({ error: { type: "invalid_request_error", code: error.message } })];
  }
}

export async function stripeStandIn() {
  const server = createServer(serve);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const origin = `http://127.0.0.1:${server.address().port}`;
  const account = new Account(origin);
  const answered = new Map();
  /** What goes wrong with the next calls: `fail` does nothing, while `lose` and `hang` do the work and never say. */
  let troubles = [];
  /** Every call that broke the types or the rules for keys. */
  const mistakes = [];

  const controls = {
    pay: (order) => account.pay(order),
    settle: (order) => account.settle(order),
    refund: (order) => account.refund(order),
    dispute: (order) => account.dispute(order),
    trouble: ({ next }) => void (troubles = next),
    state: () => ({ ...account, mistakes }),
    /** Sends the events at these places, or else all of them, the newest first. They are signed by the book's clock. */
    async deliver({ to, places = [...account.events.keys()].reverse() }) {
      const timestamp = await (await fetch(new URL("api/v1/time", to))).json();
      for (const place of places) {
        const payload = JSON.stringify(account.events[place]);
        const signature = Stripe.webhooks.generateTestHeaderString({ payload, secret: SECRET, timestamp });
        const request = { method: "POST", headers: { "stripe-signature": signature }, body: payload };
        const { ok, status } = await fetch(new URL("api/v1/stripe/webhook", to), request);
        if (!ok) throw new Refusal(`the webhook answered ${status}`);
      }
    },
  };

  async function call({ method, headers }, path, form) {
    if (headers.authorization !== `Bearer ${KEY}`) return [401, "{}"];
    const [pattern, type, work] = CALLS.find(([pattern]) => pattern.test(`${method} ${path}`));
    const [asked, key] = [unflatten(form), headers["idempotency-key"]];
    const found = faults(type, asked);
    if (headers["stripe-version"] !== Stripe.API_VERSION) found.push("it names another version of the API");
    if (method === "POST" && !key) found.push(`${path} has no idempotency key`);
    mistakes.push(...found);
    if (found.length) return [400, JSON.stringify({ error: { type: "invalid_request_error", message: found[0] } })];
    const earlier = answered.get(key);
    if (earlier && earlier.form !== form) return [400, JSON.stringify({ error: { type: "idempotency_error" } })];
    const answer = earlier?.answer ?? answerOf(() => work(account, asked, pattern.exec(`${method} ${path}`)[1]));
    if (key) answered.set(key, { form, answer });
    return answer;
  }

  function paymentPage({ method }, id, response) {
    const { locale, success_url: back } = account.asked[id];
    if (method === "POST") return (account.pay({ id }), response.writeHead(303, { location: back }).end());
    const page = `<!doctype html><html lang="${locale}"><title>Pay</title><link rel="icon" href="data:,">
      <form method="post"><button>Pay ${account.session(id).amount_total} cents</button></form><a href="${back}">Back</a>`;
    response.writeHead(200, { "content-type": "text/html" }).end(page);
  }

  async function serve(request, response) {
    const { pathname, search } = new URL(request.url, origin);
    const [body, last] = [await text(request).catch(() => null), pathname.split("/").at(-1)];
    const send = ([status, json]) => response.writeHead(status, { "content-type": "application/json" }).end(json);
    if (body === null) return;
    if (pathname.startsWith("/test/")) return send(await answerOf(() => controls[last](JSON.parse(body))));
    if (pathname.startsWith("/c/pay/")) return paymentPage(request, last, response);
    const trouble = troubles.shift();
    if (trouble === "fail") return send([503, "{}"]);
    const answer = await call(request, pathname, body || search);
    if (trouble === "lose") response.destroy();
    if (!trouble) send(answer);
  }

  const settings = { STRIPE_ORIGIN: origin, STRIPE_SECRET_KEY: KEY, STRIPE_WEBHOOK_SECRET: SECRET };
  return { ...controls, settings, close: () => server.close().closeAllConnections() };
}

if (process.argv[1] === import.meta.filename) console.log(JSON.stringify((await stripeStandIn()).settings));
