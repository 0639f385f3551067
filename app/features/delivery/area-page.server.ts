import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import {
  branchServing,
  type Destination,
  destinationAt,
  destinationFor,
  isStated,
} from "~/domain/destination";
import { LIMITS } from "~/domain/limits";
import { polygonsOf } from "~/domain/shape";
import { otherBranch } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { textIn } from "~/edge/forms";
import { returnAddressOf } from "~/edge/parameters";
import { shopPaths } from "~/kit/paths";
import { pageTitle, type Screen } from "~/kit/screen";
import { accountAt } from "~/shop/account.server";
import { type DeliveryShop, requireDeliveryShop } from "~/shop/guards.server";
import { describeDestination, type PlaceText } from "~/shop/place-text.server";
import { type LocationRow, locationRows } from "./locations.server";
import { type PlaceGroup, placeGroupsOf } from "./place-groups.server";

interface BranchOffer {
  readonly text: string;
  readonly terms: string;
  readonly branchName: string;
  readonly href: string;
}

export interface AreaView extends Screen {
  readonly returnTo: string;
  readonly query: string;
  /** Nothing, if the zones could not be loaded. */
  readonly groups: readonly PlaceGroup[] | undefined;
  readonly locations: readonly LocationRow[];
  readonly current: PlaceText | undefined;
  readonly offer: BranchOffer | undefined;
  /** The place that was chosen is no longer served by any branch. */
  readonly isGone: boolean;
  readonly hasMap: boolean;
}

export async function loadAreas(args: LoaderFunctionArgs): Promise<AreaView> {
  const { context, request } = args;
  const shop = await requireDeliveryShop(args);
  const { venue, delivery } = shop;
  const { coverage, wanted, destination } = delivery;
  const returnTo = returnAddressOf(request, shop.paths.menu);
  const groups = coverage && placeGroupsOf(context, shop);
  const elsewhere =
    coverage && !destinationAt(coverage, venue.branchId, wanted)
      ? destinationFor(coverage, wanted)
      : undefined;

  const account = await accountAt(context, venue);
  if (!account) context.page.markPublic();
  return {
    title: pageTitle(context.t("delivery.title"), venue.name),
    returnTo,
    query: textIn(new URL(request.url).searchParams, "q", LIMITS.searchQuery) ?? "",
    groups,
    locations: locationRows(context, account),
    current: destination && describeDestination(context, shop, destination),
    offer: elsewhere && branchOffer(context, shop, elsewhere, returnTo),
    isGone: coverage !== undefined && isStated(wanted) && !destination && !elsewhere,
    hasMap:
      venue.delivery.hasMap &&
      (coverage?.zones ?? []).some(({ areas }) =>
        areas.some(({ shape }) => polygonsOf(shape).length > 0),
      ),
  };
}

function branchOffer(
  context: RequestContext,
  shop: DeliveryShop,
  place: Destination,
  returnTo: string,
): BranchOffer | undefined {
  const { venue, paths } = shop;
  const branch = otherBranch(venue, branchServing(place));
  if (!branch) return undefined;
  const { name, terms } = describeDestination(context, shop, place);
  const there = shopPaths(branch.referenceId, "delivery");
  return {
    text: context.t("delivery.servedElsewhere", { place: name, branch: branch.branchName }),
    terms,
    branchName: branch.branchName,
    // Both pages name the cart's lines that the other branch does not have.
    href: [paths.cart, paths.checkout].includes(returnTo) ? there.cart : there.menu,
  };
}
