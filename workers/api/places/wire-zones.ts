import type { Language } from "~/domain/language";
import type { WireZone, ZonesAnswer } from "~/v5/contract/zones";
import type { Branch } from "../venues/find-branch";
import type { NumberedZone } from "../venues/numbered-places";
import { type Presenter, presenterFor } from "../venues/presenter";
import { addressFormAt, typesAt } from "../venues/selling";
import { wireAddressForm } from "./wire-place";

export function wireZones(
  branches: readonly [Branch, ...Branch[]],
  language: Language | undefined,
): ZonesAnswer {
  const delivering = branches.filter((branch) => typesAt(branch).includes("delivery"));
  const countryNames = new Intl.DisplayNames(language ?? branches[0].file.languages[0], {
    type: "region",
  });
  return {
    zones: delivering.flatMap((branch) => {
      const present = presenterFor(branch, language);
      return branch.settings.zones.map((zone) => wireZone(zone, present));
    }),
    countries: delivering.flatMap(({ id, settings }) =>
      settings.shipping.map(({ country, fee, fee_per_kg, min_order }) => ({
        country: countryNames.of(country) ?? country,
        country_iso: country,
        icon: "",
        fees_per_kg: fee_per_kg,
        fixed_fees: fee,
        min_order,
        branch_id: id,
      })),
    ),
    shipping_form: wireAddressForm(addressFormAt(branches[0], "shipping")),
  };
}

function wireZone(zone: NumberedZone, { branch, text }: Presenter): WireZone {
  return {
    id: zone.id,
    name: text(zone.name),
    visible: !zone.hidden,
    fees: zone.fee,
    min_order: zone.min_order,
    free_over: zone.free_over,
    delivery_time: zone.time,
    unit: "minute",
    color: zone.color ?? "",
    shape: null,
    branch: { id: branch.id },
    areas: zone.areas.map(({ id, name, parent, shape }) => ({
      id,
      name: text(name),
      other_names:
        typeof name === "string" ? [] : Object.values(name).filter((each) => each !== text(name)),
      parent_name: text(parent),
      osm_id: "",
      shape: shape ?? null,
      zone_id: zone.id,
    })),
  };
}
