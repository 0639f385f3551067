import { z } from "zod";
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
import { PAYMENT_TYPE } from "~/domain/payment";
import type { Phone } from "~/domain/phone";
import { countCharacters, tidyText } from "~/domain/text";
import type { OrderDraft } from "~/v5/client/order-body";
import { addressFieldName } from "./field-names";
import { phoneFrom, type Questions } from "./questions.server";

export type OrderDetails = Pick<
  OrderDraft,
  "name" | "phone" | "car" | "tableId" | "address" | "gift" | "paymentType" | "note"
>;

/** A field that is hidden or not asked for is not judged. */
const unasked = z
  .unknown()
  .optional()
  .transform(() => "");

/** Which fields are required depends on two of the form's own answers, so it is made for each form. */
export function orderSchema(
  t: Translate,
  questions: Questions,
  form: FormData,
): z.ZodType<OrderDetails> {
  const { asksForCar, tables, addressForm, takesGifts, payments } = questions;
  const isGift = takesGifts && form.has("isGift");
  const type =
    ADDRESS_TYPES.find((each) => each === form.get("addressType")) ?? DEFAULT_ADDRESS_TYPE;

  const text = (label: MessageKey, limit: number, whenEmpty?: MessageKey): z.ZodType<string> =>
    z
      .string()
      .optional()
      .transform((typed, context) => {
        const value = tidyText(typed ?? "");
        if (whenEmpty && value === "") context.addIssue(t(whenEmpty));
        if (countCharacters(value) > limit)
          context.addIssue(t("problem.tooLong", { name: t(label), limit }));
        return value;
      });
  const phone = (label: MessageKey, whenEmpty: MessageKey, isRecipient = false): z.ZodType<Phone> =>
    text(label, LIMITS.phoneInput, whenEmpty).transform((typed, context) => {
      const number = phoneFrom(typed, questions, isRecipient);
      if (!number) context.addIssue(t("problem.phoneInvalid"));
      return number ?? z.NEVER;
    });
  const addressField = (field: AddressField): z.ZodType<string> => {
    if (!addressForm?.fields[field] || !typesWithField(addressForm, field).includes(type))
      return unasked;
    return text(`address.${field}`, limitOf(field)).superRefine((value, context) => {
      const problem = addressProblems(addressForm, { type, [field]: value }).find(
        (each) => each.field === field,
      );
      if (problem)
        context.addIssue(t(`problem.address_${problem.code}`, { name: t(`address.${field}`) }));
    });
  };
  const table = z
    .string(t("problem.table_required"))
    .refine((id) => tables.some((each) => String(each.id) === id), t("problem.table_unknown"));
  const offered = payments.map((method) => String(PAYMENT_TYPE[method]));

  return z
    .object({
      name: text("contact.name", LIMITS.customerName, "problem.nameMissing"),
      phone: phone("contact.phone", "problem.phoneMissing"),
      carModel: asksForCar
        ? text("checkout.carModel", LIMITS.carDetail, "problem.carModelMissing")
        : unasked,
      carColor: asksForCar
        ? text("checkout.carColor", LIMITS.carDetail, "problem.carColorMissing")
        : unasked,
      carPlate: asksForCar ? text("checkout.carPlate", LIMITS.carDetail) : unasked,
      table: tables.length > 0 ? table : unasked,
      ...(Object.fromEntries(
        ADDRESS_FIELDS.map((field) => [addressFieldName(field), addressField(field)]),
      ) as Record<`address_${AddressField}`, z.ZodType<string>>),
      giftName: isGift
        ? text("checkout.giftName", LIMITS.customerName, "problem.giftNameMissing")
        : unasked,
      giftPhone: isGift
        ? phone("checkout.giftPhone", "problem.giftPhoneMissing", true).transform(
            ({ e164 }) => e164,
          )
        : unasked,
      giftMessage: isGift ? text("checkout.giftMessage", LIMITS.giftMessage) : unasked,
      paymentType: z
        .string()
        .refine((code) => offered.includes(code), t("problem.paymentInvalid"))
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
      address:
        addressForm &&
        fitToForm(addressForm, {
          type,
          ...forEachAddressField((field) => fields[addressFieldName(field)]),
        }),
      gift: isGift
        ? { name: fields.giftName, phone: fields.giftPhone, message: fields.giftMessage }
        : undefined,
      paymentType: Number(fields.paymentType),
      note: fields.note,
    }));
}
