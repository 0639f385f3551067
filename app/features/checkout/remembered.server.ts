import type { Account } from "~/domain/account";
import type { Address } from "~/domain/address";
import {
  ADDRESS_FIELDS,
  ADDRESS_TYPES,
  fieldsOf,
  forEachAddressField,
  isSameAddress,
  limitOf,
} from "~/domain/address";
import type { Cart } from "~/domain/cart";
import { whereaboutsOf } from "~/domain/destination";
import { LIMITS } from "~/domain/limits";
import { PAYMENT_TYPE, paymentMethodOf } from "~/domain/payment";
import type { RequestContext } from "~/edge/context";
import { textIn } from "~/edge/forms";
import { readablePhone } from "~/kit/customer-text.server";
import { placeFingerprint, readShownOrder } from "~/ordering/shown-order.server";
import { addressesAt } from "~/shop/delivery.server";
import type { Shop } from "~/shop/shop.server";
import { pickTable, tableIdAt } from "~/shop/table.server";
import { addressFieldName, addressValues } from "./address-names";
import type { Questions } from "./order-schema.server";
import { phoneFrom } from "./order-schema.server";

export type Typed = Readonly<Record<string, string | undefined>>;

/** These are kept with what they belong to, or not at all. Any other field is kept in the order's draft. */
const NOT_IN_DRAFT =
  /^(name|phone|car[A-Z].*|table|address.*|when|day|slot|tip|paymentType|useWallet|passcode|seen.*|intent)$/;

/** A box that is not ticked is not sent. */
const DELIVERY_BOXES = ["isGift", "saveAddress"];

/** The address that each kind of order starts with. A link's serves either. */
export function startingAddresses(
  context: RequestContext,
  shop: Shop,
  account: Account | undefined,
): Record<"own" | "gift", Address> {
  const { own, gift, pinStreet } = addressesAt(context, shop, account);
  const linked = shop.delivery?.linkedAddress;
  const withStreet = (address: Address): Address =>
    linked ?? { ...address, street: address.street ?? pinStreet };
  return { own: withStreet(own), gift: withStreet(gift) };
}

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
  const { name, phone } = memory.contactFor(account);
  const { car } = memory.details.get();
  const { fields } = memory.draft.get();
  const isGift = takesGifts && fields.isGift !== undefined;
  const tableId = tableIdAt(context, venue);
  const payment =
    payments.find((method) => method === paymentMethodOf(cart.paymentType)) ?? payments[0];
  return {
    ...fields,
    name,
    phone: readablePhone(phone || (delivery ? addressesAt(context, shop, account).phone : "")),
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

/**
 * Without JavaScript, ticking or unticking the gift box leaves the other address in the fields.
 * This puts the right one in, and says so if any of the wrong one was about to be used.
 */
export function separateGiftAddress(
  context: RequestContext,
  shop: Shop,
  account: Account | undefined,
  fields: FormData,
): string | undefined {
  const [wanted, other] = fields.has("isGift")
    ? (["gift", "own"] as const)
    : (["own", "gift"] as const);
  if (fields.get("addressFor") !== other) return undefined;
  const addresses = startingAddresses(context, shop, account);
  const leftOver = ADDRESS_FIELDS.filter((field) => {
    const shown = addresses[other][field];
    return (
      shown && shown !== addresses[wanted][field] && shown === fields.get(addressFieldName(field))
    );
  });
  if (leftOver.length === 0) return undefined;
  for (const field of ADDRESS_FIELDS) {
    const name = addressFieldName(field);
    if (leftOver.includes(field) || !fields.get(name))
      fields.set(name, addresses[wanted][field] ?? "");
  }
  return context.t(`checkout.${wanted}Address`);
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
  memory.rememberContact({ name, phone: phone ?? typedPhone }, account);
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

function rememberAddress(
  context: RequestContext,
  shop: Shop,
  account: Account | undefined,
  form: FormData,
): void {
  const { venue, delivery } = shop;
  const memory = context.visitor.at(venue);
  const shown = readShownOrder(form.get("seen"));
  // The form was for another place, or the account's own address cannot be told from a typed one.
  const isUnclear = (shown && shown.place !== placeFingerprint(shop)) || (memory.login && !account);
  if (!delivery?.destination || isUnclear) return;
  const whereabouts = whereaboutsOf(delivery.destination);
  const kind = form.has("isGift") ? "gift" : "own";
  const known = addressesAt(context, shop, account)[kind];
  const starting = startingAddresses(context, shop, account)[kind];
  const address = {
    type: ADDRESS_TYPES.find((each) => each === form.get("addressType")) ?? starting.type,
    ...fieldsOf(
      forEachAddressField(
        (field) => textIn(form, addressFieldName(field), limitOf(field)) ?? starting[field],
      ),
    ),
  };
  const { linked } = memory.plan.get();
  const isEdited =
    !isSameAddress(address, known) || (known.type !== undefined && address.type !== known.type);
  // A place that came from a link becomes the customer's own once they have sent the form with it.
  if (linked || (isEdited && kind === "own")) memory.places.choose(whereabouts);
  memory.plan.change({ linked: undefined });
  if (kind === "gift") memory.draft.change({ giftPlace: { whereabouts, address } });
  else if (isEdited) memory.places.saveAddress({ whereabouts, address });
}
