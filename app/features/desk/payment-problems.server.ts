import { currencyOf, fromDecimal } from "~/domain/money";
import type { RequestContext } from "~/edge/context";
import { moneyText } from "~/kit/money-text.server";
import type { Fact } from "~/ui/fact-list";
import type { Board } from "~/v5/client/desk-client.server";
import { contactFacts } from "./cards.server";

export interface ProblemCard {
  readonly id: number;
  readonly title: string;
  readonly text: string;
  readonly facts: readonly Fact[];
  readonly canRetry: boolean;
  /** What saying that it is dealt with will do. */
  readonly warning: string;
}

export function problemCards(context: RequestContext, { paymentProblems }: Board): ProblemCard[] {
  const { t } = context;
  return paymentProblems.map((each) => {
    const currency = currencyOf(each.currency);
    const amount = moneyText(context, { currency }, fromDecimal(each.amount, currency));
    const gateway = each.gateway.charAt(0).toUpperCase() + each.gateway.slice(1);
    return {
      id: each.id,
      title: each.order_number
        ? t("order.title", { number: each.order_number })
        : t("wallet.topUp"),
      text: t(`desk.${each.problem}`, { amount, gateway, status: each.gateway_status }),
      facts: [
        ...contactFacts(t, { name: each.name, phone: each.phone, car: undefined }),
        { label: t("order.reference"), value: each.gateway_reference },
      ],
      canRetry: each.problem === "refund_failed",
      warning: t(each.is_refund ? "desk.settleRefundWarning" : "desk.settleChargeWarning"),
    };
  });
}
