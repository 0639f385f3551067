import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import type { MessageKey, Translate } from "~/domain/messages";
import { pictureStem } from "~/domain/picture";
import type { Venue } from "~/domain/venue";
import { ifAnswered } from "~/kit/api-errors.server";
import { venuePath } from "~/kit/paths";
import { pageTitle, type Screen } from "~/kit/screen";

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

/** What each demo venue shows best, and where. */
const TRIALS: Readonly<Record<string, readonly (readonly [MessageKey, path: string])[]>> = {
  demo: [
    ["trial.delivery", "/demo/delivery/area"],
    ["trial.coupon", "/demo/car_pickup?coupon=WELCOME10"],
    ["trial.table", "/demo?table=5"],
    ["trial.reserve", "/demo/reservation/reserv_dinein"],
    ["trial.wallet", "/demo/wallet/home"],
    ["trial.domain", "//demo.localhost"],
  ],
  "demo-large": [
    ["trial.large", "/demo-large/car_pickup"],
    ["trial.search", "/demo-large/car_pickup/search"],
  ],
  "demo-salon": [
    ["trial.slot", "/demo-salon/product_service"],
    ["trial.service", "/demo-salon/reservation/reserv_service"],
  ],
  "demo-tokyo": [["trial.allergy", "/demo-tokyo/dinein?without=fish"]],
  "demo-zurich": [
    ["trial.francs", "/demo-zurich/car_pickup"],
    ["trial.password", "/demo-zurich/login?register"],
  ],
};

function trialsAt(
  t: Translate,
  { referenceId, reservations }: Venue,
  { port }: URL,
): { text: string; href: string }[] {
  // A data folder keeps the demos as it first loaded them.
  const offered = (TRIALS[referenceId] ?? []).filter(
    ([, path]) => reservations || !path.includes("/reservation/"),
  );
  return offered.map(([key, path]) => ({
    text: t(key),
    href: path.startsWith("//") && port ? `${path}:${port}` : path,
  }));
}
