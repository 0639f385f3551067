import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { pictureStem } from "~/domain/picture";
import { type SocialLink, whatsappLink } from "~/domain/social";
import { venuePath } from "~/kit/paths";
import { pageTitle, type Screen } from "~/kit/screen";
import { reserveChoices, type TypeKind } from "~/kit/type-names.server";
import { onlyWayOf, requireVenue } from "~/shop/guards.server";

export interface MoreLink {
  readonly kind: TypeKind | "branches" | "feedback" | "policies" | "settings";
  readonly name: string;
  readonly hint: string;
  readonly href: string;
}

export interface MoreView extends Screen {
  readonly links: readonly MoreLink[];
  /** Given for a venue with one way to order, which has no home page to show them on. */
  readonly about: { readonly cover: string | undefined; readonly description: string } | undefined;
  readonly address: string;
  readonly phone: string;
  readonly whatsapp: string | undefined;
  readonly socialLinks: readonly SocialLink[];
}

export async function loadMore(args: LoaderFunctionArgs): Promise<MoreView> {
  const { t, page, pageUrl } = args.context;
  const venue = await requireVenue(args);
  const type = pageUrl.searchParams.get("type");
  const link = (
    kind: "branches" | "feedback" | "policies" | "settings",
    path: string,
  ): MoreLink => ({
    kind,
    name: t(`more.${kind}`),
    hint: t(`more.${kind}Hint`),
    href: venuePath(venue.referenceId, path) + (type ? `?${new URLSearchParams({ type })}` : ""),
  });
  page.markPublic();
  return {
    title: pageTitle(t("tab.more"), venue.name),
    links: [
      ...reserveChoices(t, venue),
      ...(venue.branches.length > 1 ? [link("branches", "Branches")] : []),
      ...(venue.survey ? [link("feedback", "Feedback")] : []),
      ...(venue.policies.length > 0 ? [link("policies", "Policies")] : []),
      link("settings", "settings"),
    ],
    about: onlyWayOf(venue)
      ? {
          cover: pictureStem(venue.referenceId, "cover", venue.cover),
          description: venue.description,
        }
      : undefined,
    address: venue.address,
    phone: venue.phone,
    whatsapp: whatsappLink(venue),
    socialLinks: venue.socialLinks.map(({ name, url }) => ({
      url,
      name: name || new URL(url).hostname,
    })),
  };
}
