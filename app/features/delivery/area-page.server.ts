import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import {
  branchServing,
  type Destination,
  destinationFor,
  isStated,
  placeKey,
  reachOf,
} from "~/domain/destination";
import { LIMITS } from "~/domain/limits";
import { polygonsOf } from "~/domain/shape";
import { servedAreas } from "~/domain/zones";
import type { RequestContext } from "~/edge/context";
import { textIn } from "~/edge/forms";
import { returnAddressOf } from "~/edge/return-address";
import { accountAt } from "../auth/guards.server";
import { type LocationRow, locationRows } from "../locations/rows.server";
import { pageTitle, type Screen } from "../shell/screen";
import { shopPaths } from "../venue/paths";
import { describeDestination, otherBranch, type PlaceText } from "./describe.server";
import { type DeliveryShop, requireDeliveryShop } from "./guards.server";
import { type PlaceGroup, placeGroupsOf } from "./place-groups.server";

export interface BranchOffer {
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
  const reach = reachOf(coverage ?? { zones: [], countries: [] }, venue.branchId);
  const elsewhere =
    coverage && !destinationFor(reach, wanted) ? destinationFor(coverage, wanted) : undefined;
  // After a change of branch, the same area may be on this one's list under an id of its own.
  const isListedHere =
    elsewhere &&
    !wanted.pin &&
    servedAreas(reach.zones).some(
      (served) => placeKey({ ...served, pin: undefined }) === placeKey(elsewhere),
    );

  const account = await accountAt(context, venue);
  if (!account) context.page.markPublic();
  return {
    title: pageTitle(context.t("delivery.title"), venue.name),
    returnTo,
    query: textIn(new URL(request.url).searchParams, "q", LIMITS.searchQuery) ?? "",
    groups,
    locations: locationRows(context, account),
    current: destination && describeDestination(context, shop, destination),
    offer: elsewhere && !isListedHere ? branchOffer(context, shop, elsewhere, returnTo) : undefined,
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
