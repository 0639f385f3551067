import { branchServing, type Destination, placeKey } from "~/domain/destination";
import { searchable } from "~/domain/search";
import { otherBranch } from "~/domain/venue";
import { servedAreas } from "~/domain/zones";
import type { RequestContext } from "~/edge/context";
import type { DeliveryShop } from "~/shop/guards.server";
import { describeDestination, type PlaceText } from "~/shop/place-text.server";

export interface PlaceRow extends PlaceText {
  readonly kind: "area" | "country";
  readonly value: string;
  /** Of the branch that serves it, if that is another one. */
  readonly branchName: string | undefined;
  readonly isChosen: boolean;
  /** All that it can be found by, made `searchable`. */
  readonly words: string;
}

export interface PlaceGroup {
  readonly name: string;
  readonly rows: readonly PlaceRow[];
}

/** Each place once, on this branch's best terms or else another's. Areas stand under their parents. */
export function placeGroupsOf(context: RequestContext, shop: DeliveryShop): PlaceGroup[] {
  const { t, language } = context;
  const { venue, delivery } = shop;
  const { zones = [], countries = [] } = delivery.coverage ?? {};
  const all: Destination[] = [
    ...servedAreas(zones).map((served) => ({ ...served, pin: undefined })),
    ...countries.map((country) => ({ country })),
  ];
  const isOwn = (place: Destination): boolean => branchServing(place) === venue.branchId;
  const places = new Map<string, Destination>();
  for (const place of [...all.filter(isOwn), ...all])
    if (!places.has(placeKey(place))) places.set(placeKey(place), place);

  const chosen = delivery.destination && placeKey(delivery.destination);
  const rowOf = (place: Destination): PlaceRow => {
    const { area, country } = place;
    const text = describeDestination(context, shop, place);
    const names = country ? [country.name] : [area.parentName, ...area.otherNames];
    return {
      ...text,
      kind: country ? "country" : "area",
      value: country ? country.code : String(area.id),
      branchName: otherBranch(venue, branchServing(place))?.branchName,
      isChosen: placeKey(place) === chosen,
      words: searchable([text.name, ...names].join(" ")),
    };
  };
  const abroad = t("delivery.abroad");
  const groups = new Map<string, PlaceRow[]>();
  for (const place of places.values()) {
    const name = place.country ? abroad : place.area.parentName || t("delivery.areas");
    groups.set(name, [...(groups.get(name) ?? []), rowOf(place)]);
  }
  const { compare } = new Intl.Collator(language, { numeric: true });
  return [...groups]
    .map(([name, rows]) => ({ name, rows: rows.sort((a, b) => compare(a.name, b.name)) }))
    .sort((a, b) => Number(a.name === abroad) - Number(b.name === abroad));
}
