import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { sanitised } from "~/edge/rich-text.server";
import { venuePath } from "~/kit/paths";
import { pageTitle, type Screen } from "~/kit/screen";
import { requireVenue } from "~/shop/guards.server";
import { sharingOf } from "../seo/sharing.server";

export interface PoliciesView extends Screen {
  readonly policies: readonly { readonly title: string; readonly html: string }[];
}

export async function loadPolicies(args: LoaderFunctionArgs): Promise<PoliciesView> {
  const { t, page } = args.context;
  const venue = await requireVenue(args);
  page.markPublic();
  return {
    title: pageTitle(t("more.policies"), venue.name),
    sharing: sharingOf(args, venue, venuePath(venue.referenceId, "Policies")),
    policies: venue.policies.map(({ title, text }) => ({ title, html: sanitised(text) })),
  };
}
