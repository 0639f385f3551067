import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import type { Venue } from "~/domain/venue";
import { itemPath, venuePath } from "~/kit/paths";
import { requireShop } from "~/shop/guards.server";
import { categoryPath } from "~/shop/paging.server";
import { canonicalAddress, canonicalHome } from "./sharing.server";

export async function venueSitemap(args: LoaderFunctionArgs, venue: Venue): Promise<Response> {
  const shops = await Promise.all(
    venue.sellingTypes.map((type) => requireShop({ ...args, params: { ...args.params, type } })),
  );
  const paths = shops.flatMap((shop) => [
    shop.paths.menu,
    ...shop.offer.categories.map(({ key }) => categoryPath(shop, key)),
    ...[...shop.offer.items.values()].map((item) => itemPath(shop.paths, item)),
  ]);
  const pages = paths.map((path) => canonicalAddress(args.request, venue, path));
  return sitemap("urlset", "url", [canonicalHome(args.request, venue), ...pages]);
}

/** The storefront cannot list an API's venues. It knows only those on its landing page. */
export function platformSitemap({ context, request }: LoaderFunctionArgs): Response {
  const venues = context.demoVenues.map(
    (id) => new URL(venuePath(id, "sitemap.xml"), request.url).href,
  );
  return venues.length > 0
    ? sitemap("sitemapindex", "sitemap", venues)
    : sitemap("urlset", "url", [new URL("/", request.url).href]);
}

function sitemap(root: string, entry: string, addresses: readonly string[]): Response {
  const entries = [...new Set(addresses)].map(
    (address) =>
      `<${entry}><loc>${address.replace(/[&<>'"]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</loc></${entry}>`,
  );
  const xml = `<?xml version="1.0" encoding="UTF-8"?>\n<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">${entries.join("\n")}</${root}>`;
  return new Response(xml, { headers: { "Content-Type": "application/xml; charset=utf-8" } });
}
