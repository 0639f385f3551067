import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { directionOf } from "~/domain/language";
import { pictureAddress, pictureStem } from "~/domain/picture";
import { homePath, requireVenue } from "~/shop/guards.server";
import { themeTokens } from "~/ui/theme.server";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  const { context } = args;
  const venue = await requireVenue(args);
  const home = homePath(context, venue);
  const tokens = themeTokens(venue.colours);
  const logo = pictureStem(venue.referenceId, "logo", venue.logo);
  const manifest = {
    id: home,
    name: venue.name,
    description: venue.description,
    lang: context.language,
    dir: directionOf(context.language),
    start_url: home,
    scope: home,
    display: "standalone",
    theme_color: tokens["--light-brand"],
    background_color: tokens["--light-page"],
    icons: logo
      ? [{ src: pictureAddress(logo, 320), sizes: "320x320", type: "image/webp" }]
      : [{ src: "/favicon.svg", sizes: "any", type: "image/svg+xml" }],
  };
  context.page.markPublic();
  return Response.json(manifest, { headers: { "Content-Type": "application/manifest+json" } });
}
