import { type ActionFunctionArgs, data } from "@remix-run/cloudflare";
import {
  destinationFor,
  pinForArea,
  reachOf,
  type Whereabouts,
  whereaboutsOf,
} from "~/domain/destination";
import { LIMITS } from "~/domain/limits";
import type { MessageKey } from "~/domain/messages";
import { type Pin, pinFrom } from "~/domain/shape";
import { areaWithId, type Coverage } from "~/domain/zones";
import { readForm, textIn } from "~/edge/forms";
import { idFrom } from "~/edge/parameters";
import { errorScreen, replaceWith } from "~/edge/responses";
import { returnAddressOf } from "~/edge/return-address";
import { requireAccount } from "../auth/guards.server";
import { adoptLocation } from "../locations/adopt.server";
import { changePlan } from "../plan/cookie.server";
import { addNotice } from "../shell/notices.server";
import { returningTo } from "../venue/paths";
import { resetDelivery, saveDelivery } from "./cookie.server";
import { type Delivery, deliveryOf } from "./delivery.server";
import { requireDeliveryShop } from "./guards.server";

export interface AreaAnswer {
  readonly problem: string;
}

const WHEN_UNSERVED: Readonly<Record<string, MessageKey>> = {
  "choose-area": "delivery.gone",
  "choose-country": "delivery.gone",
  "drop-pin": "notice.pinOutside",
};

export async function areaAction(
  args: ActionFunctionArgs,
): Promise<Response | ReturnType<typeof data<AreaAnswer>>> {
  const { context, request } = args;
  const shop = await requireDeliveryShop(args);
  const { venue, paths, delivery } = shop;
  const form = await readForm(request);
  const intent = String(form.get("intent"));
  const returnTo = returnAddressOf(request, paths.menu);
  const areaPage = returningTo(paths.area, returnTo);
  if (intent === "reset-delivery") {
    resetDelivery(context, venue);
    return replaceWith(areaPage);
  }
  if (intent === "choose-location") {
    const location = (await requireAccount(context, venue)).locations.find(
      ({ id }) => String(id) === form.get("location"),
    );
    if (location) adoptLocation(context, venue, location);
    return replaceWith(
      location && (await deliveryOf(context, venue)).destination ? returnTo : areaPage,
    );
  }
  const whenUnserved = Object.hasOwn(WHEN_UNSERVED, intent) && WHEN_UNSERVED[intent];
  if (!whenUnserved) throw errorScreen(400);
  const { coverage } = delivery;
  if (!coverage) return data({ problem: context.t("delivery.failed") }, 503);
  const chosen = whereaboutsIn(form, coverage, delivery);
  const here = destinationFor(reachOf(coverage, venue.branchId), chosen);
  const place = here ?? destinationFor(coverage, chosen);
  if (!place) return data({ problem: context.t(whenUnserved) }, 422);

  // Another branch's place is only put on offer, so that declining it loses nothing.
  const address = delivery.hasLinkedAddress ? delivery.address : {};
  const linked = { whereabouts: here ? {} : whereaboutsOf(place), address };
  changePlan(context, venue, { linked: here && !delivery.hasLinkedAddress ? undefined : linked });
  if (here)
    saveDelivery(context, venue, {
      whereabouts: whereaboutsOf(here),
      pinStreet: textIn(form, "street", LIMITS.addressField) || undefined,
    });
  const next = new URL(here ? returnTo : areaPage, request.url);
  if (intent === "choose-area" && chosen.pin !== pinOf(delivery))
    addNotice(next, chosen.pin ? "pinMoved" : "pinRemoved");
  return replaceWith(next.pathname + next.search + next.hash);
}

function whereaboutsIn(form: FormData, { zones }: Coverage, delivery: Delivery): Whereabouts {
  if (form.get("intent") === "choose-country") return { country: String(form.get("country")) };
  if (form.get("intent") === "drop-pin") {
    const pin = pinFrom(form.get("lat"), form.get("lng"));
    return pin ? { areaId: delivery.wanted.areaId, pin } : {};
  }
  const area = areaWithId(zones, idFrom(form.get("area")))?.area;
  return area
    ? { areaId: area.id, pin: pinForArea(area, pinOf(delivery), delivery.hasLinkedAddress) }
    : {};
}

function pinOf({ destination, wanted }: Delivery): Pin | undefined {
  return (destination ?? wanted).pin;
}
