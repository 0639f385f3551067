import { useLoaderData } from "@remix-run/react";
import type { ReactElement } from "react";
import { HistoryScreen } from "~/features/order/history-screen";
import { loadReservationHistory } from "~/features/reservation/history.server";
import { type Placement, TAB } from "~/features/shell/tabs";
import { screenMeta } from "~/kit/screen";

export const handle: Placement = { tab: TAB.profile };
export const meta = screenMeta;
export const loader = loadReservationHistory;

export default function ReservationHistoryRoute(): ReactElement {
  return <HistoryScreen view={useLoaderData<typeof loader>()} />;
}
