import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/cloudflare";
import { readForm } from "~/edge/forms";
import { answerPlaceSearch, mapView } from "~/features/delivery/map/map.server";
import { requireDeliveryShop } from "~/shop/guards.server";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  return Response.json(mapView(args.context, await requireDeliveryShop(args)));
}

/** A POST, so that an address stays out of logs and no other site can use the geocoder. */
export async function action(args: ActionFunctionArgs): Promise<Response> {
  const { venue } = await requireDeliveryShop(args);
  return answerPlaceSearch(args.context, venue, await readForm(args.request));
}
