import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { requireReservation } from "~/features/reservation/guards.server";
import { reservationMark } from "~/features/reservation/reservation.server";

export async function loader(args: LoaderFunctionArgs): Promise<Response> {
  return Response.json(reservationMark((await requireReservation(args)).reservation));
}
