import type { Account, SavedLocation } from "~/domain/account";
import {
  ADDRESS_FIELDS,
  ADDRESS_TYPES,
  type Address,
  DEFAULT_ADDRESS_TYPE,
  fieldsOf,
  forEachAddressField,
  isSameAddress,
  limitOf,
} from "~/domain/address";
import { whereaboutsOf } from "~/domain/destination";
import { fingerprint } from "~/domain/text";
import type { RequestContext } from "~/edge/context";
import { textIn } from "~/edge/forms";
import { placeFingerprint, readShownOrder } from "~/ordering/shown-order.server";
import { addressesAt } from "~/shop/delivery.server";
import type { Shop } from "~/shop/shop.server";
import { type AddressKind, addressFieldName } from "./address-names";

/** The address that each kind of order starts with. A link's serves either. */
export function startingAddresses(
  context: RequestContext,
  shop: Shop,
  account: Account | undefined,
): Record<AddressKind, Address> {
  const { own, gift, pinStreet } = addressesAt(context, shop, account);
  const linked = shop.delivery?.linkedAddress;
  const withStreet = (address: Address): Address =>
    linked ?? { ...address, street: address.street ?? pinStreet };
  return { own: withStreet(own), gift: withStreet(gift) };
}

/** The hidden field `seenAddress`: which of the account's locations filled the form in, and with what. */
export function seenAddress(source: SavedLocation | undefined): string {
  if (!source) return "";
  const { id, address } = source;
  const fields = ADDRESS_FIELDS.map((field) => markOf(address[field]));
  return [id, address.type ?? DEFAULT_ADDRESS_TYPE, ...fields].join("~");
}

function markOf(value: string | undefined): string {
  return value ? fingerprint(value) : "";
}

/** A field that the customer left alone is the account's, whatever the account says by now. */
function withAccountsOwn(sent: Address, [type, ...marks]: string[], saved: Address): Address {
  return {
    type: sent.type === type ? saved.type : sent.type,
    ...fieldsOf(
      forEachAddressField((field) =>
        markOf(sent[field]) === marks[ADDRESS_FIELDS.indexOf(field)] ? saved[field] : sent[field],
      ),
    ),
  };
}

function wantedIn(form: FormData): AddressKind {
  return form.has("isGift") ? "gift" : "own";
}

/** Whose address the fields hold. Without JavaScript, the gift box cannot swap them by itself. */
function heldIn(form: FormData): AddressKind {
  const held = form.get("addressFor");
  return held === "own" || held === "gift" ? held : wantedIn(form);
}

/**
 * For after the address has been remembered. If it is not the one that the gift box asks for, it is
 * taken out, so that the form comes back with the other. That one's kind is returned.
 */
export function swapAddress(form: FormData): AddressKind | undefined {
  if (heldIn(form) === wantedIn(form)) return undefined;
  for (const name of [...form.keys()]) if (/^(address|seenAddress)/.test(name)) form.delete(name);
  return wantedIn(form);
}

export function rememberAddress(
  context: RequestContext,
  shop: Shop,
  account: Account | undefined,
  form: FormData,
): void {
  const { venue, delivery } = shop;
  const { places, plan, draft, login } = context.visitor.at(venue);
  const shown = readShownOrder(form.get("seen"));
  // The form was for another place, or the account's own address cannot be told from a typed one.
  const isUnclear = (shown && shown.place !== placeFingerprint(shop)) || (login && !account);
  if (!delivery?.destination || isUnclear) return;
  const kind = heldIn(form);
  const starting = startingAddresses(context, shop, account)[kind];
  const sent = addressIn(form, starting);
  // An untouched address from a link or a pin is still on offer for the other kind.
  if (kind !== wantedIn(form) && !differs(sent, starting)) return;

  const whereabouts = whereaboutsOf(delivery.destination);
  const { own, source } = addressesAt(context, shop, account);
  if (plan.get().linked) {
    // A place that came from a link is chosen once the form has been sent with it.
    places.choose(whereabouts);
    plan.change({ linked: undefined });
  }
  if (kind === "gift") {
    draft.change({ giftPlace: { whereabouts, address: sent } });
    return;
  }
  if (Object.keys(fieldsOf(sent)).length > 0) places.keepAsOwn();
  const [sourceId, ...marks] = String(form.get("seenAddress") ?? "").split("~");
  const isFromAccount = sourceId && !delivery.linkedAddress;
  const address = isFromAccount ? withAccountsOwn(sent, marks, source?.address ?? {}) : sent;
  if (isFromAccount && source) {
    // Changes to one location are not laid over another that has been chosen since.
    if (sourceId === String(source.id)) places.saveAddress({ whereabouts, address }, source);
  } else if (differs(address, own)) {
    places.choose(whereabouts);
    places.saveAddress({ whereabouts, address });
  }
}

function addressIn(form: FormData, starting: Address): Address {
  return {
    type: ADDRESS_TYPES.find((each) => each === form.get("addressType")) ?? starting.type,
    ...fieldsOf(
      forEachAddressField(
        (field) => textIn(form, addressFieldName(field), limitOf(field)) ?? starting[field],
      ),
    ),
  };
}

function differs(sent: Address, known: Address): boolean {
  return !isSameAddress(sent, known) || (known.type !== undefined && sent.type !== known.type);
}
