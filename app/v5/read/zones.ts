import { z } from "zod";
import { DEFAULT_SHIPPING_FIELDS } from "~/domain/address";
import { inMinutes } from "~/domain/duration";
import { type Currency, fromDecimal } from "~/domain/money";
import {
  type Coverage,
  DEFAULT_DELIVERY_MINUTES,
  type ShippingCountry,
  type Zone,
} from "~/domain/zones";
import { list } from "../contract/values";
import {
  area,
  shippingCountry,
  type WireZone,
  type ZonesAnswer,
  zone,
  zonesAnswer,
} from "../contract/zones";
import { toAddressForm } from "./checkout";
import { wellFormed } from "./well-formed";

interface Home {
  readonly currency: Currency;
  readonly country: string;
}

const unread = list(z.unknown());
const outline = zonesAnswer.extend({ zones: unread, countries: unread });
const zoneOutline = zone.extend({ areas: unread });

export function readCoverage(answer: unknown, home: Home): Coverage {
  const { zones, countries, shipping_form } = outline.parse(answer);
  const read = {
    zones: wellFormed("zone", zoneOutline, zones).map((wire) => ({
      ...wire,
      areas: wellFormed("area", area, wire.areas),
    })),
    countries: wellFormed("country", shippingCountry, countries),
    shipping_form,
  };
  return toCoverage(read, home);
}

export function toCoverage(wire: ZonesAnswer, { currency, country }: Home): Coverage {
  return {
    zones: wire.zones.filter(({ visible }) => visible).map((each) => toZone(each, currency)),
    countries: wire.countries
      .map((each) => toCountry(each, currency))
      .filter(({ code }) => code !== country),
    shippingForm: toAddressForm(wire.shipping_form, {
      asksForType: false,
      fields: DEFAULT_SHIPPING_FIELDS,
    }),
  };
}

function toZone(wire: WireZone, currency: Currency): Zone {
  const sharedShape = wire.areas.length === 1 ? wire.shape : undefined;
  return {
    id: wire.id,
    branchId: wire.branch.id,
    name: wire.name,
    colour: /^#([0-9a-f]{3}){1,2}$/i.test(wire.color) ? wire.color : "",
    fee: fromDecimal(wire.fees ?? 0, currency),
    minimumOrder: fromDecimal(wire.min_order ?? 0, currency),
    freeOver: wire.free_over ? fromDecimal(wire.free_over, currency) : undefined,
    minutes: Math.round(inMinutes(wire.delivery_time ?? 0, wire.unit)) || DEFAULT_DELIVERY_MINUTES,
    areas: wire.areas.map(({ id, name, other_names, parent_name, shape }) => ({
      id,
      name,
      otherNames: other_names,
      parentName: parent_name,
      shape: shape ?? sharedShape ?? undefined,
    })),
  };
}

function toCountry(wire: ZonesAnswer["countries"][number], currency: Currency): ShippingCountry {
  return {
    code: wire.country_iso.toUpperCase(),
    name: wire.country,
    branchId: wire.branch_id,
    fixedFee: fromDecimal(wire.fixed_fees ?? 0, currency),
    feePerKg: fromDecimal(wire.fees_per_kg ?? 0, currency),
    minimumOrder: fromDecimal(wire.min_order ?? 0, currency),
  };
}
