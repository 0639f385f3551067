import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { type Group, isOrdered, isOrderFinal, isShut } from "~/domain/group";
import { fingerprint } from "~/domain/text";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { replaceWith } from "~/edge/responses";
import { orErrorScreen } from "~/kit/api-errors.server";
import { withNotice } from "~/kit/notices.server";
import { shopPaths } from "~/kit/paths";
import { groupMembership } from "~/shop/group.server";
import { requireShopWithCart, requireVenue, wayInUse } from "~/shop/guards.server";
import { isRefusal } from "~/v5/client/failures";
import { statusKey } from "../order/progress.server";
import { type OpenGroupView, openGroupView } from "./open-group.server";
import { type PlacedGroupView, placedGroupView } from "./placed-group.server";

export async function loadGroup(
  args: LoaderFunctionArgs,
): Promise<OpenGroupView | PlacedGroupView> {
  const { context } = args;
  const venue = await requireVenue(args);
  const { group: remembered } = context.visitor.at(venue);
  const paths = shopPaths(venue.referenceId, wayInUse(args, venue));
  const membership = groupMembership(context, venue);
  if (!membership) throw replaceWith(paths.cart);
  const shop = await requireShopWithCart(args);
  const group = membership.isFollowing
    ? await orErrorScreen(context, findGroup(context, venue))
    : shop.group?.current;
  if (!group) {
    remembered.clear();
    throw replaceWith(withNotice(paths.cart, "groupEnded"));
  }
  const mark = markOf(context, group);
  if (group.order && isOrdered(group)) {
    if (isOrderFinal(group)) remembered.set({ ...membership, isFollowing: true });
    return placedGroupView(context, shop, group, group.order, mark);
  }
  if (shop.group) return openGroupView(context, shop, group, mark);
  // The order was called off, so the group is its members' cart again.
  remembered.set({ ...membership, isFollowing: undefined });
  throw replaceWith(shopPaths(venue.referenceId, group.sellingType).group);
}

/** It changes no cookie, so that the page that follows can say what has become of the group. */
export async function groupProgress(args: LoaderFunctionArgs): Promise<Response> {
  const { context } = args;
  const group = await orErrorScreen(context, findGroup(context, await requireVenue(args)));
  return Response.json(group ? markOf(context, group) : "");
}

export async function findGroup(context: RequestContext, venue: Venue): Promise<Group | undefined> {
  const membership = groupMembership(context, venue);
  return (
    membership &&
    context.personalApi.parties.group(membership).catch((error: unknown) => {
      if (!isRefusal(error, "not_found")) throw error;
      return undefined;
    })
  );
}

/** It differs whenever the page would. */
function markOf({ now }: RequestContext, group: Group): string {
  return fingerprint(
    JSON.stringify([group, isShut(group, now), group.order && statusKey(group.order, now)]),
  );
}
