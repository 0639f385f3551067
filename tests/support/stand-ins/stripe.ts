import { createHmac } from "node:crypto";
import { type Reply, serveStandIn } from "./serve";

export const STRIPE_KEYS = { secret_key: "sk_test_stand_in", webhook_secret: "whsec_stand_in" };

const refuse = (message: string, status = 400): Reply => [
  status,
  { error: { type: "invalid_request_error", message } },
];

/** Stripe Checkout and refunds as their documentation describes them, with a page that pays. */
export async function startStripe() {
  const sessions = [];
  const refunds = [];
  const answered = new Map<string, Reply>();
  const sessionWithId = (id: string) => sessions.find((each) => each.id === id);

  function pay(session, changes = {}) {
    Object.assign(session, {
      status: "complete",
      payment_status: "paid",
      payment_intent: session.id.replace("cs_", "pi_"),
      ...changes,
    });
  }

  function createSession(fields: Record<string, string>): Reply {
    const price = (name: string) => fields[`line_items[0][price_data][${name}]`];
    const [currency, amount] = [price("currency"), Number(price("unit_amount"))];
    if (fields.mode !== "payment" || !Number.isInteger(amount)) return refuse("Invalid session");
    if (currency === "kwd" && amount % 10 !== 0) return refuse("The last digit must be 0");
    if (Number(fields.expires_at) < Date.now() / 1000 + 1800)
      return refuse("expires_at is too soon");
    const id = `cs_${sessions.length + 1}`;
    const { client_reference_id, success_url } = fields;
    sessions.push({
      id,
      object: "checkout.session",
      url: `${standIn.origin}/pay/${id}`,
      status: "open",
      payment_status: "unpaid",
      payment_intent: null,
      amount_total: amount,
      currency,
      client_reference_id,
      success_url,
    });
    return [200, sessions.at(-1)];
  }

  function createRefund({ payment_intent, amount }: Record<string, string>): Reply {
    const session = sessions.find((each) => each.payment_intent === payment_intent);
    const made = refunds.filter(
      (each) => each.payment_intent === payment_intent && each.status !== "failed",
    );
    if (made.reduce((total, each) => total + each.amount, Number(amount)) > session.amount_total)
      return refuse("Refund amount is greater than the unrefunded amount on the charge");
    if (session.currency === "kwd" && Number(amount) % 10 !== 0)
      return refuse("The last digit must be 0");
    refunds.push({
      id: `re_${refunds.length + 1}`,
      object: "refund",
      payment_intent,
      amount: Number(amount),
      status: "succeeded",
    });
    return [200, refunds.at(-1)];
  }

  const standIn = await serveStandIn(({ method, url, headers, body }) => {
    const [, version, ...path] = url.pathname.split("/");
    if (version === "pay") {
      const session = sessionWithId(path[0]);
      pay(session);
      return [200, `<a href="${session.success_url}">Return to the venue</a>`];
    }
    if (headers.authorization !== `Bearer ${STRIPE_KEYS.secret_key}`)
      return refuse("Invalid API key", 401);
    const [resource, , id, action] = path;
    if (method === "GET" && resource === "refunds")
      return [
        200,
        {
          object: "list",
          data: refunds.filter(
            (each) => each.payment_intent === url.searchParams.get("payment_intent"),
          ),
        },
      ];
    if (id) {
      const session = sessionWithId(id);
      if (!session || (action === "expire" && session.status !== "open"))
        return refuse("No such open session");
      if (action === "expire") session.status = "expired";
      return [200, session];
    }
    const key = String(headers["idempotency-key"]);
    const fields = Object.fromEntries(new URLSearchParams(body));
    answered.set(
      key,
      answered.get(key) ?? (resource === "refunds" ? createRefund : createSession)(fields),
    );
    return answered.get(key);
  });

  /** A signed event, with the session as it is at this moment. */
  function webhookFor(
    session,
    type = "checkout.session.completed",
    secret = STRIPE_KEYS.webhook_secret,
  ) {
    const body = JSON.stringify({ id: "evt_1", object: "event", type, data: { object: session } });
    const time = Math.floor(Date.now() / 1000);
    return {
      body,
      headers: {
        "Stripe-Signature": `t=${time},v1=${createHmac("sha256", secret).update(`${time}.${body}`).digest("hex")}`,
      },
    };
  }

  return Object.assign(standIn, {
    chargeAt: (url: string) => sessions.find((each) => each.url === url),
    refundsOf: (session) =>
      refunds.filter(({ payment_intent }) => payment_intent === session.payment_intent),
    fail: (session) => Object.assign(session, { status: "expired" }),
    pay,
    webhookFor,
  });
}
