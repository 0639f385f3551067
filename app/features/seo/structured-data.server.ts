import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import type { Item } from "~/domain/menu";
import { toDecimalText } from "~/domain/money";
import type { OfferedCategory } from "~/domain/offer";
import { leastPrice } from "~/domain/options";
import { priceNow, type Shop } from "~/shop/shop.server";
import { canonicalAddress, canonicalHome, pictureUrl } from "./sharing.server";
import { STRUCTURED_DATA } from "./structured-data";

/** A longer menu leaves its items to its categories' own pages, which the sitemap lists. */
const MOST_ITEMS = 100;

/** A `Restaurant`, with the page's own sections as its `Menu`. Only whole documents carry it. */
export function addStructuredData(
  { context, request }: LoaderFunctionArgs,
  shop: Shop,
  shown: readonly OfferedCategory[] = [],
): void {
  if (context.isDataRequest) return;
  const { venue } = shop;
  const sections = shown.filter(({ kind }) => kind !== "smart");
  const isLong = sections.length > 1 && sections.flatMap(({ items }) => items).length > MOST_ITEMS;
  const restaurant = {
    "@context": "https://schema.org",
    "@type": "Restaurant",
    name: venue.name,
    description: venue.description || undefined,
    url: canonicalHome(request, venue),
    image: pictureUrl(request, venue, "cover", venue.cover),
    telephone: venue.phone || undefined,
    address: {
      "@type": "PostalAddress",
      streetAddress: venue.address || undefined,
      addressCountry: venue.country,
    },
    acceptsReservations: venue.reservations && true,
    currenciesAccepted: venue.currency.code,
    hasMenu: {
      "@type": "Menu",
      url: canonicalAddress(request, venue, shop.paths.menu),
      inLanguage: context.language,
      hasMenuSection: isLong
        ? undefined
        : sections.map(({ name, items }) => ({
            "@type": "MenuSection",
            name,
            hasMenuItem: items.map((item) => menuItem(shop, item)),
          })),
    },
  };
  // Otherwise a venue's text could end the script element.
  context.markup.set(STRUCTURED_DATA, JSON.stringify(restaurant).replaceAll("<", "\\u003c"));
}

/** Descriptions are left to the cards: here they would add half again to the page. */
function menuItem(shop: Shop, item: Item): object {
  const { currency, showsPrices } = shop.venue;
  const offers = item.labels.map((label) => ({
    "@type": "Offer",
    name: label.name || undefined,
    price: toDecimalText(leastPrice(item, label.id, priceNow(shop, item, label.price)), currency),
    priceCurrency: currency.code,
  }));
  return { "@type": "MenuItem", name: item.name, offers: showsPrices ? offers : undefined };
}
