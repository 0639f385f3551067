import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { MINUTE_MS } from "~/domain/duration";
import { type Money, toDecimalText } from "~/domain/money";
import { fundOf } from "~/domain/pricing/tab-refunds";
import { balanceOf, balanceOfTab } from "~/domain/pricing/tab-shares";
import { TABLE_CALLS, type Tab, type TableCall } from "~/domain/tab";
import { joinedApart } from "~/domain/text-direction";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { durationText } from "~/edge/language/duration-text";
import { idFrom } from "~/edge/parameters";
import { randomId } from "~/edge/random-id.server";
import { errorScreen, replaceWith } from "~/edge/responses";
import { moneyText } from "~/kit/money-text.server";
import { momentLabel } from "~/kit/time-labels.server";
import { tablesOf } from "~/shop/table.server";
import type { Fact } from "~/ui/fact-list";
import type { SelectOption } from "~/ui/field";
import { type ShareRow, type Statement, statementOf } from "../tab/statement.server";
import { fromDesk, requireBranch, requireDesk } from "./guards.server";
import { deskTabPath } from "./paths";

export interface TabCard {
  readonly id: number;
  readonly title: string;
  readonly state: "open" | "paid" | "closed" | "closedUnpaid";
  readonly names: string;
  readonly age: string;
  readonly figures: readonly Fact[];
  readonly calls: readonly { readonly call: TableCall; readonly text: string }[];
  /** The shares that guests wait to pay to staff. */
  readonly toCollect: readonly ShareRow[];
}

export interface TablesView {
  readonly version: string;
  readonly open: readonly TabCard[];
  readonly closed: readonly TabCard[];
}

export interface DeskTabView {
  readonly version: string;
  readonly card: TabCard;
  readonly statement: Statement;
  /** A form that is sent twice with it records one payment. */
  readonly key: string;
  /** What nobody is paying, as it is typed. Empty if that is nothing. */
  readonly free: string;
  /** What closing it would leave unpaid. */
  readonly unpaid: Money;
  readonly tables: readonly SelectOption[];
  readonly otherTabs: readonly SelectOption[];
}

export async function loadTables({ context }: LoaderFunctionArgs): Promise<TablesView> {
  const { venue, version } = await requireBranch(context, "tabs");
  const tabs = await fromDesk(context, requireDesk(context).tabs());
  const cardsOf = (isOpen: boolean): TabCard[] =>
    tabs
      .filter((tab) => tab.isOpen === isOpen)
      .map((tab) => tabCard(context, venue, tab, statementOf(context, venue, tab)));
  return { version, open: cardsOf(true), closed: cardsOf(false).reverse() };
}

export async function loadDeskTab({ context, params }: LoaderFunctionArgs): Promise<DeskTabView> {
  const { t } = context;
  const { venue, version } = await requireBranch(context, "tabs");
  const id = idFrom(params.tabId);
  if (id === undefined) throw errorScreen(404);
  const desk = requireDesk(context);
  const [tab, all, tables] = await fromDesk(
    context,
    Promise.all([desk.tab(id), desk.tabs(), tablesOf(context, venue)]),
  );
  // It has been merged into that one.
  if (tab.id !== id) throw replaceWith(deskTabPath(tab.id));
  const statement = statementOf(context, venue, tab);
  const { total, paid, free } = balanceOfTab(tab);
  const isBeside = (other: Tab): number => Number(other.table.id === tab.table.id);
  return {
    version,
    card: tabCard(context, venue, tab, statement),
    statement,
    key: randomId(),
    free: free > 0 ? toDecimalText(free, tab.currency) : "",
    unpaid: total - paid,
    tables: tables
      .filter((table) => table.id !== tab.table.id)
      .map((table) => ({ value: String(table.id), label: table.name })),
    otherTabs: all
      .filter((other) => other.isOpen && other.id !== id)
      .sort((a, b) => isBeside(b) - isBeside(a))
      .map((other) => ({
        value: String(other.id),
        label: joinedApart(
          [t("plan.table", { name: other.table.name }), namesOn(context, other)],
          " · ",
        ),
      })),
  };
}

function namesOn({ t }: RequestContext, { members, rounds }: Tab): string {
  // A tab that was closed hours ago has forgotten its members.
  const names = members.length > 0 ? members.filter(({ isRemoved }) => !isRemoved) : rounds;
  return joinedApart(
    [...new Set(names.map(({ name }) => name))].filter(Boolean),
    t("common.listSeparator"),
  );
}

function tabCard(
  context: RequestContext,
  venue: Venue,
  tab: Tab,
  { shares, totals, left }: Statement,
): TabCard {
  const { t, now } = context;
  const { total, paid } = balanceOfTab(tab);
  const practice = balanceOf(
    total,
    tab.shares.filter((share) => share.isPractice),
  ).paid;
  const figure = (label: string, amount: Money): Fact => ({
    label,
    value: moneyText(context, tab, amount),
  });
  const states = tab.isOpen ? (["paid", "open"] as const) : (["closed", "closedUnpaid"] as const);
  const minutes = Math.max(1, Math.floor((now - tab.openedAt) / MINUTE_MS));
  return {
    id: tab.id,
    title: t("plan.table", { name: tab.table.name }),
    state: states[paid < total ? 1 : 0],
    names: namesOn(context, tab),
    age: [
      t("desk.tabOpened", { time: momentLabel(context, venue, tab.openedAt) }),
      ...(tab.isOpen ? [durationText(t, minutes)] : []),
    ].join(" · "),
    figures: [
      { label: t("cart.total"), value: totals.total },
      ...(practice === 0 || paid > practice ? [figure(t("order.paid"), paid - practice)] : []),
      ...(practice > 0 ? [figure(`${t("order.paid")} · ${t("practice.money")}`, practice)] : []),
      { label: t("bill.due"), value: left },
    ],
    calls: TABLE_CALLS.flatMap((call) => {
      const at = tab.calls[call];
      return at
        ? { call, text: t(`desk.called_${call}`, { time: momentLabel(context, venue, at) }) }
        : [];
    }),
    toCollect: shares.filter(({ isHeld, method }) => isHeld && fundOf(method) === "cash"),
  };
}
