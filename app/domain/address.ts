import { bareDigits } from "./digits";
import { LIMITS } from "./limits";

/** In the order in which a form asks for them. */
export const ADDRESS_FIELDS = [
  "city",
  "block",
  "street",
  "avenue",
  "house_number",
  "building",
  "floor",
  "apartment",
  "office_number",
  "intercom",
  "postcode",
  "paci",
  "parking",
  "note",
] as const;

export type AddressField = (typeof ADDRESS_FIELDS)[number];

/** An index is that type's number in v5. */
export const ADDRESS_TYPES = ["company", "house", "apartment"] as const;

export type AddressType = (typeof ADDRESS_TYPES)[number];

export interface Address extends Readonly<Partial<Record<AddressField, string | undefined>>> {
  readonly type?: AddressType | undefined;
}

export interface AddressForm {
  /** Whether it asks for house, apartment or company, and then only for that type's fields. */
  readonly asksForType: boolean;
  /** A field that is not named is off. */
  readonly fields: Readonly<Partial<Record<AddressField, "required" | "optional">>>;
}

export const DEFAULT_ADDRESS_TYPE: AddressType = "house";

export const DEFAULT_DELIVERY_FIELDS: AddressForm["fields"] = {
  street: "required",
  house_number: "required",
  building: "required",
  floor: "optional",
  apartment: "required",
  office_number: "optional",
  note: "optional",
};

export const DEFAULT_SHIPPING_FIELDS: AddressForm["fields"] = {
  city: "required",
  street: "required",
  building: "required",
  apartment: "optional",
  postcode: "optional",
  note: "optional",
};

const ONLY_FOR: Partial<Record<AddressField, readonly AddressType[]>> = {
  house_number: ["house"],
  building: ["apartment", "company"],
  floor: ["apartment", "company"],
  apartment: ["apartment"],
  office_number: ["company"],
  intercom: ["apartment", "company"],
};

export function limitOf(field: AddressField): number {
  return field === "note" ? LIMITS.addressNote : LIMITS.addressField;
}

export function typeNumberOf({ type }: Address): number | undefined {
  return type && ADDRESS_TYPES.indexOf(type);
}

/** The fields that are filled in. */
export function fieldsOf(
  source: Partial<Record<AddressField, string | undefined>>,
): Omit<Address, "type"> {
  return Object.fromEntries(
    ADDRESS_FIELDS.flatMap((field) => (source[field] ? [[field, source[field]]] : [])),
  );
}

export function isSameAddress(a: Address, b: Address): boolean {
  return ADDRESS_FIELDS.every((field) => (a[field] || "") === (b[field] || ""));
}

export function typesWithField(form: AddressForm, field: AddressField): readonly AddressType[] {
  return (form.asksForType && ONLY_FOR[field]) || ADDRESS_TYPES;
}

/** The address with only what this form asks of its type. */
export function fitToForm(form: AddressForm, address: Address): Address {
  const type = address.type ?? DEFAULT_ADDRESS_TYPE;
  const entries = fieldsFor(form, type).flatMap((field) => {
    const value = address[field];
    return value ? [[field, field === "paci" ? bareDigits(value) : value]] : [];
  });
  return { ...(form.asksForType && { type }), ...Object.fromEntries(entries) };
}

interface AddressProblem {
  readonly field: AddressField;
  readonly code: "missing" | "paci_invalid";
}

export function addressProblems(form: AddressForm, address: Address): AddressProblem[] {
  return fieldsFor(form, address.type ?? DEFAULT_ADDRESS_TYPE).flatMap(
    (field): AddressProblem[] => {
      const value = address[field];
      if (!value) return form.fields[field] === "required" ? [{ field, code: "missing" }] : [];
      // Twelve digits would be the customer's civil ID, which no venue should be given.
      const isWrong = field === "paci" && !/^\d{8}$/.test(bareDigits(value));
      return isWrong ? [{ field, code: "paci_invalid" }] : [];
    },
  );
}

function fieldsFor(form: AddressForm, type: AddressType): AddressField[] {
  return ADDRESS_FIELDS.filter(
    (field) => form.fields[field] && typesWithField(form, field).includes(type),
  );
}

/** An object with one entry for each address field. */
export function forEachAddressField<Value>(
  entryOf: (field: AddressField) => Value,
): Record<AddressField, Value> {
  const entries = ADDRESS_FIELDS.map((field) => [field, entryOf(field)]);
  return Object.fromEntries(entries) as Record<AddressField, Value>;
}
