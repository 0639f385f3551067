import { addressProblems, fitToForm } from "~/domain/address";
import {
  type Destination,
  destinationFor,
  isStated,
  type Reach,
  type Whereabouts,
  whereaboutsOf,
} from "~/domain/destination";
import { currencyOf } from "~/domain/money";
import type { PlaceRequest } from "~/v5/contract/request-values";
import { toAddress, toPin } from "~/v5/read/address";
import { toCoverage } from "~/v5/read/zones";
import type { StoredDestination } from "../db/tables/orders";
import { Refused } from "../runtime/refused";
import type { Branch } from "../venues/find-branch";
import type { NumberedBranch } from "../venues/numbered-places";
import { addressFormAt } from "../venues/selling";
import { wireZones } from "./wire-zones";

const reaches = new WeakMap<NumberedBranch, Reach>();

/** Zones go through the storefront's own reader, so that the two judge a place alike. */
function reachOfBranch(branch: Branch): Reach {
  const { settings, file } = branch;
  const home = { currency: currencyOf(file.currency), country: file.country };
  const reach = reaches.get(settings) ?? toCoverage(wireZones([branch], undefined), home);
  reaches.set(settings, reach);
  return reach;
}

function whereaboutsIn(
  { file }: Branch,
  { area_id, address, shipping_country }: PlaceRequest,
): Whereabouts {
  const country =
    shipping_country && shipping_country !== file.country ? shipping_country : undefined;
  return { areaId: area_id ?? undefined, pin: toPin(address ?? {}), country };
}

export function servesPlace(branch: Branch, request: PlaceRequest): boolean {
  return destinationFor(reachOfBranch(branch), whereaboutsIn(branch, request)) !== undefined;
}

/** Nothing, while the request names no place. One that it does name must be served. */
export function findDestination(branch: Branch, request: PlaceRequest): Destination | undefined {
  const whereabouts = whereaboutsIn(branch, request);
  if (!isStated(whereabouts)) return undefined;
  const destination = destinationFor(reachOfBranch(branch), whereabouts);
  if (destination) return destination;
  const { country, pin, areaId } = whereabouts;
  if (country) throw new Refused("out_of_zone", `This branch does not ship to ${country}`);
  throw new Refused(
    "out_of_zone",
    pin
      ? "The pin is outside this branch's zones"
      : `This branch does not deliver to area ${areaId}`,
  );
}

export function requireAddress(
  branch: Branch,
  request: PlaceRequest,
  destination: Destination | undefined,
): StoredDestination {
  if (!destination)
    throw new Refused(
      "out_of_zone",
      "A delivery needs area_id, a pin in its address, or shipping_country",
    );
  const form = addressFormAt(branch, destination.country ? "shipping" : "delivery");
  const address = toAddress(request.address ?? {});
  const issues = addressProblems(form, address).map(({ field, code }) => ({
    path: `address.${field}`,
    message: code === "missing" ? "is required" : "must have eight digits",
  }));
  if (issues.length > 0) {
    const summary = issues.map(({ path, message }) => `${path} ${message}`).join(". ");
    throw new Refused("address_incomplete", summary, { issues });
  }
  const area = branch.settings.zones
    .flatMap((zone) => zone.areas)
    .find(({ id }) => id === destination.area?.id);
  return {
    ...whereaboutsOf(destination),
    areaName: area?.name,
    zoneId: destination.zone?.id,
    address: fitToForm(form, address),
  };
}
