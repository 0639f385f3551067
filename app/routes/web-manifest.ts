import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { ICONS, iconAddress } from "~/domain/icon";
import { directionOf } from "~/domain/language";
import { homePath, requireVenue } from "~/shop/guards.server";
import { themeTokens } from "~/ui/theme.server";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const { context } = args;
  const venue = await requireVenue(args);
  const home = homePath(context, venue);
  const tokens = themeTokens(venue.colours);
  const manifest = {
    id: home,
    name: venue.name,
    short_name: venue.name,
    description: venue.description,
    lang: context.language,
    dir: directionOf(context.language),
    start_url: home,
    // Every page of a venue's own domain is its own, whichever branch was added.
    scope: context.domainOwner ? "/" : home,
    display: "standalone",
    theme_color: tokens["--light-brand"],
    background_color: tokens["--light-page"],
    icons: (["small", "large", "maskable"] as const).map((name) => ({
      src: iconAddress(venue, name),
      sizes: `${ICONS[name].side}x${ICONS[name].side}`,
      type: "image/png",
      purpose: name === "maskable" ? "maskable" : "any",
    })),
  };
  context.page.markPublic();
  return Response.json(manifest, { headers: { "Content-Type": "application/manifest+json" } });
}
