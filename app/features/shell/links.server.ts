import type { RequestContext } from "~/edge/context";
import { followCouponLink } from "~/ordering/coupon.server";
import { requireVenue } from "~/shop/guards.server";
import { followTableLink } from "~/shop/table.server";
import { followPlaceLink, PLACE_PARAMETERS } from "../delivery/link.server";

const PARAMETERS = ["coupon", "table", ...PLACE_PARAMETERS];

/** Saves what a link to any of a venue's pages brings, and gives the address to go on to. */
export async function followLink(context: RequestContext, url: URL): Promise<URL | undefined> {
  if (context.isDataRequest || !PARAMETERS.some((name) => url.searchParams.has(name)))
    return undefined;
  const params = { referenceId: url.pathname.split("/")[1] || undefined };
  const venue = await requireVenue({ context, params }).catch(() => undefined);
  if (!venue) return undefined;

  const next = new URL(url);
  try {
    for (const follow of [followCouponLink, followTableLink, followPlaceLink])
      await follow(context, venue, next);
    return next;
  } catch (error) {
    // The API wants a login first.
    if (error instanceof Response) return new URL(error.headers.get("Location") ?? "/", url);
    throw error;
  }
}
