import { and, eq } from "drizzle-orm";
import { type Currency, currencyOf, type Money } from "~/domain/money";
import { isOnline, type OnlineMethod, type OnlineTerms } from "~/domain/payment";
import { type GatewayName, gatewayAccounts } from "../db/tables/payments";
import { Refused } from "../runtime/refused";
import { type Bindings, isLocalRun, type Services } from "../runtime/services";
import { decrypt, encrypt } from "../secrets/encryption";
import type { Branch } from "../venues/find-branch";
import type { Gateway, GatewayKeys, TermsOf } from "./gateway";
import { practiceGateway } from "./practice";
import { stripeGateway } from "./stripe";
import { stripeTerms } from "./stripe-amounts";
import { tapGateway, tapTerms } from "./tap";

type RealGateway = Exclude<GatewayName, "practice">;

interface GatewayTerms extends OnlineTerms {
  readonly gateway: GatewayName;
}

const TERMS: Readonly<Record<GatewayName, TermsOf>> = {
  stripe: stripeTerms,
  tap: tapTerms,
  practice: () => ({ step: 1, minimum: 1 }),
};

/** The smallest amount that a gateway can refund of a charge. */
export function refundStepOf(
  gateway: GatewayName,
  method: OnlineMethod,
  currency: Currency,
): Money {
  return TERMS[gateway](method, currency)?.step ?? 1;
}

export function webhookPath(businessId: number, gateway: RealGateway): string {
  return `/webhooks/${gateway}/${businessId}`;
}

export function webhookUrl(
  { API_URL }: Bindings,
  businessId: number,
  gateway: RealGateway,
): string | undefined {
  return API_URL && API_URL.replace(/\/+$/, "") + webhookPath(businessId, gateway);
}

export async function saveGatewayKeys(
  { db, env }: Services,
  businessId: number,
  gateway: RealGateway,
  keys: GatewayKeys,
): Promise<void> {
  const encryptedKeys = await encrypt(env, `${businessId} ${gateway}`, JSON.stringify(keys));
  await db
    .insert(gatewayAccounts)
    .values({ businessId, gateway, encryptedKeys })
    .onConflictDoUpdate({
      target: [gatewayAccounts.businessId, gatewayAccounts.gateway],
      set: { encryptedKeys },
    });
}

/** Practice money counts only under `sufra start`, and only until the business has a real gateway. */
export async function isPractising({ db, env }: Services, businessId: number): Promise<boolean> {
  return (
    isLocalRun(env) &&
    (await db.$count(gatewayAccounts, eq(gatewayAccounts.businessId, businessId))) === 0
  );
}

/** As `isPractising`, for a branch that has been read. */
export function isPractisingAt(env: Bindings, { gateways }: Branch): boolean {
  return isLocalRun(env) && gateways.length === 0;
}

/** Each online method of the venue, with each gateway that can take it. Stripe comes before Tap. */
export function gatewayTermsAt(env: Bindings, branch: Branch): GatewayTerms[] {
  const { file, gateways } = branch;
  const names: readonly GatewayName[] = isPractisingAt(env, branch) ? ["practice"] : gateways;
  return file.payments.filter(isOnline).flatMap((method) =>
    names.flatMap((name) => {
      const terms = TERMS[name](method, currencyOf(file.currency));
      return terms ? { ...terms, method, gateway: name } : [];
    }),
  );
}

export async function openGateway(
  services: Services,
  businessId: number,
  name: GatewayName,
): Promise<Gateway> {
  const { db, env } = services;
  if (name === "practice") return practiceGateway(db, await isPractising(services, businessId));
  const isWanted = and(
    eq(gatewayAccounts.businessId, businessId),
    eq(gatewayAccounts.gateway, name),
  );
  const account = await db.select().from(gatewayAccounts).where(isWanted).get();
  if (!account) throw new Refused("not_found", `This business has no ${name} keys`);
  const keys: GatewayKeys = JSON.parse(
    await decrypt(env, `${businessId} ${name}`, account.encryptedKeys),
  );
  if (name === "stripe") return stripeGateway(keys, env.STRIPE_BASE_URL);
  return tapGateway(keys, webhookUrl(env, businessId, "tap"), env.TAP_BASE_URL);
}
