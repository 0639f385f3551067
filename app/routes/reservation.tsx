import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { loadReservation, reservationAction } from "~/features/reservation/reservation.server";
import { ReservationScreen } from "~/features/reservation/reservation-screen";
import { type Placement, TAB } from "~/features/shell/tabs";
import { useFormAnswer } from "~/kit/form-answer";
import { keepFormWhenOffline, revalidateUnlessLost } from "~/kit/lost-form";
import { screenMeta } from "~/kit/screen";

export const handle: Placement = { tab: TAB.profile };
export const meta = screenMeta;

export const loader = loadReservation;
export const action = reservationAction;
export const clientAction = keepFormWhenOffline;
export const shouldRevalidate = revalidateUnlessLost;

export default function ReservationRoute(): ReactElement {
  return <ReservationScreen view={useLoaderData<typeof loader>()} answer={useFormAnswer()} />;
}
