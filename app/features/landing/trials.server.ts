import type { MessageKey, Translate } from "~/domain/messages";
import type { Venue } from "~/domain/venue";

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

export function trialsAt(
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
