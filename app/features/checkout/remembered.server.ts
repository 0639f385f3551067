import type { Account } from "~/domain/account";
import type { Cart } from "~/domain/cart";
import { LIMITS } from "~/domain/limits";
import { PAYMENT_TYPE, paymentMethodOf } from "~/domain/payment";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { textIn } from "~/edge/forms";
import { readablePhone } from "~/kit/customer-text.server";
import { addressesAt } from "~/shop/delivery.server";
import type { Shop } from "~/shop/shop.server";
import { pickTable, tableIdAt } from "~/shop/table.server";
import { addressValues } from "./address-names";
import type { Questions } from "./order-schema.server";
import { phoneFrom } from "./order-schema.server";
import { rememberAddress, seenAddress, startingAddresses } from "./remembered-address.server";

export type Typed = Readonly<Record<string, string | undefined>>;

/** These are kept with what they belong to, or not at all. Any other field is kept in the order's draft. */
const NOT_IN_DRAFT =
  /^(name|phone|car[A-Z].*|table|address.*|when|day|slot|tip|paymentType|useWallet|passcode|seen.*|intent)$/;

/** A box that is not ticked is not sent. */
const DELIVERY_BOXES = ["isGift", "saveAddress"];

/** What the order form starts with. */
export function rememberedFields(
  context: RequestContext,
  shop: Shop,
  { tables, payments, takesGifts }: Questions,
  cart: Cart,
  account: Account | undefined,
): Typed {
  const { venue, delivery, booking } = shop;
  const memory = context.visitor.at(venue);
  const { name, phone, seenContact } = memory.contactFor(account);
  const known = addressesAt(context, shop, account);
  const { car } = memory.details.get();
  const { fields } = memory.draft.get();
  const isGift = takesGifts && fields.isGift !== undefined;
  const tableId = tableIdAt(context, venue);
  const payment =
    payments.find((method) => method === paymentMethodOf(cart.paymentType)) ?? payments[0];
  return {
    ...fields,
    name,
    phone: readablePhone(phone || (delivery ? known.phone : "")),
    seenContact,
    seenAddress: seenAddress(known.source),
    carModel: car.model,
    carColor: car.color,
    carPlate: car.plate,
    table: tables.some(({ id }) => id === tableId) ? String(tableId) : "",
    isGift: isGift ? "on" : undefined,
    ...addressValues(startingAddresses(context, shop, account)[isGift ? "gift" : "own"]),
    paymentType: payment && String(PAYMENT_TYPE[payment]),
    note: fields.note || (booking && memory.plan.get().booking?.note),
  };
}

/** Before anything is judged, so that what was typed outlasts a refusal or a visit to another page. */
export function rememberTyped(
  context: RequestContext,
  shop: Shop,
  questions: Questions,
  account: Account | undefined,
  form: FormData,
): void {
  const { venue, delivery } = shop;
  const memory = context.visitor.at(venue);
  const typedPhone = textIn(form, "phone", LIMITS.phoneInput) ?? "";
  const phone = phoneFrom(typedPhone, questions)?.e164;
  const name = textIn(form, "name", LIMITS.customerName) ?? "";
  memory.rememberContact(
    { name, phone: phone ?? typedPhone },
    account,
    String(form.get("seenContact")),
  );
  if (delivery && phone && !memory.login) memory.places.change({ phone });

  const carDetail = (field: string): string => textIn(form, field, LIMITS.carDetail) ?? "";
  if (form.has("carModel"))
    memory.details.change({
      car: {
        model: carDetail("carModel"),
        color: carDetail("carColor"),
        plate: carDetail("carPlate"),
      },
    });
  const table = questions.tables.find(({ id }) => String(id) === form.get("table"));
  if (table) pickTable(context, venue, table.id);

  const kept = Object.entries(memory.draft.get().fields).filter(
    ([field]) => !delivery || !DELIVERY_BOXES.includes(field),
  );
  const typed = [...form.keys()]
    .filter((field) => !NOT_IN_DRAFT.test(field))
    .map((field) => [field, textIn(form, field, LIMITS.orderNote) ?? ""] as const);
  const fields = Object.entries(Object.fromEntries([...kept, ...typed])).filter(
    ([, value]) => value,
  );
  memory.draft.change({ fields: Object.fromEntries(fields) });
  rememberInCart(context, shop, form);
  rememberAddress(context, shop, account, form);
}

/** For a form that found its login ended. All else that was typed belonged to that login. */
export function rememberNote({ visitor }: RequestContext, venue: Venue, form: FormData): void {
  const note = textIn(form, "note", LIMITS.orderNote);
  if (note !== undefined) visitor.at(venue).draft.change({ fields: note ? { note } : {} });
}

/** The revision stays, so that another try at one order carries the same idempotency key. */
function rememberInCart({ visitor }: RequestContext, { venue }: Shop, form: FormData): void {
  const memory = visitor.at(venue);
  const { cart } = memory;
  if (!cart) return;
  const tipPercent = venue.tipPercents.find((percent) => String(percent) === form.get("tip")) ?? 0;
  const payment = paymentMethodOf(Number(form.get("paymentType")));
  memory.saveCart({
    ...cart,
    tipPercent: form.has("tip") ? tipPercent : cart.tipPercent,
    useWallet: form.has("seenWallet") ? form.has("useWallet") : cart.useWallet,
    paymentType: payment ? PAYMENT_TYPE[payment] : cart.paymentType,
  });
}
