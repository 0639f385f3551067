import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/cloudflare";
import { isStanding, type RequestStatus, type Reservation } from "~/domain/reservation";
import { whatsappLink } from "~/domain/social";
import { readForm } from "~/edge/forms";
import { errorScreen, replaceWith } from "~/edge/responses";
import { customerFacts } from "~/kit/customer-text.server";
import { answerForm, type FormResult, Invalid } from "~/kit/forms.server";
import { orderPath, reservationPath, reservePath } from "~/kit/paths";
import { pageTitle, type Screen } from "~/kit/screen";
import { instantLabel, rangeLabel, whenLabel } from "~/kit/time-labels.server";
import { apiFor } from "~/shop/account.server";
import type { Fact } from "~/ui/fact-list";
import { explanationText } from "../order/facts.server";
import type { StatusTone } from "../order/status-head";
import { forgetIfShown } from "./draft.server";
import { requireReservation } from "./guards.server";

export interface ReservationView extends Screen {
  readonly heading: string;
  readonly tone: StatusTone;
  readonly thanks: string;
  readonly status: string;
  readonly explanation: string;
  readonly when: string;
  readonly facts: readonly Fact[];
  /** It differs whenever the page would. Empty once nothing more can happen. */
  readonly mark: string;
  readonly canCancel: boolean;
  readonly links: { readonly self: string } & Readonly<
    Record<"calendar" | "order" | "whatsapp" | "again", string | undefined>
  >;
}

const STATUS_TONES: Readonly<Record<RequestStatus, StatusTone>> = {
  pending: "waiting",
  accepted: "good",
  seated: "good",
  completed: "good",
  no_show: "ended",
  rejected: "ended",
  cancelled: "ended",
};

export function statusOf({ status, awaitsPayment }: Reservation): RequestStatus | "unpaid" {
  return awaitsPayment ? "unpaid" : status;
}

export function reservationVersion(reservation: Reservation): string {
  return isStanding(reservation.status) || reservation.canUndo ? statusOf(reservation) : "";
}

export async function loadReservation(args: LoaderFunctionArgs): Promise<ReservationView> {
  const { context } = args;
  const { t } = context;
  const { venue, reservation } = await requireReservation(args);
  forgetIfShown(context, venue, reservation);
  const { id, secret, number, status, type, table, name, phone, orderId } = reservation;
  const heading = t("reservation.title", { number });
  const self = reservationPath(venue.referenceId, id);
  const branch = venue.branches.find(({ branchId }) => branchId === reservation.branchId) ?? venue;
  const stands = isStanding(status);
  return {
    title: pageTitle(heading, venue.name),
    heading,
    tone: STATUS_TONES[status],
    thanks: STATUS_TONES[status] !== "ended" && name ? t("order.thanks", { name }) : "",
    status: t(`reservation.${statusOf(reservation)}`),
    explanation: [
      explanationText(t, reservation.explanation),
      t(`reservation.${statusOf(reservation)}Text`),
    ]
      .join(" ")
      .trim(),
    when: whenLabel(context, venue, reservation.from),
    facts: [
      { label: t("order.branch"), value: reservation.branchName },
      { label: t("more.address"), value: branch.branchId === venue.branchId ? venue.address : "" },
      { label: t("time.day"), value: instantLabel(context, venue, reservation.from, "date") },
      { label: t("time.slot"), value: rangeLabel(context, venue, reservation) },
      { label: t("reserve.party"), value: t("reserve.guests", { count: reservation.party }) },
      { label: t("checkout.table"), value: table?.name ?? "" },
      ...customerFacts(t, { name, phone, car: undefined }),
      { label: t("order.note"), value: reservation.note },
    ],
    mark: reservationVersion(reservation),
    canCancel: reservation.canCancel,
    links: {
      self,
      calendar: stands ? `${self}/calendar.ics` : undefined,
      order: orderId ? orderPath(venue.referenceId, orderId, secret) : undefined,
      whatsapp: whatsappLink(venue, `${heading} · ${reservation.branchName}`),
      again: !stands && venue.reservations ? reservePath(branch.referenceId, type) : undefined,
    },
  };
}

export async function reservationAction(args: ActionFunctionArgs): Promise<FormResult> {
  const { context, request } = args;
  const { venue, reservation } = await requireReservation(args);
  const form = await readForm(request);
  if (form.get("intent") !== "cancel-reservation") throw errorScreen(400);
  return answerForm(context.t, form, async () => {
    if (reservation.status !== "cancelled" && !reservation.canCancel)
      throw new Invalid([{ message: context.t("reservation.tooLate") }]);
    await apiFor(context, venue).reservations.cancel(reservation);
    // Its key may still be the form's, if the answer that made it was lost.
    context.visitor.at(venue).renewKey("reservation");
    return replaceWith(context.pageUrl.pathname);
  });
}
