import type { Account, SavedLocation } from "~/domain/account";
import type { Address } from "~/domain/address";
import type { Place } from "~/domain/destination";
import {
  type Destination,
  destinationAt,
  isSamePlace,
  isStated,
  type Whereabouts,
  whereaboutsOf,
} from "~/domain/destination";
import type { Venue } from "~/domain/venue";
import type { Coverage } from "~/domain/zones";
import type { RequestContext } from "~/edge/context";
import { log } from "~/log/log.server";
import { isApiFailure } from "~/v5/client/failures";
import { findAccount } from "./account.server";
import type { Shop } from "./shop.server";

export interface Delivery {
  /** Of all the business's branches. Nothing, if it could not be loaded. */
  readonly coverage: Coverage | undefined;
  /** The place that was last asked for, which another branch may be the one to serve. */
  readonly wanted: Whereabouts;
  /** The wanted place if this branch serves it now, or else the saved one. */
  readonly destination: Destination | undefined;
  readonly linkedAddress: Address | undefined;
}

/** The chosen place is judged again on each reading, so it goes when its zone does. */
export async function deliveryOf(context: RequestContext, venue: Venue): Promise<Delivery> {
  const { places, plan } = context.visitor.at(venue);
  const [coverage] = await Promise.all([
    coverageOf(context, venue),
    // Fetching the account brings the chosen place into line with it.
    places.followsAccount && findAccount(context, venue),
  ]);
  const { whereabouts } = places.get();
  const { linked } = plan.get();
  const served = (place: Whereabouts): Destination | undefined =>
    coverage && destinationAt(coverage, venue.branchId, place);
  const linkedAddress = Object.values(linked?.address ?? {}).some(Boolean)
    ? linked?.address
    : undefined;
  // A link's address is not at the pin that was saved for another.
  const own = linkedAddress ? { ...whereabouts, pin: undefined } : whereabouts;
  const wanted = linked && isStated(linked.whereabouts) ? linked.whereabouts : own;
  const destination = served(wanted) ?? (linkedAddress ? undefined : served(own));
  return { coverage, wanted, destination, linkedAddress };
}

interface KnownAddresses {
  /** Typed here, or else the account's with any changes that were typed over it. */
  readonly own: Address;
  /** The account's location that `own` comes from. */
  readonly source: SavedLocation | undefined;
  readonly gift: Address;
  /** The geocoder's, if the pin is the customer's own. */
  readonly pinStreet: string | undefined;
  /** For an order form that names none. */
  readonly phone: string;
}

/** The addresses that belong to the place in use, and to no other. */
export function addressesAt(
  { visitor }: RequestContext,
  { venue, delivery }: Shop,
  account: Account | undefined,
): KnownAddresses {
  const { places, draft } = visitor.at(venue);
  const { typed, location, pinStreet, phone, whereabouts } = places.get();
  const { coverage, destination } = delivery ?? {};
  const isHere = (place: Pick<Place, "whereabouts">): boolean => {
    const served = coverage && destinationAt(coverage, venue.branchId, place.whereabouts);
    return (
      !!served && !!destination && isSamePlace(whereaboutsOf(served), whereaboutsOf(destination))
    );
  };
  const locations = (account?.locations ?? []).filter(isHere);
  const typedHere = typed.find(isHere);
  const saved =
    locations.find(({ id, isDefault }) => (location === "default" ? isDefault : id === location)) ??
    locations.find(({ id }) => id === typedHere?.over?.id) ??
    locations.find(({ isDefault }) => isDefault) ??
    locations[0];
  const source = typedHere && !typedHere.over ? undefined : saved;
  const applies = typedHere?.over?.id === source?.id;
  const { giftPlace } = draft.get();
  return {
    own: { ...source?.address, ...(applies && typedHere?.address) },
    source,
    gift: giftPlace && isHere(giftPlace) ? giftPlace.address : {},
    pinStreet: isHere({ whereabouts }) ? pinStreet : undefined,
    phone: saved?.phone || phone || (account?.phone ?? ""),
  };
}

export async function coverageOf(
  { publicApi }: RequestContext,
  venue: Venue,
): Promise<Coverage | undefined> {
  try {
    return await publicApi.coverage(venue);
  } catch (error) {
    if (!isApiFailure(error)) throw error;
    log("error", "Failed to load the zones", { venue: venue.referenceId }, error);
    return undefined;
  }
}
