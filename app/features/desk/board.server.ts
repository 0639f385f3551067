import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { DAY_MS } from "~/domain/duration";
import type { Order } from "~/domain/order";
import { hasEnded, type OrderStatus } from "~/domain/order-codes";
import type { Reservation } from "~/domain/reservation";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { textIn } from "~/edge/forms";
import { durationText } from "~/edge/language/duration-text";
import type { PushOffer } from "~/kit/push-switch";
import { pageTitle, type Screen } from "~/kit/screen";
import { clockLabel } from "~/kit/time-labels.server";
import type { Board } from "~/v5/client/desk-client.server";
import type { DeskFeature } from "~/v5/contract/desk";
import { type Card, orderCard, reservationCard } from "./cards.server";
import { type DeskBranch, deskBranch, fromDesk, requireDesk } from "./guards.server";
import { type ProblemCard, problemCards } from "./payment-problems.server";

export interface BoardView extends Screen {
  /** When it was asked for. Of two, the later is shown. */
  readonly at: number;
  readonly version: string;
  readonly name: string;
  readonly referenceId: string;
  readonly features: readonly DeskFeature[];
  readonly push: PushOffer | undefined;
  readonly pause: string | undefined;
  readonly pauseChoices: readonly { value: string; label: string }[];
  readonly problems: readonly ProblemCard[];
  readonly laterCount: number;
  /** What rings once: a customer who is outside, a table that calls, or an order for later that has become due. */
  readonly calls: readonly string[];
  /** Nothing, at a branch that keeps no tabs. */
  readonly openTabs: number | undefined;
  /** The tables that want a waiter, the bill, or to pay. */
  readonly callingTables: readonly { readonly id: number; readonly name: string }[];
  readonly columns: Readonly<
    Record<"fresh" | "cooking" | "leaving" | "reserved" | "ended", readonly Card[]>
  >;
}

const PAUSE_MINUTES = [15, 30, 60];

export async function loadBoard({ context }: LoaderFunctionArgs): Promise<BoardView> {
  return boardView(context, await fromDesk(context, requireDesk(context).board()));
}

/** Nothing, if it is still the version that the page has. */
export async function pollBoard({ context }: LoaderFunctionArgs): Promise<BoardView | undefined> {
  const seen = textIn(context.pageUrl.searchParams, "seen", 100);
  const board = await fromDesk(context, requireDesk(context).board(seen));
  return board.isUnchanged ? undefined : boardView(context, board);
}

async function boardView(context: RequestContext, board: Board): Promise<BoardView> {
  const { t, now } = context;
  const branch = await deskBranch(context, board);
  const { venue, features, pausedUntil } = branch;
  const canPush = features.includes("push") && venue.pushKey !== "";
  return {
    title: pageTitle(t("desk.title"), venue.name),
    at: now,
    version: board.version,
    referenceId: board.referenceId,
    name: [...new Set([venue.name, venue.branchName])].join(" · "),
    features,
    push: canPush ? { key: venue.pushKey, devices: board.pushDevices } : undefined,
    pause: pausedUntil === undefined ? undefined : pauseLabel(context, venue, pausedUntil),
    pauseChoices: [
      ...PAUSE_MINUTES.map((minutes) => ({
        value: String(minutes),
        label: durationText(t, minutes),
      })),
      { value: "", label: t("desk.untilResumed") },
    ],
    problems: problemCards(context, venue, board),
    laterCount: board.laterCount,
    calls: [
      ...board.tabs.flatMap(callsOf),
      ...board.orders.flatMap(({ id, status, slot, arrivedAt }) => [
        ...(slot && status === "accepted" ? [`due ${id}`] : []),
        ...(arrivedAt && !hasEnded(status) ? [`outside ${id} ${arrivedAt}`] : []),
      ]),
    ],
    openTabs:
      features.includes("tabs") && (venue.hasTabs || board.tabs.length > 0)
        ? board.tabs.length
        : undefined,
    callingTables: board.tabs
      .filter((tab) => callsOf(tab).length > 0)
      .map(({ id, tableName }) => ({ id, name: t("plan.table", { name: tableName }) })),
    columns: columnsOf(context, branch, board),
  };
}

function callsOf({ calls, sharesToCollect }: Board["tabs"][number]): string[] {
  return [
    ...Object.entries(calls).map(([call, at]) => `${call} ${at}`),
    ...sharesToCollect.map((id) => `share ${id}`),
  ];
}

function columnsOf(
  context: RequestContext,
  branch: DeskBranch,
  board: Board,
): BoardView["columns"] {
  const dueAt = ({ slot, placedAt }: Order): number => slot?.from ?? placedAt;
  const ordersAt = (...statuses: OrderStatus[]): Order[] =>
    board.orders
      .filter(({ status }) => statuses.includes(status))
      .sort((a, b) => dueAt(a) - dueAt(b));
  const cardsOf = (orders: Order[], reservations: readonly Reservation[] = []): Card[] => [
    ...orders.map((order) => orderCard(context, branch, order)),
    ...reservations.map((reservation) => reservationCard(context, branch, reservation)),
  ];
  const waiting = ordersAt("pending", "scheduled");
  // One answer covers a reservation and its order, so they wait on one card.
  const covered = new Set(waiting.map(({ reservationNumber }) => reservationNumber));
  const endedAt = ({ timeline }: Order): number => timeline.at(-1)?.at ?? 0;
  return {
    fresh: cardsOf(
      waiting,
      board.reservations.filter(
        ({ status, number }) => status === "pending" && !covered.has(number),
      ),
    ),
    cooking: cardsOf(ordersAt("accepted")),
    leaving: cardsOf(ordersAt("ready", "out")),
    reserved: cardsOf(
      [],
      board.reservations.filter(({ status }) => status !== "pending"),
    ),
    ended: cardsOf(
      ordersAt("delivered", "rejected", "cancelled").sort((a, b) => endedAt(b) - endedAt(a)),
      board.endedReservations,
    ),
  };
}

function pauseLabel(context: RequestContext, venue: Venue, until: number): string {
  const { t, now } = context;
  return until - now > DAY_MS
    ? t("desk.paused")
    : t("desk.pausedUntil", { time: clockLabel(context, venue, until) });
}
