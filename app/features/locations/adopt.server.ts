import type { Account, SavedLocation } from "~/domain/account";
import { isStated } from "~/domain/destination";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { saveDelivery, savedDelivery, settleAt } from "../delivery/cookie.server";
import { changePlan, readPlan } from "../plan/cookie.server";

/** Makes a saved location the place that this browser delivers to. */
export function adoptLocation(
  context: RequestContext,
  venue: Venue,
  { whereabouts, address, phone }: SavedLocation,
): void {
  settleAt(context, venue, { whereabouts, address });
  if (phone) saveDelivery(context, venue, { phone });
  changePlan(context, venue, { linked: undefined });
}

/** A place that the customer has already chosen here is left alone. */
export function adoptDefaultLocation(
  context: RequestContext,
  venue: Venue,
  { locations }: Account,
): void {
  const usual = locations.find(({ isDefault }) => isDefault);
  const chosen =
    readPlan(context, venue).linked?.whereabouts ?? savedDelivery(context, venue).whereabouts;
  if (usual && !isStated(chosen)) adoptLocation(context, venue, usual);
}
