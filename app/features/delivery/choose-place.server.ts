import { type ActionFunctionArgs, data } from "@remix-run/cloudflare";
import { z } from "zod";
import {
  destinationAt,
  destinationFor,
  pinForArea,
  type Whereabouts,
  whereaboutsOf,
} from "~/domain/destination";
import { LIMITS } from "~/domain/limits";
import type { MessageKey } from "~/domain/messages";
import { type Pin, pinFrom } from "~/domain/shape";
import { clipped, tidyText } from "~/domain/text";
import { areaWithId, type Coverage } from "~/domain/zones";
import { readForm } from "~/edge/forms";
import { idFrom, returnAddressOf } from "~/edge/parameters";
import { errorScreen, replaceWith } from "~/edge/responses";
import { parseForm, typedText } from "~/kit/forms.server";
import { addNotice } from "~/kit/notices.server";
import { returningTo } from "~/kit/paths";
import { requireAccount } from "~/shop/account.server";
import { type Delivery, deliveryOf } from "~/shop/delivery.server";
import { requireDeliveryShop } from "~/shop/guards.server";

export interface AreaAnswer {
  readonly problem: string;
}

const WHEN_UNSERVED: Readonly<Record<string, MessageKey>> = {
  "choose-area": "delivery.gone",
  "choose-country": "delivery.gone",
  "drop-pin": "notice.pinOutside",
};

/** It refuses nothing, since a place that cannot be read is one that is not served. */
const placeFields = z.object({
  intent: typedText,
  location: typedText.transform(idFrom),
  area: typedText.transform(idFrom),
  country: typedText,
  lat: typedText,
  lng: typedText,
  street: typedText.transform((typed) => clipped(tidyText(typed), LIMITS.addressField)),
});

export async function areaAction(
  args: ActionFunctionArgs,
): Promise<Response | ReturnType<typeof data<AreaAnswer>>> {
  const { context, request } = args;
  const shop = await requireDeliveryShop(args);
  const { venue, paths, delivery } = shop;
  const memory = context.visitor.at(venue);
  const fields = parseForm(await readForm(request), placeFields);
  const { intent } = fields;
  const returnTo = returnAddressOf(request, paths.menu);
  const areaPage = returningTo(paths.area, returnTo);
  if (intent === "reset-delivery") {
    memory.forgetPlaces();
    return replaceWith(areaPage);
  }
  if (intent === "choose-location") {
    const location = (await requireAccount(context, venue)).locations.find(
      ({ id }) => id === fields.location,
    );
    if (location) {
      memory.places.chooseLocation(location, "itself");
      memory.overruleTabs("address");
      memory.plan.change({ linked: undefined });
    }
    return replaceWith(
      location && (await deliveryOf(context, venue)).destination ? returnTo : areaPage,
    );
  }
  const whenUnserved = Object.hasOwn(WHEN_UNSERVED, intent) && WHEN_UNSERVED[intent];
  if (!whenUnserved) throw errorScreen(400);
  const { coverage } = delivery;
  if (!coverage) return data({ problem: context.t("delivery.failed") }, 503);
  const chosen = whereaboutsIn(fields, coverage, delivery);
  const here = destinationAt(coverage, venue.branchId, chosen);
  const place = here ?? destinationFor(coverage, chosen);
  if (!place) return data({ problem: context.t(whenUnserved) }, 422);

  // Another branch's place is only put on offer, so that declining it loses nothing.
  const address = delivery.linkedAddress ?? {};
  const linked = { whereabouts: here ? {} : whereaboutsOf(place), address };
  memory.plan.change({ linked: here && !delivery.linkedAddress ? undefined : linked });
  if (here) memory.places.choose(whereaboutsOf(here), fields.street || undefined);
  const next = new URL(here ? returnTo : areaPage, request.url);
  if (intent === "choose-area" && chosen.pin !== pinOf(delivery))
    addNotice(next, chosen.pin ? "pinMoved" : "pinRemoved");
  return replaceWith(next.pathname + next.search + next.hash);
}

function whereaboutsIn(
  fields: z.output<typeof placeFields>,
  { zones }: Coverage,
  delivery: Delivery,
): Whereabouts {
  if (fields.intent === "choose-country") return { country: fields.country };
  if (fields.intent === "drop-pin") {
    const pin = pinFrom(fields.lat, fields.lng);
    return pin ? { areaId: delivery.wanted.areaId, pin } : {};
  }
  const area = areaWithId(zones, fields.area)?.area;
  return area
    ? {
        areaId: area.id,
        pin: pinForArea(area, pinOf(delivery), delivery.linkedAddress !== undefined),
      }
    : {};
}

function pinOf({ destination, wanted }: Delivery): Pin | undefined {
  return (destination ?? wanted).pin;
}
