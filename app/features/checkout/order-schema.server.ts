import { z } from "zod";
import type { Address, AddressForm, AddressType } from "~/domain/address";
import {
  ADDRESS_FIELDS,
  ADDRESS_TYPES,
  type AddressField,
  addressProblems,
  DEFAULT_ADDRESS_TYPE,
  fitToForm,
  forEachAddressField,
  limitOf,
  typesWithField,
} from "~/domain/address";
import { LIMITS } from "~/domain/limits";
import type { MessageKey, Translate } from "~/domain/messages";
import type { PaymentMethod } from "~/domain/payment";
import { PAYMENT_TYPE } from "~/domain/payment";
import { type Phone, parsePhone } from "~/domain/phone";
import { isReserveType } from "~/domain/selling-type";
import type { Table } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { ifAnswered } from "~/kit/api-errors.server";
import { nameField, textField, typedText } from "~/kit/forms.server";
import type { OrderDetails } from "~/ordering/place-order.server";
import { isRound } from "~/shop/priced-cart.server";
import type { Shop } from "~/shop/shop.server";
import { openTabMembership, tabAt } from "~/shop/tab.server";
import { tablesOf } from "~/shop/table.server";
import { addressFieldName } from "./address-names";

/** What this venue asks for this type of order, beside a name and a phone number. */
export interface Questions {
  readonly asksForCar: boolean;
  readonly tables: readonly Table[];
  readonly addressForm: AddressForm | undefined;
  readonly takesGifts: boolean;
  readonly payments: readonly PaymentMethod[];
  /** Where a number with no country code may be from, the likeliest first. */
  readonly countries: readonly [string, ...string[]];
  /** A round is paid on its tab's bill. The first opens the tab, and a further one asks nothing. */
  readonly round:
    | { readonly kind: "first" }
    | { readonly kind: "further"; readonly tableName: string }
    | undefined;
}

export async function questionsOf(context: RequestContext, shop: Shop): Promise<Questions> {
  const { venue, way, type, delivery } = shop;
  const round = await roundOf(context, shop);
  const abroad = delivery?.destination?.country?.code;
  return {
    asksForCar: type === "car_pickup" && venue.asksForCar,
    tables: way === "dinein" && round?.kind !== "further" ? await tablesOf(context, venue) : [],
    addressForm: abroad ? delivery?.coverage?.shippingForm : delivery && venue.delivery.form,
    takesGifts: type === "delivery" && venue.delivery.takesGifts,
    payments: (isReserveType(way) ? venue.reservations : venue.checkout[type])?.payments ?? [],
    countries: abroad ? [venue.country, abroad] : [venue.country],
    round,
  };
}

async function roundOf(context: RequestContext, shop: Shop): Promise<Questions["round"]> {
  const tab = shop.way === "dinein" ? await ifAnswered(tabAt(context, shop.venue)) : undefined;
  if (!isRound(context, shop)) return undefined;
  return openTabMembership(context, shop.venue)
    ? { kind: "further", tableName: tab?.table.name ?? "" }
    : { kind: "first" };
}

/** A gift's recipient is likelier to be where it is going. */
export function phoneFrom(
  typed: string,
  { countries }: Questions,
  isRecipient = false,
): Phone | undefined {
  return (isRecipient ? [...countries].reverse() : countries)
    .map((country) => parsePhone(typed, country))
    .find(Boolean);
}

/** A field that is hidden or not asked for is not judged. */
const unasked = z
  .unknown()
  .optional()
  .transform(() => "");

type AddressFields<Value> = Record<ReturnType<typeof addressFieldName>, Value>;

function addressTypeIn(form: FormData): AddressType {
  return ADDRESS_TYPES.find((each) => each === form.get("addressType")) ?? DEFAULT_ADDRESS_TYPE;
}

/** Only the fields that the venue asks of the chosen type of address are judged. */
export function addressSchemas(
  t: Translate,
  addressForm: AddressForm | undefined,
  form: FormData,
): AddressFields<z.ZodType<string>> {
  const type = addressTypeIn(form);
  const schemaOf = (field: AddressField): z.ZodType<string> => {
    if (!addressForm?.fields[field] || !typesWithField(addressForm, field).includes(type))
      return unasked;
    return textField(t, `address.${field}`, limitOf(field)).superRefine((value, context) => {
      const problem = addressProblems(addressForm, { type, [field]: value }).find(
        (each) => each.field === field,
      );
      if (problem)
        context.addIssue(t(`problem.address_${problem.code}`, { name: t(`address.${field}`) }));
    });
  };
  const schemas = ADDRESS_FIELDS.map((field) => [addressFieldName(field), schemaOf(field)]);
  return Object.fromEntries(schemas) as AddressFields<z.ZodType<string>>;
}

export function addressFrom(
  addressForm: AddressForm,
  form: FormData,
  fields: AddressFields<string>,
): Address {
  const typed = forEachAddressField((field) => fields[addressFieldName(field)]);
  return fitToForm(addressForm, { type: addressTypeIn(form), ...typed });
}

/**
 * Which fields are required depends on two of the form's own answers, so it is made for each form.
 * They are in the form's order, which the error summary follows.
 */
export function orderSchema(
  t: Translate,
  questions: Questions,
  form: FormData,
  timeProblem: string | undefined,
): z.ZodType<Omit<OrderDetails, "tab">> {
  const { asksForCar, tables, addressForm, takesGifts, payments, round } = questions;
  const isKnown = round?.kind === "further";
  const isGift = takesGifts && form.has("isGift");
  const text = textField.bind(undefined, t);
  const phone = (label: MessageKey, whenEmpty: MessageKey, isRecipient = false): z.ZodType<Phone> =>
    text(label, LIMITS.phoneInput, whenEmpty).transform((typed, context) => {
      const number = phoneFrom(typed, questions, isRecipient);
      if (!number) context.addIssue(t("problem.phoneInvalid"));
      return number ?? z.NEVER;
    });
  const table = z
    .string(t("problem.table_required"))
    .refine((id) => tables.some((each) => String(each.id) === id), t("problem.table_unknown"));
  const offered = payments.map((method) => String(PAYMENT_TYPE[method]));

  return z
    .object({
      name: isKnown ? unasked : nameField(t),
      phone: isKnown
        ? unasked.transform(() => undefined)
        : phone("contact.phone", "problem.phoneMissing"),
      carModel: asksForCar
        ? text("checkout.carModel", LIMITS.carDetail, "problem.carModelMissing")
        : unasked,
      carColor: asksForCar
        ? text("checkout.carColor", LIMITS.carDetail, "problem.carColorMissing")
        : unasked,
      carPlate: asksForCar ? text("checkout.carPlate", LIMITS.carDetail) : unasked,
      table: tables.length > 0 ? table : unasked,
      giftName: isGift
        ? text("checkout.giftName", LIMITS.customerName, "problem.giftNameMissing")
        : unasked,
      giftPhone: isGift
        ? phone("checkout.giftPhone", "problem.giftPhoneMissing", true).transform(
            ({ e164 }) => e164,
          )
        : unasked,
      giftMessage: isGift ? text("checkout.giftMessage", LIMITS.giftMessage) : unasked,
      ...addressSchemas(t, addressForm, form),
      slot: typedText.refine(() => !timeProblem, timeProblem),
      paymentType: z
        .string()
        .refine((code) => round || offered.includes(code), t("problem.paymentInvalid"))
        // The form has none to choose while the wallet is used, or nothing is due.
        .default(String(PAYMENT_TYPE.cash)),
      note: text("contact.note", LIMITS.orderNote),
    })
    .transform((fields) => ({
      name: fields.name,
      phone: fields.phone,
      car: asksForCar
        ? { model: fields.carModel, color: fields.carColor, plate: fields.carPlate }
        : undefined,
      tableId: fields.table ? Number(fields.table) : undefined,
      address: addressForm && addressFrom(addressForm, form, fields),
      gift: isGift
        ? { name: fields.giftName, phone: fields.giftPhone, message: fields.giftMessage }
        : undefined,
      paymentType: round ? PAYMENT_TYPE.later : Number(fields.paymentType),
      note: fields.note,
    }));
}
