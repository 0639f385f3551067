import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { keepFormWhenOffline, revalidateUnlessLost } from "~/features/forms/lost-form";
import { useFormAnswer } from "~/features/forms/use-answer";
import { loadReservation, reservationAction } from "~/features/reservation/reservation.server";
import { ReservationScreen } from "~/features/reservation/reservation-screen";
import { screenMeta } from "~/features/shell/screen";
import { type Placement, TAB } from "~/features/shell/tabs";

export const handle: Placement = { tab: TAB.profile };
export const meta = screenMeta;

export const loader = loadReservation;
export const action = reservationAction;
export const clientAction = keepFormWhenOffline;
export const shouldRevalidate = revalidateUnlessLost;

export default function ReservationRoute(): ReactElement {
  return <ReservationScreen view={useLoaderData<typeof loader>()} answer={useFormAnswer()} />;
}
