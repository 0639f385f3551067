import { createHmac } from "node:crypto";
import { serveStandIn } from "./serve";

export const TAP_KEYS = { secret_key: "sk_test_tap_stand_in" };

/** Tap's charges and refunds as their documentation describes them. */
export async function startTap() {
  const charges = [];
  const refunds = [];
  const once = (all, request, make) => {
    const earlier = all.find(
      ({ reference }) => reference.idempotent === request.reference.idempotent,
    );
    if (!earlier) all.push({ ...request, ...make(all.length + 1) });
    return earlier ?? all.at(-1);
  };

  const standIn = await serveStandIn(({ url, headers, body }) => {
    // The customer's page, which here ends the charge as its address says.
    const paying = charges.find(({ transaction }) => transaction.url === url.origin + url.pathname);
    if (paying) return [200, Object.assign(paying, { status: url.searchParams.get("status") })];
    if (headers.authorization !== `Bearer ${TAP_KEYS.secret_key}`)
      return [401, { errors: [{ code: "2107" }] }];
    const [, , resource, id] = url.pathname.split("/");
    const request = body && JSON.parse(body);
    if (resource === "charges" && id) return [200, charges.find((each) => each.id === id)];
    if (resource === "charges") {
      if (!request.customer.first_name || !request.customer.phone.number)
        return [400, { errors: [{ code: "1124" }] }];
      return [
        200,
        once(charges, request, (number) => ({
          id: `chg_${number}`,
          status: "INITIATED",
          transaction: { url: `${standIn.origin}/pay/${number}`, created: "1798000000000" },
        })),
      ];
    }
    if (id !== "list" && tap.refusesRefunds) return [400, { errors: [{ code: "1143" }] }];
    if (id !== "list")
      return [
        200,
        once(refunds, request, (number) => ({ id: `re_${number}`, status: tap.refundStatus })),
      ];
    const listed = refunds.filter(({ charge_id }) => request.charges.includes(charge_id));
    return listed.length > 0
      ? [200, { refunds: listed, has_more: false }]
      : [400, { message: "Refunds not found" }];
  });

  function webhookFor(charge, _type?: string, secret = TAP_KEYS.secret_key) {
    const { id, amount, currency, reference, status, transaction } = charge;
    const signed = `x_id${id}x_amount${amount.toFixed(3)}x_currency${currency}x_gateway_reference${reference.gateway ?? ""}x_payment_reference${reference.payment ?? ""}x_status${status}x_created${transaction.created}`;
    return {
      body: JSON.stringify(charge),
      headers: { hashstring: createHmac("sha256", secret).update(signed).digest("hex") },
    };
  }

  const tap = Object.assign(standIn, {
    refundStatus: "REFUNDED",
    refusesRefunds: false,
    chargeAt: (url: string) => charges.find(({ transaction }) => transaction.url === url),
    refundsOf: (charge) => refunds.filter(({ charge_id }) => charge_id === charge.id),
    fail: (charge) => Object.assign(charge, { status: "DECLINED" }),
    pay: (charge, changes = {}) =>
      Object.assign(charge, {
        status: "CAPTURED",
        reference: { ...charge.reference, payment: `knet-${charge.id}` },
        ...changes,
      }),
    webhookFor,
  });
  return tap;
}
