import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { pictureStem } from "~/domain/picture";
import { ifAnswered } from "~/kit/api-errors.server";
import { venuePath } from "~/kit/paths";
import { pageTitle, type Screen } from "~/kit/screen";
import { trialsAt } from "./trials.server";

export interface LandingView extends Screen {
  readonly demos: readonly {
    name: string;
    description: string;
    href: string;
    logo: string | undefined;
    trials: readonly { text: string; href: string }[];
  }[];
}

export async function loadLanding({ context, request }: LoaderFunctionArgs): Promise<LandingView> {
  const { t, publicApi, demoVenues } = context;
  const venues = await Promise.all(demoVenues.map((id) => ifAnswered(publicApi.venue(id))));
  context.page.markPublic();
  return {
    title: pageTitle(t("common.sufra"), t("landing.title")),
    description: t("landing.text"),
    sharing: {
      url: new URL("/", request.url).href,
      siteName: t("common.sufra"),
      picture: undefined,
    },
    demos: venues
      .filter((venue) => venue !== undefined)
      .map((venue) => ({
        name: venue.name,
        description: venue.description,
        href: venuePath(venue.referenceId),
        logo: pictureStem(venue.referenceId, "logo", venue.logo),
        trials: trialsAt(t, venue, new URL(request.url)),
      })),
  };
}
