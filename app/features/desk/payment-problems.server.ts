import { currencyOf, fromDecimal } from "~/domain/money";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { moneyText } from "~/kit/money-text.server";
import { instantLabel } from "~/kit/time-labels.server";
import type { Fact } from "~/ui/fact-list";
import type { Board } from "~/v5/client/desk-client.server";
import { contactFacts } from "./cards.server";

export interface ProblemCard {
  readonly id: number;
  readonly title: string;
  readonly text: string;
  readonly facts: readonly Fact[];
  readonly canRetry: boolean;
  /** The gateway may yet make the refund by itself. */
  readonly mayArrive: boolean;
  /** What saying that it is dealt with will do. */
  readonly warning: string;
}

export function problemCards(
  context: RequestContext,
  venue: Venue,
  { paymentProblems }: Board,
): ProblemCard[] {
  const { t } = context;
  return paymentProblems.map((each) => {
    const currency = currencyOf(each.currency);
    const amount = moneyText(context, { currency }, fromDecimal(each.amount, currency));
    const gateway = each.gateway.charAt(0).toUpperCase() + each.gateway.slice(1);
    const unknown = each.is_refund ? "desk.unknownRefund" : "desk.unknownCharge";
    return {
      id: each.id,
      title: each.order_number
        ? t("order.title", { number: each.order_number })
        : t(each.tab_id ? "table.bill" : "wallet.topUp"),
      text: t(each.problem === "unknown_status" ? unknown : `desk.${each.problem}`, {
        amount,
        gateway,
        status: each.gateway_status,
      }),
      facts: [
        ...contactFacts(t, { name: each.name, phone: each.phone, car: undefined }),
        {
          label: t(each.is_refund ? "desk.refundSince" : "desk.paymentSince"),
          value: instantLabel(context, venue, Date.parse(each.since), "dateAndTime"),
        },
        { label: t("order.reference"), value: each.gateway_reference },
      ],
      canRetry: each.problem === "refund_failed",
      mayArrive: each.is_refund && each.problem !== "refund_failed",
      warning: t(each.is_refund ? "desk.settleRefundWarning" : "desk.settleChargeWarning"),
    };
  });
}
