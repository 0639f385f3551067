import { type DietFilter, suits } from "~/domain/diet";
import { pictureStem } from "~/domain/picture";
import { dateInZone } from "~/domain/time-zone";
import type { Banner } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { ifAnswered } from "~/kit/api-errors.server";
import { itemPath } from "~/kit/paths";
import type { Shop } from "~/shop/shop.server";
import { reachTally } from "~/v5/client/tallies.server";

export interface BannerView {
  readonly id: number;
  readonly title: string;
  readonly text: string;
  readonly picture: string | undefined;
  readonly href: string | undefined;
}

/** A promise while the API has still to answer. It is then streamed after the shell. */
export type BannerList = readonly BannerView[] | Promise<readonly BannerView[]>;

/**
 * Never waits for the API. Banners that are already cached go out with the shell, where they move
 * nothing and show without JavaScript.
 */
export async function loadBanners(
  context: RequestContext,
  shop: Shop,
  filter: DietFilter,
): Promise<{ banners: BannerList }> {
  let ready: readonly BannerView[] | undefined;
  const today = dateInZone(context.now, shop.venue.timeZone);
  const banners = ifAnswered(context.publicApi.banners(shop.venue, today)).then((all = []) => {
    const shown = all.filter(({ itemId }) => {
      const item = shop.offer.items.get(itemId ?? -1);
      return itemId === undefined || (item !== undefined && suits(item, filter));
    });
    if (shown.length > 0) context.tally(reachTally(shop.venue, shown));
    ready = shown.map((banner) => bannerView(shop, banner));
    return ready;
  });
  await Promise.race([banners, new Promise((resolve) => setTimeout(resolve, 0))]);
  return { banners: ready ?? banners };
}

function bannerView({ venue, offer, paths }: Shop, banner: Banner): BannerView {
  const { id, title, text, itemId = -1, couponCode } = banner;
  const item = offer.items.get(itemId);
  const query = couponCode && `?${new URLSearchParams({ coupon: couponCode })}`;
  return {
    id,
    title,
    text,
    picture: pictureStem(venue.referenceId, `banner${id}`, banner.picture),
    href: item || query ? (item ? itemPath(paths, item) : paths.menu) + query : undefined,
  };
}
