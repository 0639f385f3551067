import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import type { Member } from "~/domain/party";
import { balanceOfTab } from "~/domain/pricing/tab-shares";
import { CALL_REPEAT_MS, type Share, TABLE_CALLS, type Tab, type TableCall } from "~/domain/tab";
import { fingerprint } from "~/domain/text";
import { joinedApart } from "~/domain/text-direction";
import { otherBranch, type Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { replaceWith } from "~/edge/responses";
import { orErrorScreen } from "~/kit/api-errors.server";
import { moneyText } from "~/kit/money-text.server";
import { billPath, shopPaths } from "~/kit/paths";
import { pageTitle, type Screen } from "~/kit/screen";
import { clockLabel } from "~/kit/time-labels.server";
import { requireVenue } from "~/shop/guards.server";
import { tabAt, wasRemovedFromTab } from "~/shop/tab.server";
import { prolongVisit } from "~/shop/table.server";
import { type InvitationView, invitationView } from "../invitation/invitation.server";
import { type PartsView, partsView } from "./parts.server";
import { type Statement, statementOf } from "./statement.server";

export interface TabView {
  readonly mark: string;
  readonly heading: string;
  readonly names: string;
  readonly state: "owing" | "paid" | "closed" | "closedUnpaid";
  /** That others are paying some of what is left. */
  readonly beingPaid: string;
  readonly statement: Statement;
  readonly parts: PartsView | undefined;
  /** The share that this guest has begun to pay. */
  readonly held:
    | { readonly id: number; readonly text: string; readonly isOnline: boolean }
    | undefined;
  readonly calls: readonly {
    readonly call: TableCall;
    readonly made: string;
    readonly canRing: boolean;
  }[];
  readonly invitation: InvitationView | undefined;
  readonly isHost: boolean;
  /** Nobody has joined yet, so the invitation is shown open. */
  readonly isAlone: boolean;
  /** Those whom the host can remove. */
  readonly guests: readonly Member[];
}

export interface BillPage extends Screen {
  readonly paths: Readonly<Record<"bill" | "pay" | "menu", string>>;
  /** Nothing, for a browser that is on no tab. A table's printed code alone gives it none. */
  readonly tab: TabView | undefined;
  readonly wasRemoved: boolean;
}

export async function loadBill(args: LoaderFunctionArgs): Promise<BillPage> {
  const { context } = args;
  const venue = await requireVenue(args);
  const { referenceId } = venue;
  const place = context.visitor.at(venue).tab.get();
  const elsewhere = place && !place.gone && otherBranch(venue, place.branchId);
  if (elsewhere) throw replaceWith(billPath(elsewhere.referenceId) + context.pageUrl.search);
  prolongVisit(context, venue);
  const tab = await orErrorScreen(context, tabAt(context, venue));
  const bill = billPath(referenceId);
  return {
    title: pageTitle(context.t("table.bill"), venue.name),
    paths: { bill, pay: `${bill}/pay`, menu: shopPaths(referenceId, "dinein").menu },
    tab: tab && tabView(context, venue, tab),
    wasRemoved: wasRemovedFromTab(context, venue),
  };
}

export async function billProgress(args: LoaderFunctionArgs): Promise<Response> {
  const { context } = args;
  const tab = await orErrorScreen(context, tabAt(context, await requireVenue(args)));
  return Response.json(tab ? markOf(context, tab) : "");
}

export function heldShareOf({ shares, self }: Tab): Share | undefined {
  return shares.find(({ state, memberId }) => state === "held" && memberId === self?.id);
}

function tabView(context: RequestContext, venue: Venue, tab: Tab): TabView {
  const { t } = context;
  const { total, paid, held } = balanceOfTab(tab);
  const members = tab.members.filter(({ isRemoved }) => !isRemoved);
  const own = heldShareOf(tab);
  const byOthers = held - (own?.amount ?? 0);
  const isHost = tab.self?.isHost === true;
  const states = tab.isOpen ? (["paid", "owing"] as const) : (["closed", "closedUnpaid"] as const);
  return {
    mark: markOf(context, tab),
    heading: t("plan.table", { name: tab.table.name }),
    names: joinedApart(members.map(({ name }) => name).filter(Boolean), t("common.listSeparator")),
    state: states[paid < total ? 1 : 0],
    beingPaid:
      byOthers > 0 ? t("table.othersPaying", { amount: moneyText(context, tab, byOthers) }) : "",
    statement: statementOf(context, venue, tab),
    parts: tab.isOpen && !own ? partsView(context, tab) : undefined,
    held: own && {
      id: own.id,
      isOnline: own.payment !== undefined,
      text: t(own.payment ? "table.heldOnline" : "table.heldForStaff", {
        amount: moneyText(context, tab, own.amount + own.tip),
      }),
    },
    calls: TABLE_CALLS.map((call) => {
      const at = tab.calls[call];
      const made = at ? t(`table.called_${call}`, { time: clockLabel(context, venue, at) }) : "";
      return { call, made, canRing: canRing(context, at) };
    }),
    invitation: invitationView(context, venue, tab.invitation),
    isHost,
    isAlone: members.length === 1,
    guests: isHost ? members.filter((member) => !member.isHost) : [],
  };
}

function canRing({ now }: RequestContext, calledAt = 0): boolean {
  return now - calledAt >= CALL_REPEAT_MS;
}

/** It differs whenever the page would. */
function markOf(context: RequestContext, tab: Tab): string {
  return fingerprint(
    JSON.stringify([tab, TABLE_CALLS.map((call) => canRing(context, tab.calls[call]))]),
  );
}
