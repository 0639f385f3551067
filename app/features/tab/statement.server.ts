import type { Translate } from "~/domain/messages";
import type { Money } from "~/domain/money";
import { isCalledOff } from "~/domain/order-codes";
import { canUndoPayment, fundOf } from "~/domain/pricing/tab-refunds";
import { balanceOfTab, countedOf } from "~/domain/pricing/tab-shares";
import { combined } from "~/domain/pricing/totals";
import type { Share, ShareMethod, Tab } from "~/domain/tab";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { moneyFormat } from "~/edge/language/formats.server";
import type { BillView } from "~/kit/bill";
import { billView, totalsRows } from "~/kit/bill.server";
import { moneyText } from "~/kit/money-text.server";
import { momentLabel } from "~/kit/time-labels.server";
import type { TotalsView } from "~/kit/totals-table";

export interface ShareRow {
  readonly id: number;
  readonly name: string;
  readonly details: string;
  /** Less what has been refunded. */
  readonly amount: string;
  /** With its tip. */
  readonly gross: string;
  readonly isHeld: boolean;
  readonly method: ShareMethod;
  readonly canUndo: boolean;
}

/** A tab's bill, as its guests and the desk both read it. */
export interface Statement {
  readonly rounds: readonly {
    readonly id: number;
    readonly name: string;
    readonly isOwn: boolean;
    readonly when: string;
    readonly status: string;
    readonly lines: BillView["lines"];
  }[];
  readonly totals: TotalsView;
  readonly shares: readonly ShareRow[];
  readonly left: string;
}

export function statementOf(context: RequestContext, venue: Venue, tab: Tab): Statement {
  const { t, language } = context;
  const money = (amount: Money): string => moneyText(context, tab, amount);
  const standing = tab.rounds.filter(({ status }) => !isCalledOff(status));
  const { goodwill = 0, ...totals } = combined(standing.map((round) => round.totals));
  const codes = [...new Set(standing.map(({ couponCode }) => couponCode))].filter(Boolean);
  const { total, paid } = balanceOfTab(tab);
  return {
    rounds: tab.rounds.map((round) => {
      const { id, number, status } = round;
      const label = t(status === "delivered" ? "table.served" : `order.${status}`);
      const { lines } = billView(context, round);
      const isGroups = lines.some(({ person }) => person);
      return {
        id,
        // A group's lines stand under their own names.
        name: isGroups ? t("group.title") : round.name || t("group.guest"),
        isOwn: !isGroups && round.memberId !== undefined && round.memberId === tab.self?.id,
        when: `#${number} · ${momentLabel(context, venue, round.placedAt)}`,
        status: label,
        // Only what is owed has a figure, so that the column adds up.
        lines: lines.map((line) =>
          line.removal || isCalledOff(status)
            ? { ...line, removal: t("bill.removed"), total: "" }
            : line,
        ),
      };
    }),
    totals: {
      subtotal: money(totals.subtotal),
      rows: [
        ...totalsRows(
          t,
          totals,
          codes.join(t("common.listSeparator")),
          moneyFormat(tab.currency, language),
        ),
        ...(goodwill > 0 ? [{ label: t("bill.goodwill"), amount: money(-goodwill) }] : []),
      ],
      total: money(total),
    },
    shares: tab.shares
      .filter(({ state }) => state !== "released")
      .map((share) => shareRow(context, tab, share)),
    left: money(total - paid),
  };
}

function shareRow(context: RequestContext, tab: Tab, share: Share): ShareRow {
  const { t } = context;
  const { id, method, amount, tip, refunded, isPractice } = share;
  const money = (value: Money): string => moneyText(context, tab, value);
  return {
    id,
    name:
      tab.members.find((member) => member.id === share.memberId)?.name ||
      t(share.memberId === undefined ? "table.paidToStaff" : "group.guest"),
    details: [
      share.state === "held" && fundOf(method) === "cash" && t("table.toCollect"),
      method === "online" ? t("table.online") : methodName(t, method),
      isPractice && t("practice.money"),
      tip > 0 && t("table.plusTip", { amount: money(tip) }),
      refunded > 0 && `${t(`amendment.${fundOf(method)}`)}: ${money(refunded)}`,
    ]
      .filter(Boolean)
      .join(" · "),
    amount: money(countedOf(share)),
    gross: money(amount + tip),
    isHeld: share.state === "held",
    method,
    canUndo: tab.isOpen && canUndoPayment(share),
  };
}

export function methodName(t: Translate, method: ShareMethod): string {
  if (method === "card") return t("table.card");
  return t(method === "wallet" ? "wallet.title" : `pay.${method}`);
}
