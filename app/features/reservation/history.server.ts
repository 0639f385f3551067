import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { pageNumberIn } from "~/edge/parameters";
import { requireNamedAccount } from "../auth/guards.server";
import { apiFor } from "../auth/session.server";
import type { HistoryView } from "../order/history.server";
import { instantLabel } from "../schedule/labels.server";
import { pageTitle } from "../shell/screen";
import { orErrorScreen } from "../venue/api-errors.server";
import { requireVenue } from "../venue/guards.server";
import { reservationPath } from "../venue/paths";
import { reserveChoices } from "../venue/type-names.server";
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
