import type { Account } from "~/domain/account";
import {
  ADDRESS_FIELDS,
  ADDRESS_TYPES,
  DEFAULT_ADDRESS_TYPE,
  fieldsOf,
  forEachAddressField,
  limitOf,
} from "~/domain/address";
import type { Cart } from "~/domain/cart";
import { NO_DETAILS } from "~/domain/customer";
import { whereaboutsOf } from "~/domain/destination";
import { LIMITS } from "~/domain/limits";
import { PAYMENT_TYPE, paymentMethodOf } from "~/domain/payment";
import type { RequestContext } from "~/edge/context";
import { textIn } from "~/edge/forms";
import { DETAILS_COOKIE, readablePhone } from "../account/details.server";
import { CART_COOKIE } from "../cart/cookie.server";
import { saveDelivery, savedDelivery } from "../delivery/cookie.server";
import { changePlan, readPlan } from "../plan/cookie.server";
import { chosenTable } from "../plan/table.server";
import type { Shop } from "../venue/shop.server";
import { addressFieldName, type Typed } from "./field-names";
import { phoneFrom, type Questions } from "./questions.server";

/** What the order form starts with. */
export function rememberedFields(
  context: RequestContext,
  { venue, delivery, booking }: Shop,
  { tables, payments }: Questions,
  cart: Cart,
  account: Account | undefined,
): Typed {
  const { name, phone, car } = context.cookies.read(DETAILS_COOKIE) ?? NO_DETAILS;
  const { gift, booking: draft } = readPlan(context, venue);
  const payment =
    payments.find((method) => method === paymentMethodOf(cart.paymentType)) ?? payments[0];
  const address = delivery?.address ?? {};
  return {
    name: name || account?.name,
    phone: readablePhone(
      phone || account?.phone || (delivery ? savedDelivery(context, venue).phone : ""),
    ),
    carModel: car.model,
    carColor: car.color,
    carPlate: car.plate,
    table: String(chosenTable(context, venue, tables)?.id ?? ""),
    addressType: address.type ?? DEFAULT_ADDRESS_TYPE,
    ...Object.fromEntries(
      ADDRESS_FIELDS.flatMap((field) =>
        address[field] ? [[addressFieldName(field), address[field]]] : [],
      ),
    ),
    ...(gift && {
      isGift: "on",
      giftName: gift.name,
      giftPhone: gift.phone,
      giftMessage: gift.message,
    }),
    paymentType: payment && String(PAYMENT_TYPE[payment]),
    note: cart.note || (booking && draft?.note),
  };
}

/** Before anything is judged, so that what was typed outlasts a refusal or a visit to another page. */
export function rememberTyped(
  context: RequestContext,
  shop: Shop,
  questions: Questions,
  form: FormData,
): void {
  const { cookies } = context;
  const known = cookies.read(DETAILS_COOKIE) ?? NO_DETAILS;
  const typedPhone = textIn(form, "phone", LIMITS.phoneInput) ?? "";
  const phone = phoneFrom(typedPhone, questions)?.e164;
  const carDetail = (name: string): string => textIn(form, name, LIMITS.carDetail) ?? "";
  cookies.write(DETAILS_COOKIE, {
    name: textIn(form, "name", LIMITS.customerName) || known.name,
    phone: phone ?? (typedPhone || known.phone),
    car: form.has("carModel")
      ? { model: carDetail("carModel"), color: carDetail("carColor"), plate: carDetail("carPlate") }
      : known.car,
  });
  rememberInCart(context, shop, form);
  rememberPlace(context, shop, form, phone);

  const { venue } = shop;
  const table = questions.tables.find(({ id }) => String(id) === form.get("table"));
  if (table) changePlan(context, venue, { table: { branchId: venue.branchId, id: table.id } });
}

/** The revision stays, so that another try at one order carries the same idempotency key. */
function rememberInCart({ cookies }: RequestContext, { venue }: Shop, form: FormData): void {
  const cart = cookies.read(CART_COOKIE);
  if (!cart) return;
  const tipPercent = venue.tipPercents.find((percent) => String(percent) === form.get("tip")) ?? 0;
  const payment = paymentMethodOf(Number(form.get("paymentType")));
  const choices = {
    ...cart,
    tipPercent: form.has("tip") ? tipPercent : cart.tipPercent,
    useWallet: form.has("seenWallet") ? form.has("useWallet") : cart.useWallet,
    paymentType: payment ? PAYMENT_TYPE[payment] : cart.paymentType,
  };
  const note = textIn(form, "note", LIMITS.orderNote) ?? cart.note;
  // A long note may not fit beside a full cart, and the tip must not go with it.
  if (!cookies.write(CART_COOKIE, { ...choices, note })) cookies.write(CART_COOKIE, choices);
}

/** A place that came from a link becomes the customer's own once they have sent the form with it. */
function rememberPlace(
  context: RequestContext,
  { venue, delivery }: Shop,
  form: FormData,
  phone: string | undefined,
): void {
  if (!delivery) return;
  const typed = forEachAddressField(
    (field) => textIn(form, addressFieldName(field), limitOf(field)) ?? delivery.address[field],
  );
  const type = ADDRESS_TYPES.find((each) => each === form.get("addressType"));
  const draft = { ...fieldsOf(typed), type: type ?? delivery.address.type };
  const isEdited =
    delivery.hasLinkedAddress ||
    ADDRESS_FIELDS.some((field) => draft[field] !== delivery.address[field]);
  const whereabouts = delivery.destination ? whereaboutsOf(delivery.destination) : delivery.wanted;
  saveDelivery(context, venue, {
    whereabouts,
    ...(isEdited && { draft }),
    ...(phone && { phone }),
  });
  const gift = {
    name: textIn(form, "giftName", LIMITS.customerName) ?? "",
    phone: textIn(form, "giftPhone", LIMITS.phoneInput) ?? "",
    message: textIn(form, "giftMessage", LIMITS.giftMessage) ?? "",
  };
  changePlan(context, venue, { linked: undefined, gift: form.has("isGift") ? gift : undefined });
}
