import {
  ADDRESS_FIELDS,
  type Address,
  fieldsOf,
  forEachAddressField,
  limitOf,
} from "~/domain/address";
import { destinationAt, isStated, pinForArea, type Whereabouts } from "~/domain/destination";
import { searchable } from "~/domain/search";
import { type Pin, pinFrom } from "~/domain/shape";
import type { Venue } from "~/domain/venue";
import { type Area, areaAtPin, servedAreas, type Zone } from "~/domain/zones";
import type { RequestContext } from "~/edge/context";
import { textIn } from "~/edge/forms";
import { addNotice } from "~/kit/notices.server";
import { enterMenu, shopPaths } from "~/kit/paths";
import { coverageOf } from "~/shop/delivery.server";

/** Beside one of these, each address field is also read under its own name. */
export const PLACE_PARAMETERS = ["area", "area_id", "address", "lat", "lng"];

export async function followPlaceLink(
  context: RequestContext,
  venue: Venue,
  next: URL,
): Promise<void> {
  const query = new URLSearchParams(next.search);
  if (!PLACE_PARAMETERS.some((name) => query.has(name))) return;
  for (const name of [...PLACE_PARAMETERS, ...ADDRESS_FIELDS]) next.searchParams.delete(name);
  if (!venue.sellingTypes.includes("delivery")) return;
  enterMenu(next, venue, "delivery");

  const coverage = await coverageOf(context, venue);
  if (!coverage) return addNotice(next, "linkUnchecked");
  const { zones } = coverage;
  const address = addressIn(query, venue);
  const name = query.get("area_id") ?? query.get("area");
  const area = name ? areaNamed(zones, venue, name) : undefined;
  if (name && !area) addNotice(next, "areaUnknown");
  const pin = pinIn(query, zones, area, Object.keys(address).length > 0, next);

  const whereabouts: Whereabouts = { areaId: area?.id, pin };
  context.visitor.at(venue).plan.change({ linked: { whereabouts, address } });
  const isElsewhere =
    isStated(whereabouts) && !destinationAt(coverage, venue.branchId, whereabouts);
  if (isElsewhere) next.pathname = shopPaths(venue.referenceId, "delivery").area;
}

/** `address` is free text, which goes in the street, or in the first field of a form with none. */
function addressIn(query: URLSearchParams, { delivery: { form } }: Venue): Address {
  const field = form.fields.street ? "street" : ADDRESS_FIELDS.find((each) => form.fields[each]);
  const freeText = textIn(query, "address", limitOf("note"));
  return fieldsOf(
    forEachAddressField(
      (each) => textIn(query, each, limitOf(each)) ?? (each === field ? freeText : undefined),
    ),
  );
}

/** By its id, or by its name in any language. This branch's own comes first. */
function areaNamed(zones: readonly Zone[], { branchId }: Venue, typed: string): Area | undefined {
  const wanted = searchable(typed.trim());
  const matches = servedAreas(zones).filter(({ area }) =>
    [String(area.id), area.name, ...area.otherNames].some((name) => searchable(name) === wanted),
  );
  return (matches.find(({ zone }) => zone.branchId === branchId) ?? matches[0])?.area;
}

function pinIn(
  query: URLSearchParams,
  zones: readonly Zone[],
  area: Area | undefined,
  hasAddress: boolean,
  next: URL,
): Pin | undefined {
  const asked = pinFrom(query.get("lat"), query.get("lng"));
  if (!asked) return undefined;
  const served = areaAtPin(zones, asked) && asked;
  const pin = area && !(hasAddress && served) ? pinForArea(area, asked, hasAddress) : served;
  if (pin !== asked) addNotice(next, pin ? "pinMoved" : area ? "pinRemoved" : "pinOutside");
  return pin;
}
