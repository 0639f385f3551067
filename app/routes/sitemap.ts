import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { platformSitemap, venueSitemap } from "~/features/seo/sitemap.server";
import { requireVenue } from "~/shop/guards.server";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const { context, params } = args;
  context.page.markPublic();
  if (!params.referenceId && !context.domainOwner) return platformSitemap(args);
  return venueSitemap(args, await requireVenue(args));
}
