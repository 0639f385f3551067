import type { SavedLocation } from "~/domain/account";
import {
  ADDRESS_FIELDS,
  type Address,
  DEFAULT_ADDRESS_TYPE,
  isSameAddress,
} from "~/domain/address";
import { isSamePlace, isStated, type Place, type Whereabouts } from "~/domain/destination";
import { fingerprint } from "~/domain/text";
import type { Stored } from "./cookies.server";
import { isSame, type Remembered, RememberedFields } from "./remembered.server";

const TYPED_ADDRESSES = 10;

type TypedPlace = Stored<"delivery">["typed"][number];

/** Where the customer has deliveries brought, and the addresses that they have typed. */
export class Places extends RememberedFields<Stored<"delivery">> {
  constructor(
    stored: Remembered<Stored<"delivery">>,
    owner: () => number | undefined,
    private readonly isForGift: () => boolean,
  ) {
    super(stored, { whereabouts: {}, typed: [], phone: "" }, owner);
  }

  /** With nothing chosen, a login follows its default location. */
  get followsAccount(): boolean {
    const { whereabouts, location } = this.get();
    return location !== undefined || !isStated(whereabouts);
  }

  choose(whereabouts: Whereabouts, pinStreet?: string): void {
    const hasAddress = this.get().typed.some((each) => isSamePlace(each.whereabouts, whereabouts));
    this.change({ whereabouts, pinStreet, location: undefined, own: this.#ownAfter(hasAddress) });
  }

  /** It replaces any address that was typed for the same place. */
  chooseLocation({ id, whereabouts }: SavedLocation, as: "default" | "itself"): void {
    const location = as === "default" ? as : id;
    this.change({
      whereabouts,
      location,
      own: this.#ownAfter(true),
      pinStreet: undefined,
      typed: this.#typedElsewhere(whereabouts),
    });
  }

  /** The chosen place is the customer's own, and no recipient's. */
  keepAsOwn(): void {
    this.change({ own: undefined });
  }

  /** For when a gift has been ordered or given up. */
  returnToOwn(): void {
    const { own } = this.get();
    if (own) this.change({ location: undefined, ...own, pinStreet: undefined, own: undefined });
  }

  /** Given the account's location that the form was filled in from, only the changes to it are kept. */
  saveAddress(place: Place, source?: SavedLocation): void {
    const entry = source ? changesTo(source, place) : place;
    const typed = [...(entry ? [entry] : []), ...this.#typedElsewhere(place.whereabouts)];
    for (let count = TYPED_ADDRESSES; count > 0; count--)
      if (this.change({ typed: typed.slice(0, count), own: undefined })) return;
  }

  trim(count: number): void {
    const { typed } = this.get();
    if (typed.length > count) this.change({ typed: typed.slice(0, count) });
  }

  /** Brings this browser into line with the account's locations, of which it keeps no copy. */
  follow(locations: readonly SavedLocation[]): void {
    const before = this.get();
    const typed = before.typed.flatMap((each) => inLineWith(locations, each) ?? []);
    const savedAs = ({ whereabouts, address, over }: TypedPlace): SavedLocation | undefined => {
      const whole = { ...locations.find(({ id }) => id === over?.id)?.address, ...address };
      return locations.find(
        (each) =>
          each.id !== over?.id &&
          isSamePlace(each.whereabouts, whereabouts) &&
          isSameAddress(each.address, whole),
      );
    };
    const typedHere = typed.find((each) => isSamePlace(each.whereabouts, before.whereabouts));
    const nowSaved = typedHere && savedAs(typedHere);
    const wanted = nowSaved
      ? (nowSaved.isDefault && "default") || nowSaved.id
      : (before.location ?? (this.followsAccount ? "default" : undefined));
    const followed = locations.find(({ id, isDefault }) =>
      wanted === "default" ? isDefault : id === wanted,
    );
    const after = {
      // A location that has been deleted leaves only its area.
      whereabouts:
        followed?.whereabouts ??
        (wanted ? { ...before.whereabouts, pin: undefined } : before.whereabouts),
      location: followed && wanted,
      typed: typed.filter((each) => !savedAs(each)),
    };
    if (!isSame({ ...before, ...after }, before)) this.change(after);
  }

  /** A recipient's area may be chosen before the gift box is ticked, so a place with no address is not yet the customer's. */
  #ownAfter(hasAddress: boolean): Stored<"delivery">["own"] {
    const { own, whereabouts, location } = this.get();
    const current = { whereabouts, location };
    if (this.isForGift()) return own && isStated(own.whereabouts) ? own : current;
    return hasAddress ? undefined : (own ?? current);
  }

  #typedElsewhere(whereabouts: Whereabouts): TypedPlace[] {
    return this.get().typed.filter((each) => !isSamePlace(each.whereabouts, whereabouts));
  }
}

function versionOf({ whereabouts, address }: SavedLocation): string {
  const fields = ADDRESS_FIELDS.map((field) => address[field] ?? "");
  return fingerprint(JSON.stringify([whereabouts, address.type, fields]));
}

/** Nothing, if there are none. A field that was emptied is an empty string. */
function changesTo(source: SavedLocation, { whereabouts, address }: Place): TypedPlace | undefined {
  const changed = ADDRESS_FIELDS.filter(
    (field) => (address[field] ?? "") !== (source.address[field] ?? ""),
  );
  const { type } = address;
  const changes: Address = {
    ...(type && type !== (source.address.type ?? DEFAULT_ADDRESS_TYPE) && { type }),
    ...Object.fromEntries(changed.map((field) => [field, address[field] ?? ""])),
  };
  if (Object.keys(changes).length === 0) return undefined;
  return { whereabouts, address: changes, over: { id: source.id, version: versionOf(source) } };
}

/**
 * Changes to a location end when it is edited or deleted. A whole address in a location's street, as
 * a guest or "Order again" may leave, becomes such changes.
 */
function inLineWith(
  locations: readonly SavedLocation[],
  typed: TypedPlace,
): TypedPlace | undefined {
  const { whereabouts, address, over } = typed;
  if (over) {
    const isCurrent = locations.some(
      (each) => each.id === over.id && versionOf(each) === over.version,
    );
    return isCurrent ? typed : undefined;
  }
  const here = locations.filter((each) => isSamePlace(each.whereabouts, whereabouts));
  if (here.some((each) => isSameAddress(each.address, address))) return typed;
  const source = here.find((each) => address.street && each.address.street === address.street);
  return source ? changesTo(source, typed) : typed;
}
