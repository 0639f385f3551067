import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { LIMITS } from "~/domain/limits";
import { matcherFor, searchable } from "~/domain/search";
import { textIn } from "~/edge/forms";
import { fromDesk, requireDesk } from "./guards.server";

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
