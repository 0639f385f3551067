import {
  ADDRESS_FIELDS,
  ADDRESS_TYPES,
  type Address,
  type AddressField,
  type AddressForm,
  DEFAULT_ADDRESS_TYPE,
  typesWithField,
} from "~/domain/address";

/** The customer's own address and a gift's share the order form's fields. */
export type AddressKind = "own" | "gift";

export function addressFieldName(field: AddressField): `address_${AddressField}` {
  return `address_${field}`;
}

/** The first that shows for every type of address, for a problem with the address as a whole. */
export function firstAddressField(form: AddressForm | undefined): string | undefined {
  const first = ADDRESS_FIELDS.find(
    (field) => form?.fields[field] && typesWithField(form, field).length === ADDRESS_TYPES.length,
  );
  return first && addressFieldName(first);
}

/** An address as a form's fields. */
export function addressValues(address: Address): Record<string, string> {
  return {
    addressType: address.type ?? DEFAULT_ADDRESS_TYPE,
    ...Object.fromEntries(
      ADDRESS_FIELDS.flatMap((field) =>
        address[field] ? [[addressFieldName(field), address[field]]] : [],
      ),
    ),
  };
}
