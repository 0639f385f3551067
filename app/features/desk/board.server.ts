import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { DAY_MS } from "~/domain/duration";
import type { Order } from "~/domain/order";
import type { OrderStatus } from "~/domain/order-codes";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { durationText } from "~/edge/language/duration-text";
import { pageTitle, type Screen } from "~/kit/screen";
import { clockLabel } from "~/kit/time-labels.server";
import { type Card, orderCard, reservationCard } from "./cards.server";
import { deskVenue, fromDesk, requireDesk } from "./guards.server";
import { type ProblemCard, problemCards } from "./payment-problems.server";

export interface BoardView extends Screen {
  /** When it was asked for. Of two, the later is shown. */
  readonly at: number;
  readonly name: string;
  readonly referenceId: string;

  readonly pause: string | undefined;
  readonly pauseChoices: readonly { value: string; label: string }[];
  readonly problems: readonly ProblemCard[];
  readonly columns: Readonly<
    Record<"fresh" | "cooking" | "leaving" | "reserved" | "ended", readonly Card[]>
  >;
}

const PAUSE_MINUTES = [15, 30, 60];

export async function loadBoard({ context }: LoaderFunctionArgs): Promise<BoardView> {
  const { t, now } = context;
  const board = await fromDesk(context, requireDesk(context).board());
  const venue = await deskVenue(context, board);
  const dueAt = ({ slot, placedAt }: Order): number => slot?.from ?? placedAt;
  const ordersAt = (...statuses: OrderStatus[]): Card[] =>
    board.orders
      .filter(({ status }) => statuses.includes(status))
      .sort((a, b) => dueAt(a) - dueAt(b))
      .map((order) => orderCard(context, venue, order, board.isPractising));
  const reserved = board.reservations.map((each) => reservationCard(context, venue, each));
  const { pausedUntil } = board;
  return {
    title: pageTitle(t("desk.title"), venue.name),
    at: now,
    referenceId: board.referenceId,
    name: [...new Set([venue.name, venue.branchName])].join(" · "),

    pause: pausedUntil === undefined ? undefined : pauseLabel(context, venue, pausedUntil),
    pauseChoices: [
      ...PAUSE_MINUTES.map((minutes) => ({
        value: String(minutes),
        label: durationText(t, minutes),
      })),
      { value: "", label: t("desk.untilResumed") },
    ],
    problems: problemCards(context, venue, board),
    columns: {
      fresh: [...ordersAt("pending", "scheduled"), ...reserved.filter(({ isNew }) => isNew)],
      cooking: ordersAt("accepted"),
      leaving: ordersAt("ready", "out"),
      reserved: reserved.filter(({ isNew }) => !isNew),
      ended: ordersAt("delivered", "rejected", "cancelled").reverse(),
    },
  };
}

function pauseLabel(context: RequestContext, venue: Venue, until: number): string {
  const { t, now } = context;
  return until - now > DAY_MS
    ? t("desk.paused")
    : t("desk.pausedUntil", { time: clockLabel(context, venue, until) });
}
