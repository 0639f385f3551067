import { wholeDay } from "~/domain/hours";
import type { WireOrder } from "~/v5/contract/order";

export interface OrderFilter {
  readonly business: string;
  readonly timeZone: string;
  /** The first and the last day, as YYYY-MM-DD on the venue's clock. */
  readonly from?: string | undefined;
  readonly to?: string | undefined;
  /** A trading day. */
  readonly day?: string | undefined;
  readonly branch?: string | undefined;
  readonly limit?: number | undefined;
}

/** Calls `GET /operator/orders` with that query. */
export type FetchOrders = (
  query: URLSearchParams,
) => Promise<{ readonly orders: readonly WireOrder[]; readonly has_more: boolean }>;

const PAGE_SIZE = 200;

/** Newest first. A page is fetched only when the one before it has been taken. */
export async function* pagesOfOrders(
  fetchOrders: FetchOrders,
  filter: OrderFilter,
): AsyncGenerator<readonly WireOrder[]> {
  const query = queryOf(filter);
  let left = filter.limit ?? Number.POSITIVE_INFINITY;
  while (left > 0) {
    query.set("per_page", String(Math.min(left, PAGE_SIZE)));
    const { orders, has_more } = await fetchOrders(query);
    yield orders;
    const last = orders.at(-1);
    if (!has_more || !last) return;
    left -= orders.length;
    query.set("before", String(last.id));
  }
}

function queryOf(filter: OrderFilter): URLSearchParams {
  const query = new URLSearchParams({ business: filter.business });
  for (const end of ["from", "to"] as const) {
    const date = filter[end];
    if (date) query.set(end, new Date(wholeDay(date, filter.timeZone)[end]).toISOString());
  }
  for (const name of ["day", "branch"] as const) if (filter[name]) query.set(name, filter[name]);
  return query;
}
