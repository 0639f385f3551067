import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { formatInstant } from "~/edge/language/formats.server";
import { requireNamedAccount } from "../auth/guards.server";
import { apiFor } from "../auth/session.server";
import type { HistoryView } from "../order/history.server";
import { pageTitle } from "../shell/screen";
import { orErrorScreen } from "../venue/api-errors.server";
import { requireVenue } from "../venue/guards.server";
import { pageNumberIn, reservationPath } from "../venue/paths";
import { reserveChoices } from "../venue/type-names.server";
import { statusOf } from "./reservation.server";

export async function loadReservationHistory(args: LoaderFunctionArgs): Promise<HistoryView> {
  const { context } = args;
  const { t, language } = context;
  const venue = await requireVenue(args);
  const { id } = await requireNamedAccount(context, venue);
  const page = pageNumberIn(context.pageUrl);
  const { reservations, hasMore } = await orErrorScreen(
    apiFor(context, venue).reservations.history(id, page),
    t("problem.venueUnreachable"),
  );
  const [choice] = reserveChoices(t, venue);
  return {
    title: pageTitle(t("account.reservations"), venue.name),
    heading: t("account.reservations"),
    empty: { title: t("reservation.emptyTitle"), text: t("reservation.emptyText"), step: choice },
    rows: reservations.map((reservation) => ({
      name: formatInstant(reservation.from, "fullDateAndTime", {
        language,
        timeZone: venue.timeZone,
      }),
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
