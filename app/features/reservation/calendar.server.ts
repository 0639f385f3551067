import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { createEvent } from "ics";
import { REQUEST_STATUS } from "~/domain/reservation";
import { reservationPath } from "~/kit/paths";
import { requireReservation } from "./guards.server";

/** The reservation as an iCalendar file. A second download replaces the first, since the id is the same. */
export async function calendarFile(args: LoaderFunctionArgs): Promise<Response> {
  const { t, pageUrl } = args.context;
  const { venue, reservation } = await requireReservation(args);
  const { id, secret, number, status, party, table, branchName, note } = reservation;
  const details = [
    t("reserve.guests", { count: party }),
    table && t("plan.table", { name: table.name }),
    note,
  ];
  const { value, error } = createEvent({
    uid: `reservation-${id}@${pageUrl.hostname}`,
    productId: "Sufra",
    sequence: ["pending", "accepted"].includes(status) ? REQUEST_STATUS[status] : 2,
    start: reservation.from,
    end: reservation.to,
    title: `${venue.name} · ${t("reservation.title", { number })}`,
    location: (reservation.branchId === venue.branchId && venue.address) || branchName,
    description: [...details, new URL(reservationPath(venue.referenceId, id, secret), pageUrl).href]
      .filter(Boolean)
      .join("\n"),
    status:
      (status === "pending" && "TENTATIVE") ||
      (status === "accepted" || status === "completed" ? "CONFIRMED" : "CANCELLED"),
  });
  if (error) throw error;
  return new Response(value, {
    headers: {
      "Content-Type": "text/calendar; charset=utf-8",
      "Content-Disposition": `attachment; filename="reservation-${number}.ics"`,
    },
  });
}
