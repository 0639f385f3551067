import type { SavedLocation } from "~/domain/account";
import { isSameAddress } from "~/domain/address";
import { isSamePlace, isStated, type Place, type Whereabouts } from "~/domain/destination";
import type { Stored } from "./cookies.server";
import { isSame, type Remembered, RememberedFields } from "./remembered.server";

const TYPED_ADDRESSES = 10;

/** Where the customer has deliveries brought, and the addresses that they have typed. */
export class Places extends RememberedFields<Stored<"delivery">> {
  constructor(stored: Remembered<Stored<"delivery">>, owner: () => number | undefined) {
    super(stored, { whereabouts: {}, typed: [], phone: "" }, owner);
  }

  /** With nothing chosen, a login follows its default location. */
  get followsAccount(): boolean {
    const { whereabouts, location } = this.get();
    return location !== undefined || !isStated(whereabouts);
  }

  choose(whereabouts: Whereabouts, pinStreet?: string): void {
    this.change({ whereabouts, pinStreet, location: undefined });
  }

  /** It replaces any address that was typed for the same place. */
  chooseLocation({ id, whereabouts }: SavedLocation, as: "default" | "itself"): void {
    const location = as === "default" ? as : id;
    this.change({
      whereabouts,
      location,
      pinStreet: undefined,
      typed: this.#typedElsewhere(whereabouts),
    });
  }

  saveAddress(place: Place): void {
    const typed = [place, ...this.#typedElsewhere(place.whereabouts)];
    for (let count = TYPED_ADDRESSES; count > 0; count--)
      if (this.change({ typed: typed.slice(0, count) })) return;
  }

  trim(count: number): void {
    const { typed } = this.get();
    if (typed.length > count) this.change({ typed: typed.slice(0, count) });
  }

  /** Brings this browser into line with the account's locations, of which it keeps no copy. */
  follow(locations: readonly SavedLocation[]): void {
    const before = this.get();
    const savedAs = ({ whereabouts, address }: Place): SavedLocation | undefined =>
      locations.find(
        (each) =>
          isSamePlace(each.whereabouts, whereabouts) && isSameAddress(each.address, address),
      );
    const typedHere = before.typed.find((each) =>
      isSamePlace(each.whereabouts, before.whereabouts),
    );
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
      typed: before.typed.filter((each) => !savedAs(each)),
    };
    if (!isSame({ ...before, ...after }, before)) this.change(after);
  }

  #typedElsewhere(whereabouts: Whereabouts): Place[] {
    return this.get().typed.filter((each) => !isSamePlace(each.whereabouts, whereabouts));
  }
}
