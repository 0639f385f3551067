import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { dateAfter } from "~/domain/hours";
import { LIMITS } from "~/domain/limits";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { textIn } from "~/edge/forms";
import { pageNumberIn } from "~/edge/parameters";
import { dateLabel } from "~/kit/time-labels.server";
import type { DayList, DeskClient } from "~/v5/client/desk-client.server";
import { dayInQuery } from "~/v5/contract/report";
import { type Card, orderCard, reservationCard } from "./cards.server";
import { type DeskBranch, fromDesk, requireBranch, requireDesk } from "./guards.server";

export interface DayChoice {
  readonly day: string;
  readonly label: string;
  readonly before: string;
  readonly after: string;
}

export interface CardList {
  readonly version: string;
  readonly cards: readonly Card[];
  readonly page: number;
  readonly hasMore: boolean;
}

export interface DayListView extends CardList {
  readonly of: "later" | "reservations";
  readonly shown: DayChoice;
  /** The days ahead that have any. */
  readonly days: readonly { day: string; label: string; count: number }[];
}

export interface FoundView extends CardList {
  readonly query: string;
}

/** What is no date counts as none. */
export function dayIn({ searchParams }: URL): string | undefined {
  return dayInQuery.safeParse(searchParams.get("day")).data;
}

export function dayChoice(
  context: RequestContext,
  venue: Pick<Venue, "timeZone">,
  day: string,
): DayChoice {
  return {
    day,
    label: dateLabel(context, venue, day),
    before: dateAfter(day, -1),
    after: dateAfter(day, 1),
  };
}

export function loadLater({ context }: LoaderFunctionArgs): Promise<DayListView> {
  return loadDayList(context, "later", (desk, day, page) => desk.later(day, page), orderCard);
}

export function loadReservations({ context }: LoaderFunctionArgs): Promise<DayListView> {
  return loadDayList(
    context,
    "reservations",
    (desk, day, page) => desk.reservationsOn(day, page),
    reservationCard,
  );
}

async function loadDayList<Entry>(
  context: RequestContext,
  of: DayListView["of"],
  ask: (desk: DeskClient, day: string | undefined, page: number) => Promise<DayList<Entry>>,
  cardOf: (context: RequestContext, branch: DeskBranch, entry: Entry) => Card,
): Promise<DayListView> {
  const branch = await requireBranch(context, of);
  const { venue, version } = branch;
  const page = pageNumberIn(context.pageUrl);
  const list = await fromDesk(context, ask(requireDesk(context), dayIn(context.pageUrl), page));
  return {
    of,
    version,
    page,
    hasMore: list.hasMore,
    cards: list.entries.map((entry) => cardOf(context, branch, entry)),
    shown: dayChoice(context, venue, list.day),
    days: list.days.map((each) => ({ ...each, label: dateLabel(context, venue, each.day) })),
  };
}

export async function loadFound({ context }: LoaderFunctionArgs): Promise<FoundView> {
  const branch = await requireBranch(context, "search");
  const query = textIn(context.pageUrl.searchParams, "q", LIMITS.searchQuery) ?? "";
  const page = pageNumberIn(context.pageUrl);
  const { orders, hasMore } = query
    ? await fromDesk(context, requireDesk(context).findOrders(query, page))
    : { orders: [], hasMore: false };
  const cards = orders.map((order) => orderCard(context, branch, order));
  return { version: branch.version, query, cards, page, hasMore };
}
