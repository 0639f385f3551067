import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { LIMITS } from "~/domain/limits";
import { matcherFor, searchable } from "~/domain/search";
import { QUESTION_TYPES, STARS } from "~/domain/survey";
import { textIn } from "~/edge/forms";
import { formatInstant } from "~/edge/language/formats.server";
import { errorScreen } from "~/edge/responses";
import type { Fact } from "~/ui/fact-list";
import type { BillView } from "../order/bill";
import { billView } from "../order/bill.server";
import { idFrom, pageNumberIn } from "../venue/paths";
import { deskVenue, fromDesk } from "./board.server";
import type { Card } from "./cards.server";
import { orderCard } from "./cards.server";
import { requireDesk } from "./guards.server";

export interface TicketView {
  readonly card: Card;
  readonly bill: BillView;
}

export async function loadTicket({ context, params }: LoaderFunctionArgs): Promise<TicketView> {
  const desk = requireDesk(context);
  const id = idFrom(params.orderId);
  if (id === undefined) throw errorScreen(404);
  const [order, board] = await fromDesk(context, Promise.all([desk.order(id), desk.board()]));
  return {
    card: orderCard(context, await deskVenue(context, board), order),
    bill: billView(context, order),
  };
}

export interface StockView {
  readonly query: string;
  readonly items: readonly { id: number; name: string; category: string; isSoldOut: boolean }[];
  readonly hasMore: boolean;
}

const ITEMS_SHOWN = 300;

export async function loadStock({ context }: LoaderFunctionArgs): Promise<StockView> {
  const { items } = await fromDesk(context, requireDesk(context).stock());
  const query = textIn(context.pageUrl.searchParams, "q", LIMITS.searchQuery) ?? "";
  const matches = matcherFor(query);
  const found = query
    ? items.filter(({ name, category }) => matches(searchable(`${name} ${category}`)))
    : items;
  // A row stays where it is when it is marked. One that is sold out is never cut off.
  const shown = found.filter(({ sold_out }, position) => sold_out || position < ITEMS_SHOWN);
  return {
    query,
    items: shown.map(({ sold_out, ...item }) => ({ ...item, isSoldOut: sold_out })),
    hasMore: shown.length < found.length,
  };
}

export interface ReviewsView {
  readonly entries: readonly {
    id: number;
    stars: number;
    about: string;
    comment: string;
    facts: readonly Fact[];
  }[];
  readonly page: number;
  readonly hasMore: boolean;
}

export async function loadReviews({ context }: LoaderFunctionArgs): Promise<ReviewsView> {
  const { t, language } = context;
  const desk = requireDesk(context);
  const page = pageNumberIn(context.pageUrl);
  const [{ feedback, has_more }, board] = await fromDesk(
    context,
    Promise.all([desk.feedback(page), desk.board()]),
  );
  const { timeZone } = await deskVenue(context, board);
  const entries = feedback.map(({ id, rate, comment, answers, order_number, created_at }) => ({
    id,
    comment,
    stars: rate ?? 0,
    about: [
      formatInstant(Date.parse(created_at), "dateAndTime", { language, timeZone }),
      order_number && t("order.title", { number: order_number }),
    ]
      .filter(Boolean)
      .join(" · "),
    facts: answers.map(({ question, type, answer }) => ({
      label: question,
      value: ["smile", "rate"].includes(QUESTION_TYPES[type - 1] ?? "")
        ? `${answer}/${STARS}`
        : answer,
    })),
  }));
  return { entries, page, hasMore: has_more };
}
