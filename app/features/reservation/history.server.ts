import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { pageNumberIn } from "~/edge/parameters";
import { orErrorScreen } from "~/kit/api-errors.server";
import { reservationPath } from "~/kit/paths";
import { pageTitle } from "~/kit/screen";
import { instantLabel } from "~/kit/time-labels.server";
import { reserveChoices } from "~/kit/type-names.server";
import { apiFor, requireNamedAccount } from "~/shop/account.server";
import { requireVenue } from "~/shop/guards.server";
import type { HistoryView } from "../order/history.server";
import { statusOf } from "./reservation.server";

export async function loadReservationHistory(args: LoaderFunctionArgs): Promise<HistoryView> {
  const { context } = args;
  const { t } = context;
  const venue = await requireVenue(args);
  const { id } = await requireNamedAccount(context, venue);
  const page = pageNumberIn(context.pageUrl);
  const { reservations, hasMore } = await orErrorScreen(
    context,
    apiFor(context, venue).reservations.history(id, page),
  );
  const [choice] = reserveChoices(t, venue);
  return {
    title: pageTitle(t("account.reservations"), venue.name),
    heading: t("account.reservations"),
    empty: { title: t("reservation.emptyTitle"), text: t("reservation.emptyText"), step: choice },
    rows: reservations.map((reservation) => ({
      name: instantLabel(context, venue, reservation.from, "fullDateAndTime"),
      text: [
        t(`reservation.${statusOf(reservation)}`),
        t("reserve.guests", { count: reservation.party }),
        reservation.branchName,
      ].join(" · "),
      total: "",
      href: reservationPath(venue.referenceId, reservation.id),
    })),
    page,
    hasMore,
  };
}
