import { eq, sql } from "drizzle-orm";
import { MINUTE_MS } from "~/domain/duration";
import { type Money, stepOf, toDecimal } from "~/domain/money";
import { allowedPayments, fitsAmount, isOnline } from "~/domain/payment";
import { type Part, type PricedPart, pricePart } from "~/domain/pricing/tab-shares";
import type { ShareRequest } from "~/v5/contract/tab";
import { type Customer, requireSameBusiness } from "../auth/tokens";
import { changeAsRead, precondition, type Statement } from "../db/batch";
import { violates } from "../db/errors";
import { members } from "../db/tables/parties";
import { gatewayTermsAt, isPractising } from "../gateways/accounts";
import { newPayment } from "../ledger/payments";
import type { StoredShare } from "../ledger/tabs";
import { spendableOf, walletChange } from "../ledger/wallet";
import { countUse } from "../limits/rate-limit";
import { ringDesks } from "../outbox/notifications";
import type { MemberSecret } from "../parties/find-party";
import { Refused } from "../runtime/refused";
import type { Services } from "../runtime/services";
import { randomSecret } from "../secrets/digest";
import { type Branch, requireBranchById, stillPublished } from "../venues/find-branch";
import { requirePhone } from "../venues/require-phone";
import { type OwnBill, requireOpen, requireOwnBill } from "./bill";
import { type NewShare, requireAmount, shareInsertion, shareWithKey } from "./share-store";

/** Each share can ring the desk or try a card. */
const SHARES_A_MEMBER = { limit: 10, windowMs: 10 * MINUTE_MS };

/** How a share is to be paid: what that makes of it, and what must go with it. */
interface Means {
  readonly share: Pick<NewShare, "state" | "practice">;
  readonly statements: readonly Statement[];
}

/** Pays a share from a wallet, or holds it for its payment online or to staff. */
export async function takeShare(
  services: Services,
  secret: MemberSecret,
  request: ShareRequest,
  customer: Customer | undefined,
): Promise<{ bill: OwnBill; shareId: number }> {
  const { db } = services;
  const idempotencyKey = `${secret.id}.${request.idempotency_key ?? randomSecret()}`;
  const madeIn = ({ shares }: OwnBill): StoredShare | undefined =>
    shares.find((each) => each.idempotencyKey === idempotencyKey);
  let isCounted = false;
  await changeAsRead(db, async () => {
    const bill = await requireOwnBill(db, secret);
    if (madeIn(bill)) return [];
    requireOpen(bill);
    requireSameBusiness(customer, bill);
    const branch = await requireBranchById(services, bill.branchId);
    const memberId = bill.self.id;
    if (bill.shares.some((each) => each.memberId === memberId && each.state === "held"))
      throw new Refused("share_open", "This member is paying a share already");
    if (request.tip > 0 && branch.file.tips.length === 0)
      throw new Refused("tip_not_offered", "This venue takes no tips");

    const { amount, lines } = requirePart(bill, request);
    const { method, part } = request;
    const tip = requireAmount("tip", request.tip, bill.currency);
    const ways = part.kind === "equal" ? part.ways : null;
    const asked = {
      idempotencyKey,
      memberId,
      customerId: customer?.id,
      method,
      ways,
      amount,
      tip,
      state: "held",
    } as const;
    const means = await requireMeans(services, branch, bill, asked, request.phone, customer);
    if (!isCounted) await countUse(db, { key: `shares ${memberId}`, ...SHARES_A_MEMBER });
    isCounted = true;
    return [
      stillPublished(db, branch),
      precondition(
        db,
        sql`not exists (select 1 from tab_shares where tab_id = ${bill.id} and member_id = ${memberId} and state = 'held')`,
      ),
      ...shareInsertion(db, bill, { ...asked, ...means.share }, lines),
      ...means.statements,
    ];
  }).catch((error: unknown) => {
    throw violates(error, "wallet_covers_it") ? walletShort() : error;
  });
  const bill = await requireOwnBill(db, secret);
  return { bill, shareId: madeIn(bill)?.id ?? 0 };
}

function requirePart(bill: OwnBill, { part, expected_amount }: ShareRequest): PricedPart {
  const asked: Part =
    part.kind === "lines"
      ? {
          ...part,
          lines: part.lines.map(({ order_id, line }) => ({ orderId: order_id, position: line })),
        }
      : part;
  const priced = pricePart(bill, asked);
  if (priced.amount === 0)
    throw new Refused("bill_changed", "This has been paid, or someone is paying it");
  if (expected_amount === undefined) return priced;
  const fall = requireAmount("expected_amount", expected_amount, bill.currency) - priced.amount;
  // Everyone is shown the first equal share, and only the first to pay has the odd coin.
  if (fall === 0 || (part.kind === "equal" && fall === stepOf(bill.currency))) return priced;
  throw new Refused(
    "bill_changed",
    `The amount is ${toDecimal(priced.amount, bill.currency)}, not ${expected_amount}`,
  );
}

async function requireMeans(
  services: Services,
  branch: Branch,
  bill: OwnBill,
  share: NewShare,
  typedPhone: string,
  customer: Customer | undefined,
): Promise<Means> {
  const { db } = services;
  const { file, businessId, id: branchId } = branch;
  const { method } = share;
  const gross = share.amount + share.tip;
  if (method === "wallet") return fromWallet(services, branch, share, gross, customer);

  const { cash = true, credit = true } = file.selling.dinein ?? {};
  const terms = gatewayTermsAt(services.env, branch).find(
    (each) => each.method === method && fitsAmount(each, gross),
  );
  const isOffered = allowedPayments(file.payments, { cash, credit }).includes(method);
  if (!isOffered || (isOnline(method) && !terms))
    throw new Refused("payment_not_offered", `${method} cannot pay this amount here`);
  if (!terms)
    return { share: { state: "held" }, statements: ringDesks(db, branchId, "collect", bill.id) };

  const phone = bill.self.phone || (typedPhone && requirePhone(typedPhone, file.country).e164);
  if (!phone && !customer && terms.gateway === "tap")
    throw new Refused("payer_phone_required", "This gateway needs the payer's phone");
  const payment = {
    businessId,
    branchId,
    customerId: customer?.id,
    amount: gross,
    currency: bill.currency.code,
  };
  return {
    share: { state: "held" },
    statements: [
      db.update(members).set({ phone }).where(eq(members.id, bill.self.id)),
      ...newPayment(db, { ...payment, shareId: shareWithKey(share) }),
    ],
  };
}

async function fromWallet(
  services: Services,
  { file, businessId }: Branch,
  share: NewShare,
  gross: Money,
  customer: Customer | undefined,
): Promise<Means> {
  if (!file.wallet) throw new Refused("wallet_not_offered", "This venue has no wallet");
  if (!customer) throw new Refused("unauthorized", "The wallet needs a customer's token");
  const spendable = spendableOf(customer, await isPractising(services, businessId));
  if (spendable.amount < gross) throw walletShort();
  const practice = Math.min(gross, spendable.practice);
  const change = {
    customerId: customer.id,
    amount: -gross,
    practice: -practice,
    shareId: shareWithKey(share),
  };
  return {
    share: { state: "paid", practice },
    statements: walletChange(services.db, { ...change, kind: "tab" }),
  };
}

function walletShort(): Refused {
  return new Refused("wallet_short", "The wallet does not cover this share");
}
