import {
  ADDRESS_FIELDS,
  type Address,
  type AddressField,
  DEFAULT_ADDRESS_TYPE,
} from "~/domain/address";

export function addressFieldName(field: AddressField): `address_${AddressField}` {
  return `address_${field}`;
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
