import { useActionData, useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import type { FormAnswer } from "~/features/forms/answer";
import { loadReservation, reservationAction } from "~/features/reservation/reservation.server";
import { ReservationScreen } from "~/features/reservation/reservation-screen";
import { screenMeta } from "~/features/shell/screen";
import type { Placement } from "~/features/shell/tabs";
import { TAB } from "~/features/shell/tabs";

export const handle: Placement = { tab: TAB.profile };
export const meta = screenMeta;

export const loader = loadReservation;
export const action = reservationAction;

export default function ReservationRoute(): ReactElement {
  return (
    <ReservationScreen view={useLoaderData<typeof loader>()} answer={useActionData<FormAnswer>()} />
  );
}
