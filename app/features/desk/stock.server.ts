import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { LIMITS } from "~/domain/limits";
import { matcherFor, searchable } from "~/domain/search";
import { textIn } from "~/edge/forms";
import { whenLabel } from "~/kit/time-labels.server";
import type { StockEntry } from "~/v5/contract/desk";
import { fromDesk, requireBranch, requireDesk } from "./guards.server";

export interface StockRow {
  readonly id: number;
  readonly name: string;
  readonly category: string;
  readonly isSoldOut: boolean;
  /** Says when it goes back on sale by itself. */
  readonly until: string;
  readonly count: number | undefined;
}

export interface StockView extends Readonly<Record<"items" | "options", readonly StockRow[]>> {
  readonly version: string;
  readonly query: string;
  /** The server keeps counts, and marks that end by themselves. */
  readonly keepsStock: boolean;
  readonly hasMore: boolean;
}

const ROWS_SHOWN = 300;

export async function loadStock({ context }: LoaderFunctionArgs): Promise<StockView> {
  const { t } = context;
  const { venue, version, features } = await requireBranch(context);
  const stock = await fromDesk(context, requireDesk(context).stock());
  const query = textIn(context.pageUrl.searchParams, "q", LIMITS.searchQuery) ?? "";
  const matches = matcherFor(query);
  const found = (entries: StockEntry[]): StockEntry[] =>
    query
      ? entries.filter(({ name, category }) => matches(searchable(`${name} ${category}`)))
      : entries;
  // A row stays where it is when it is marked. One that is sold out or counted is never cut off.
  const rowsOf = (entries: StockEntry[]): StockRow[] =>
    entries
      .filter(({ sold_out, count }, position) => sold_out || count || position < ROWS_SHOWN)
      .map(({ id, name, category, sold_out, until, count }) => {
        const time = until && whenLabel(context, venue, Date.parse(until));
        return {
          id,
          name,
          category,
          isSoldOut: sold_out,
          until: time ? t("desk.soldOutUntil", { time }) : "",
          count: count ?? undefined,
        };
      });
  const [items, options] = [found(stock.items), found(stock.options)];
  const shown = { items: rowsOf(items), options: rowsOf(options) };
  return {
    ...shown,
    version,
    query,
    keepsStock: features.includes("stock"),
    hasMore: shown.items.length + shown.options.length < items.length + options.length,
  };
}
