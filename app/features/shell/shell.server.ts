import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { isOrderFinal } from "~/domain/group";
import { iconAddress } from "~/domain/icon";
import { EMPTY_MENU } from "~/domain/menu";
import { pictureStem } from "~/domain/picture";
import { joinedApart } from "~/domain/text-direction";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { ifAnswered } from "~/kit/api-errors.server";
import { noticesAt, type PageNotice } from "~/kit/notices.server";
import type { OpenStatus } from "~/kit/open-status.server";
import { type ShopPaths, venueOfNotFound, venuePath } from "~/kit/paths";
import { couponLinkNotice } from "~/ordering/coupon.server";
import { groupMembership, groupNotice, takeGroupEnding } from "~/shop/group.server";
import { homePath, requireVenue, wayInUse } from "~/shop/guards.server";
import { placeNotice } from "~/shop/place-text.server";
import type { Shop } from "~/shop/shop.server";
import { shopOf } from "~/shop/shop.server";
import { tableNotice } from "~/shop/table.server";
import { DEFAULT_COLOURS, type ThemeTokens, themeTokens } from "~/ui/theme.server";
import type { CartView } from "../cart/view";
import { cartView } from "../cart/view.server";
import { type TrackingView, trackingView } from "../tracking/view.server";

export interface VenueFrame
  extends Pick<Venue, "languages" | "layout" | "hasCart" | "showsPrices" | "hasPracticeGateway"> {
  readonly name: string;
  readonly logo: string | undefined;
  readonly icons: Record<"favicon" | "apple", string>;
  readonly status: OpenStatus;
  readonly paths: ShopPaths &
    Record<"home" | "account" | "more" | "settings" | "manifest", string> & {
      readonly branches: string | undefined;
    };
  readonly cart: CartView;
  readonly notices: readonly PageNotice[];
  readonly tracking: TrackingView | undefined;
}

/** What surrounds every screen. */
export interface Shell {
  readonly buildId: string;
  readonly theme: ThemeTokens;
  readonly darkMode: Venue["darkMode"];
  /** The parameters that the language form must carry along. */
  readonly query: [string, string][];
  readonly venue: VenueFrame | undefined;
}

export async function loadShell(args: LoaderFunctionArgs): Promise<Shell> {
  const query = [...new URL(args.request.url).searchParams];
  const venue = await venueAround(args);
  return {
    theme: themeTokens(venue?.colours ?? DEFAULT_COLOURS),
    buildId: args.context.buildId,
    darkMode:
      venue && venue.darkMode !== "auto"
        ? venue.darkMode
        : (args.context.visitor.preferences.get().darkMode ?? "auto"),
    query,
    venue: venue && (await frameOf(args, venue)),
  };
}

/** The screen's own guard reports a venue that is missing or down. On a venue's domain, that report is still in its frame. */
async function venueAround({ context, params }: LoaderFunctionArgs): Promise<Venue | undefined> {
  const { pageUrl, domainOwner } = context;
  const find = (referenceId: string | undefined): Promise<Venue | undefined> =>
    requireVenue({ context, params: { referenceId } }).catch(() => undefined);
  const named = params.referenceId ?? venueOfNotFound(pageUrl);
  return (await find(named)) ?? (named && domainOwner ? find(undefined) : undefined);
}

async function frameOf(args: LoaderFunctionArgs, venue: Venue): Promise<VenueFrame> {
  const { context } = args;
  const { referenceId, layout, hasCart, showsPrices, hasPracticeGateway } = venue;
  // The menu is needed only if there is a cart to check against it.
  const hasLines = context.visitor.at(venue).cart ?? groupMembership(context, venue);
  const menu = hasLines && (await ifAnswered(context.publicApi.menu(venue)));
  const shop = await shopOf(context, venue, wayInUse(args, venue), menu ?? EMPTY_MENU);
  // Another tab may choose another way, so pages with none in their path carry this one along.
  const keepType = shop.way === venue.sellingTypes[0] ? "" : `?type=${shop.way}`;
  // The group's page gives its members their own carts back, while this loader runs beside it.
  const isShowingOrder =
    context.pageUrl.pathname === shop.paths.group && shop.group && isOrderFinal(shop.group.current);
  return {
    name: venue.name,
    languages: venue.languages,
    logo: pictureStem(referenceId, "logo", venue.logo),
    icons: { favicon: iconAddress(venue, "favicon"), apple: iconAddress(venue, "apple") },
    layout,
    hasCart,
    showsPrices,
    hasPracticeGateway,
    notices: noticesOn(args, shop),
    status: shop.timing.status,
    paths: {
      ...shop.paths,
      manifest: venuePath(referenceId, "manifest.webmanifest"),
      home: homePath(context, venue),
      account: venuePath(referenceId, "account") + keepType,
      more: venuePath(referenceId, "more") + keepType,
      settings: venuePath(referenceId, "settings") + keepType,
      branches:
        venue.branches.length > 1 ? venuePath(referenceId, "Branches") + keepType : undefined,
    },
    cart: cartView(context, isShowingOrder ? { ...shop, group: undefined } : shop),
    tracking: trackingView(context, venue),
  };
}

/** What a redirect has to say, and on a way's own pages, each choice of the customer's that does not hold there. */
function noticesOn({ context, params }: LoaderFunctionArgs, shop: Shop): PageNotice[] {
  const { pageUrl } = context;
  const { venue, paths, timing } = shop;
  // The list of areas says more about the place.
  const isChoosingArea = pageUrl.pathname === paths.area;
  const changes = params.type
    ? [
        timing.notice,
        tableNotice(context, venue, shop.way),
        groupNotice(context, venue),
        removedLinesNotice(context, shop),
        !isChoosingArea && placeNotice(context, shop),
      ]
    : [];
  return [
    ...(takeGroupEnding(context, venue)
      ? [{ text: context.t("notice.groupEnded"), isProblem: true }]
      : []),
    ...noticesAt(context, pageUrl),
    ...[couponLinkNotice(context, venue, pageUrl)].filter((notice) => notice !== undefined),
    ...changes.flatMap((text) => (text ? { text, isProblem: false } : [])),
  ];
}

function removedLinesNotice({ t }: RequestContext, { group, menu }: Shop): string | undefined {
  const names = (group?.current.self.removedLines ?? []).map(
    ({ itemId }) => menu.items.get(itemId)?.name ?? t("group.goneItem"),
  );
  if (names.length === 0) return undefined;
  return t("notice.linesRemoved", { items: joinedApart(names, t("common.listSeparator")) });
}
