import type { Address } from "~/domain/address";
import {
  type Destination,
  destinationFor,
  isSamePlace,
  isStated,
  reachOf,
  type Whereabouts,
  whereaboutsOf,
} from "~/domain/destination";
import type { Venue } from "~/domain/venue";
import type { Coverage } from "~/domain/zones";
import type { RequestContext } from "~/edge/context";
import { log } from "~/log/log.server";
import { isApiFailure } from "~/v5/client/failures";
import { readPlan } from "../plan/cookie.server";
import { savedDelivery } from "./cookie.server";

export interface Delivery {
  /** Of all the business's branches. Nothing, if it could not be loaded. */
  readonly coverage: Coverage | undefined;
  /** The place that was last asked for, which another branch may be the one to serve. */
  readonly wanted: Whereabouts;
  /** The wanted place if this branch serves it now, or else the saved one. */
  readonly destination: Destination | undefined;
  readonly address: Address;
  readonly hasLinkedAddress: boolean;
}

/** The saved place is judged again on each reading, so it goes when its zone or its branch does. */
export async function deliveryOf(context: RequestContext, venue: Venue): Promise<Delivery> {
  const coverage = await coverageOf(context, venue);
  const saved = savedDelivery(context, venue);
  const { linked } = readPlan(context, venue);
  const served = (place: Whereabouts): Destination | undefined =>
    coverage && destinationFor(reachOf(coverage, venue.branchId), place);
  const linkedAddress = Object.values(linked?.address ?? {}).some(Boolean)
    ? linked?.address
    : undefined;
  // A link's address is not at the pin that was saved for another.
  const own = linkedAddress ? { ...saved.whereabouts, pin: undefined } : saved.whereabouts;
  const wanted = linked && isStated(linked.whereabouts) ? linked.whereabouts : own;
  const destination = served(wanted) ?? (linkedAddress ? undefined : served(own));
  const known =
    destination &&
    saved.known.find(({ whereabouts }) => isSamePlace(whereabouts, whereaboutsOf(destination)));
  const address = saved.draft ?? known?.address ?? {};
  return {
    coverage,
    wanted,
    destination,
    address: linkedAddress ?? {
      ...address,
      street: address.street ?? (wanted === own ? saved.pinStreet : undefined),
    },
    hasLinkedAddress: linkedAddress !== undefined,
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
