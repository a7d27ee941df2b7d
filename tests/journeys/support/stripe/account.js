// The money of one Stripe account: its sessions, its refunds, and the events that tell of them.

import { faults } from "./types.js";

/** What Stripe would answer with an error. */
export class Refusal extends Error {
  constructor(code, status = 400) {
    super(code);
    this.status = status;
  }
}

export class Account {
  sessions = [];
  refunds = [];
  events = [];
  /** The parameters that each session was made with, by its id. */
  asked = {};

  constructor(origin) {
    this.origin = origin;
  }

  session(id) {
    const found = this.sessions.find((session) => session.id === id);
    if (!found) throw new Refusal("resource_missing", 404);
    return found;
  }

  open(asked) {
    const [{ quantity, price_data: price }] = asked.line_items;
    if (asked.mode !== "payment" || !URL.canParse(asked.success_url)) throw new Refusal("parameter_invalid");
    if (Number(price.unit_amount) < 50) throw new Refusal("amount_too_small");
    const id = `cs_live_${this.sessions.length}`;
    this.asked[id] = asked;
    this.sessions.push({
      id,
      object: "checkout.session",
      amount_total: quantity * price.unit_amount,
      client_reference_id: asked.client_reference_id,
      currency: price.currency,
      livemode: true,
      payment_intent: null,
      payment_status: "unpaid",
      status: "open",
      url: `${this.origin}/c/pay/${id}`,
    });
    return this.session(id);
  }

  expire(id) {
    return this.#end(id, { status: "expired" }, "checkout.session.expired");
  }

  /** The payer finishes. A bank debit is unpaid until it is settled. */
  pay({ id, isDebit }) {
    const allowed = this.asked[id].allowed_payment_method_types;
    if (isDebit && allowed && !allowed.includes("sepa_debit")) throw new Refusal("payment_method_not_available");
    const paid = { payment_intent: id.replace("cs", "pi"), payment_status: isDebit ? "unpaid" : "paid" };
    return this.#end(id, { status: "complete", ...paid }, "checkout.session.completed");
  }

  settle({ id }) {
    const session = Object.assign(this.session(id), { payment_status: "paid" });
    return this.#tell("checkout.session.async_payment_succeeded", "Session", session);
  }

  refund({ payment_intent, amount, metadata = {} }) {
    const { amount_total: paid, currency } = this.#paidBy(payment_intent);
    const made = this.refunds.filter((refund) => refund.payment_intent === payment_intent);
    const amount_refunded = made.reduce((sum, refund) => sum + refund.amount, Number(amount));
    if (amount_refunded > paid) throw new Refusal("amount_too_large");
    const money = { currency, payment_intent };
    const id = `re_${this.refunds.length}`;
    this.refunds.push({ id, object: "refund", amount: Number(amount), metadata, status: "succeeded", ...money });
    this.#tell("charge.refunded", "Charge", { object: "charge", amount: paid, amount_refunded, ...money });
    return this.#tell("refund.created", "Refund", this.refunds.at(-1));
  }

  dispute({ payment_intent, status }) {
    const { amount_total: amount, currency } = this.#paidBy(payment_intent);
    const type = status === "needs_response" ? "charge.dispute.created" : "charge.dispute.closed";
    return this.#tell(type, "Dispute", { id: "dp_1", object: "dispute", amount, currency, payment_intent, status });
  }

  #paidBy(intent) {
    return this.session(
      this.sessions.find((one) => one.payment_intent === intent && one.payment_status === "paid")?.id,
    );
  }

  #end(id, changes, type) {
    if (this.session(id).status !== "open") throw new Refusal("invalid_request_error");
    return this.#tell(type, "Session", Object.assign(this.session(id), changes, { url: null }));
  }

  #tell(type, kind, object) {
    const [fault] = faults(kind, object);
    if (fault) throw new Error(fault);
    this.events.push({ id: `evt_${this.events.length}`, type, livemode: true, data: { object: { ...object } } });
    return object;
  }
}
