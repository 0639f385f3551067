// Format 1 had one cookie of each kind for the whole host, which named its business inside.
import { z } from "zod";
import { isSamePlace } from "~/domain/destination";
import { type CookieJar, PART_BYTES } from "~/edge/cookies/jar.server";
import { BusinessMemory } from "./business-memory.server";
import { BUSINESS_COOKIES, cookieAt, type Kind, type Stored } from "./cookies.server";
import { address } from "./place-schemas.server";

const {
  cart,
  choices,
  plan,
  details,
  delivery,
  session,
  passcode,
  phones,
  orders,
  reservations,
  payments,
} = BUSINESS_COOKIES;
const ofBusiness = { businessId: z.int() };
const { coupon, slot } = choices.schema.shape;

const FORMAT_1 = {
  session: z.array(session.schema.extend(ofBusiness)),
  passcode: passcode.schema.extend(ofBusiness),
  phones: z.array(phones.schema.element.extend(ofBusiness)),
  orders: z.array(orders.schema.element.extend(ofBusiness)),
  reservations: z.array(reservations.schema.element.extend(ofBusiness)),
  payments: z.array(payments.schema.element.extend(ofBusiness)),
  cart: cart.schema.extend({ ...ofBusiness, note: z.string().default("") }),
  coupon: z.object({
    ...ofBusiness,
    coupon: coupon.unwrap().shape.terms.unwrap().extend({ code: z.string() }),
  }),
  plan: plan.schema.extend({
    ...ofBusiness,
    slot,
    gift: z.object({ name: z.string(), phone: z.string(), message: z.string() }).optional(),
    unanswered: plan.schema.shape.unanswered.unwrap().extend({ key: z.string() }).optional(),
  }),
  delivery: delivery.schema.omit({ typed: true }).extend({
    ...ofBusiness,
    draft: address.optional(),
    known: delivery.schema.shape.typed,
  }),
  details: details.schema,
};

type Old = { [Name in keyof typeof FORMAT_1]?: z.output<(typeof FORMAT_1)[Name]> | undefined };

/** Moves what each of those cookies holds to its own business's. `businessId` is the one in view. */
export function upgradeFormat1(jar: CookieJar, businessId: number): void {
  const old: Record<string, unknown> = {};
  for (const [kind, schema] of Object.entries(FORMAT_1)) {
    const name = `sufra_${kind}` as const;
    if (!jar.names.includes(name)) continue;
    old[kind] = jar.read<unknown>({ name, version: 1, lastsMs: 0, schema });
    jar.clear(name);
  }
  const entries = Object.values(old).flat() as ({ businessId?: number } | undefined)[];
  if (entries.length === 0) return;
  for (const id of new Set([businessId, ...entries.flatMap((entry) => entry?.businessId ?? [])]))
    upgradeBusiness(jar, id, old);
}

function upgradeBusiness(jar: CookieJar, id: number, old: Old): void {
  const memory = new BusinessMemory(jar, id);
  const own = <Entry extends { businessId: number }>(all: Entry | Entry[] | undefined): Entry[] =>
    (Array.isArray(all) ? all : all ? [all] : []).filter(({ businessId }) => businessId === id);
  const write = <Name extends Kind>(kind: Name, value: unknown): void => {
    // A cart that was full under the old limit stays whole.
    const cookie = { ...cookieAt(id, kind), maxBytes: 2 * PART_BYTES };
    const stored: Stored<Name> | undefined = cookie.schema.safeParse(value).data;
    if (stored && !jar.read(cookie)) jar.write(cookie, stored);
  };

  write("session", own(old.session)[0]);
  write("passcode", own(old.passcode)[0]);
  const customerId = memory.login?.customerId;
  for (const kind of ["phones", "orders", "reservations", "payments"] as const) {
    // One that was opened by its link named a customer who need not be logged in here.
    const entries = own<{ businessId: number; customerId?: number | undefined }>(old[kind]).map(
      (entry) => ({
        ...entry,
        customerId: entry.customerId === customerId ? customerId : undefined,
      }),
    );
    if (entries.length > 0) write(kind, entries);
  }
  if (old.details) {
    // Under a login, the name and number were a copy of the account's.
    const contact = customerId ? { name: "", phone: "" } : {};
    memory.details.change({ ...old.details, ...contact });
  }

  const [oldCart] = own(old.cart);
  const [oldPlan] = own(old.plan);
  const [oldDelivery] = own(old.delivery);
  write("cart", oldCart);
  for (const each of own(old.coupon)) memory.saveCoupon(each.coupon);
  const { gift, unanswered } = oldPlan ?? {};
  if (oldPlan) {
    memory.choices.change({ slot: oldPlan.slot });
    memory.plan.change(plan.schema.parse(oldPlan));
    if (unanswered) write("keys", { reservation: unanswered.key });
  }
  const typed = oldDelivery?.draft && {
    whereabouts: oldDelivery.whereabouts,
    address: oldDelivery.draft,
  };
  if (oldDelivery) {
    const { whereabouts, pinStreet, known, phone } = oldDelivery;
    const isReplaced = (each: (typeof known)[number]): boolean =>
      isSamePlace(each.whereabouts, whereabouts);
    memory.places.change({
      whereabouts,
      pinStreet,
      phone: customerId ? "" : phone,
      typed: typed && !gift ? [typed, ...known.filter((each) => !isReplaced(each))] : known,
    });
  }
  const fields = {
    ...(oldCart?.note && { note: oldCart.note }),
    ...(gift && {
      isGift: "on",
      giftName: gift.name,
      giftPhone: gift.phone,
      giftMessage: gift.message,
    }),
  };
  if (Object.keys(fields).length > 0) memory.draft.change({ fields, giftPlace: gift && typed });
}
