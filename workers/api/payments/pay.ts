import { eq, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { MINUTE_MS } from "~/domain/duration";
import { DEFAULT_LANGUAGE, type Language } from "~/domain/language";
import { currencyOf } from "~/domain/money";
import { fitsAmount, isPayable, paymentMethodOf } from "~/domain/payment";
import { log } from "~/log/log.server";
import type { PayRequest } from "~/v5/contract/transaction";
import { changeOptimistically } from "../db/batch";
import { customers } from "../db/tables/customers";
import { members, parties, shares } from "../db/tables/parties";
import { attempts } from "../db/tables/payments";
import { gatewayTermsAt, openGateway } from "../gateways/accounts";
import type { ChargeRequest } from "../gateways/gateway";
import { type Payment, paymentChange, paymentWithId } from "../ledger/payments";
import type { ApiTranslate } from "../messages/sections";
import { translatorFor } from "../messages/translator";
import { findOrderById } from "../orders/find-order";
import { enqueue } from "../outbox/enqueue";
import { Refused } from "../runtime/refused";
import type { Services } from "../runtime/services";
import { randomSecret } from "../secrets/digest";
import { type Branch, requireBranchById } from "../venues/find-branch";
import { type Presenter, presenterFor } from "../venues/presenter";
import { endUnpaid, settlePayment } from "./settle";

/** Stolen cards are tried by the hundred, and a customer needs a few. */
const MOST_ATTEMPTS = 10;

export function gatewayDown(): Refused {
  return new Refused("gateway_down", "The payment gateway cannot be reached. Try again");
}

/** The gateway's page for this payment, or nothing if it turns out to be paid or over. */
export async function startAttempt(
  services: Services,
  known: Payment,
  request: PayRequest,
  language: Language | undefined,
): Promise<string | undefined> {
  const { db } = services;
  // An earlier attempt may have been paid, and the customer must not be asked twice.
  const { payment, isConfirmed } = await settlePayment(services, known);
  if (payment.expiresAt <= Date.now()) await endUnpaid(db, payment.id);
  if (!isPayable(payment.state) || payment.expiresAt <= Date.now()) return undefined;
  if (!isConfirmed) throw gatewayDown();

  const branch = await requireBranchById(services, payment.branchId);
  const wanted = paymentMethodOf(request.payment_type);
  const terms = gatewayTermsAt(services.env, branch).find(
    (each) => each.method === wanted && fitsAmount(each, payment.amount),
  );
  if (!terms)
    throw new Refused("payment_not_offered", "This payment_type cannot pay this amount online");
  const { method, gateway } = terms;
  const returnUrl = request.return_url;
  const pageStillOpen = ({ attempts: tries }: Payment): string | undefined => {
    const latest = tries.at(-1);
    return latest?.state === "open" &&
      latest.gateway === gateway &&
      latest.method === method &&
      latest.returnUrl === returnUrl
      ? latest.url
      : undefined;
  };
  const page = pageStillOpen(payment);
  if (page) return page;
  requireAttemptLeft(payment);

  const reference = `sufra-${payment.id}-${randomSecret(12)}`;
  const charge = {
    reference,
    method,
    returnUrl,
    amount: payment.amount,
    currency: currencyOf(payment.currency),
    ...(await describe(services, branch, payment, language)),
  };
  const started = await openGateway(services, payment.businessId, gateway)
    .then((opened) => opened.start(charge))
    .catch((error: unknown) => {
      log("error", "A payment could not be started", { payment: payment.id }, error);
      throw gatewayDown();
    });

  // A charge that is not stored can do no harm, since its page is given to nobody.
  let url: string | undefined;
  await changeOptimistically(db, async () => {
    const current = await paymentWithId(db, payment.id);
    url = isPayable(current.state) ? (pageStillOpen(current) ?? started.url) : undefined;
    if (url !== started.url || pageStillOpen(current)) return [];
    requireAttemptLeft(current);
    const earlier = current.attempts.filter(({ state }) => state === "open");
    return [
      ...paymentChange(db, current, "awaiting"),
      db.insert(attempts).values({
        paymentId: payment.id,
        reference,
        gateway,
        method,
        chargeId: started.id,
        url,
        returnUrl,
        state: "open",
      }),
      enqueue(
        db,
        "check-attempt",
        sql`(select max(id) from payment_attempts where payment_id = ${payment.id})`,
        Date.now() + MINUTE_MS,
      ),
      ...earlier.map(({ id }) => enqueue(db, "check-attempt", id, Date.now())),
    ];
  });
  return url;
}

function requireAttemptLeft(payment: Payment): void {
  if (payment.attempts.length >= MOST_ATTEMPTS)
    throw new Refused("too_many_tries", `A payment has at most ${MOST_ATTEMPTS} attempts`);
}

async function describe(
  { db }: Services,
  branch: Branch,
  payment: Payment,
  language: Language = DEFAULT_LANGUAGE,
): Promise<Pick<ChargeRequest, "description" | "payer" | "language">> {
  const { text } = presenterFor(branch, language);
  const { subject, payer } = await subjectOf(db, payment, await translatorFor(language), text);
  return {
    description: `${text(branch.file.name)} · ${subject}`,
    payer: { name: payer?.name ?? "", phone: payer?.phone ?? "" },
    language,
  };
}

async function subjectOf(
  db: DrizzleD1Database,
  { orderId, shareId, customerId, purchase }: Payment,
  t: ApiTranslate,
  text: Presenter["text"],
): Promise<{ subject: string; payer: { name: string | null; phone: string | null } | undefined }> {
  if (orderId !== null) {
    const order = await findOrderById(db, orderId);
    return { subject: t("order.title", { number: order?.number }), payer: order };
  }
  if (shareId !== null) {
    const payer = await db
      .select({
        name: members.name,
        phone: sql<string>`coalesce(${customers.phone}, ${members.phone})`,
        table: parties.table,
      })
      .from(shares)
      .innerJoin(parties, eq(parties.id, shares.tabId))
      .leftJoin(members, eq(members.id, shares.memberId))
      .leftJoin(customers, eq(customers.id, shares.customerId))
      .where(eq(shares.id, shareId))
      .get();
    return { subject: t("plan.table", { name: text(payer?.table?.name) }), payer };
  }
  const payer = await db
    .select()
    .from(customers)
    .where(eq(customers.id, customerId ?? 0))
    .get();
  return { subject: text(purchase?.name), payer };
}
