import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { requireReservation } from "~/features/reservation/guards.server";
import { reservationVersion } from "~/features/reservation/reservation.server";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  return Response.json(reservationVersion((await requireReservation(args)).reservation));
}
