import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { pageNumberIn } from "~/edge/parameters";
import { orErrorScreen } from "~/kit/api-errors.server";
import { moneyText } from "~/kit/money-text.server";
import { orderPath } from "~/kit/paths";
import { pageTitle, type Screen } from "~/kit/screen";
import { instantLabel } from "~/kit/time-labels.server";
import { apiFor, requireNamedAccount } from "~/shop/account.server";
import { requireVenue } from "~/shop/guards.server";
import { statusKey } from "./progress.server";

export interface HistoryView extends Screen {
  readonly heading: string;
  /** The next step is the menu, unless another is named. */
  readonly empty: {
    readonly title: string;
    readonly text: string;
    readonly step?: { name: string; href: string } | undefined;
  };
  readonly rows: readonly Readonly<Record<"name" | "text" | "total" | "href", string>>[];
  readonly page: number;
  readonly hasMore: boolean;
}

const NAMED_LINES = 3;

export async function loadHistory(args: LoaderFunctionArgs): Promise<HistoryView> {
  const { context } = args;
  const { t } = context;
  const venue = await requireVenue(args);
  const { id } = await requireNamedAccount(context, venue);
  const page = pageNumberIn(context.pageUrl);
  const { orders, hasMore } = await orErrorScreen(context, apiFor(context, venue).orders(id, page));
  const rows = orders.map((order) => {
    const names = order.lines
      .slice(0, NAMED_LINES)
      .map(({ name }) => name)
      .join(t("common.listSeparator"));
    const placedAt = instantLabel(context, venue, order.placedAt, "date");
    const mark = order.practiceAmount > 0 ? ` · ${t("practice.money")}` : "";
    return {
      name: t("order.title", { number: order.number }),
      text: `${t(statusKey(order, context.now))} · ${placedAt}${mark}\n${names}${order.lines.length > NAMED_LINES ? "…" : ""}`,
      total: moneyText(context, order, order.totals.total),
      href: orderPath(venue.referenceId, order.id),
    };
  });
  return {
    title: pageTitle(t("account.orders"), venue.name),
    heading: t("account.orders"),
    empty: { title: t("account.emptyTitle"), text: t("account.emptyText") },
    rows,
    page,
    hasMore,
  };
}
