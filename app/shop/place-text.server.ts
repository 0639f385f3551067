import { ADDRESS_FIELDS, type Address } from "~/domain/address";
import {
  branchServing,
  type Destination,
  destinationFor,
  isStated,
  reachOf,
} from "~/domain/destination";
import type { Translate } from "~/domain/messages";
import type { Money } from "~/domain/money";
import { formatMoney } from "~/domain/money-format";
import { otherBranch } from "~/domain/venue";
import type { ShippingCountry, Zone } from "~/domain/zones";
import type { RequestContext } from "~/edge/context";
import { durationText } from "~/edge/language/duration-text";
import { countryName } from "~/edge/language/formats.server";
import type { Fact } from "~/ui/fact-list";
import type { Shop } from "./shop.server";

export interface PlaceText {
  readonly name: string;
  /** The fee, the minimum and the time. */
  readonly terms: string;
}

function line(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join("\u00a0· ");
}

export function describeDestination(
  context: RequestContext,
  shop: Shop,
  { country, zone, area, pin }: Destination,
): PlaceText {
  const { t, language } = context;
  if (country)
    return { name: countryName(country.code, language), terms: shippingTerms(t, shop, country) };
  return {
    name: pin ? t("delivery.pinned", { name: area.name }) : area.name,
    terms: zoneTerms(t, shop, zone),
  };
}

export function zoneTerms(
  t: Translate,
  { money }: Shop,
  { fee, freeOver = 0, minimumOrder, minutes }: Zone,
): string {
  return line(
    fee === 0 ? t("delivery.free") : t("delivery.fee", { amount: formatMoney(fee, money) }),
    fee > 0 && freeOver > 0 && t("delivery.freeOver", { amount: formatMoney(freeOver, money) }),
    minimumOrder > 0 && t("delivery.minimum", { amount: formatMoney(minimumOrder, money) }),
    durationText(t, minutes),
  );
}

function shippingTerms(
  t: Translate,
  { money }: Shop,
  { fixedFee, feePerKg, minimumOrder }: ShippingCountry,
): string {
  const values = { amount: formatMoney(fixedFee, money), perKg: formatMoney(feePerKg, money) };
  const byWeight = fixedFee > 0 ? "delivery.shippingBoth" : "delivery.shippingByWeight";
  const flat = fixedFee > 0 ? "delivery.shippingFlat" : "delivery.shippingFree";
  return line(
    t(feePerKg > 0 ? byWeight : flat, values),
    minimumOrder > 0 && t("delivery.minimum", { amount: formatMoney(minimumOrder, money) }),
  );
}

/** The terms of all the branch's zones, for a customer who has not said where they are. */
export function describeReach({ t }: RequestContext, shop: Shop): string {
  const coverage = shop.delivery?.coverage;
  const zones = coverage ? reachOf(coverage, shop.venue.branchId).zones : [];
  const [first] = zones;
  if (!first) return "";
  if (zones.length === 1) return zoneTerms(t, shop, first);
  const least = (name: "fee" | "minimumOrder" | "minutes"): Money =>
    Math.min(...zones.map((zone) => zone[name]));
  return line(
    t("delivery.feeFrom", { amount: formatMoney(least("fee"), shop.money) }),
    least("minimumOrder") > 0 &&
      t("delivery.minimumFrom", { amount: formatMoney(least("minimumOrder"), shop.money) }),
    t("delivery.timeFrom", { time: durationText(t, least("minutes")) }),
  );
}

export function addressFacts(t: Translate, address: Address): Fact[] {
  return [
    { label: t("address.type"), value: address.type ? t(`address.${address.type}Type`) : "" },
    ...ADDRESS_FIELDS.map((field) => ({
      label: t(`address.${field}`),
      value: address[field] ?? "",
    })),
  ];
}

/** Says why the place that the customer chose is not the one in use. */
export function placeNotice(context: RequestContext, shop: Shop): string | undefined {
  const { t, visitor } = context;
  const { venue, delivery } = shop;
  const { whereabouts } = visitor.at(venue).places.get();
  if (!delivery?.coverage || delivery.destination || !isStated(whereabouts)) return undefined;
  const elsewhere = destinationFor(delivery.coverage, whereabouts);
  const branch = elsewhere && otherBranch(venue, branchServing(elsewhere));
  if (!branch) return elsewhere ? undefined : t("delivery.gone");
  const place = describeDestination(context, shop, elsewhere).name;
  return t("delivery.servedElsewhere", { place, branch: branch.branchName });
}
