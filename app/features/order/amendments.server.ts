import type { Amendment, Order } from "~/domain/order";
import { joinedApart } from "~/domain/text-direction";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { moneyText } from "~/kit/money-text.server";
import { instantLabel } from "~/kit/time-labels.server";
import type { Fact } from "~/ui/fact-list";
import { explanationText } from "./facts.server";

export interface AmendmentsView {
  readonly placedTotal: string;
  readonly entries: readonly { when: string; explanation: string; facts: readonly Fact[] }[];
}

const FUNDS = ["uncollected", "online", "wallet", "cash"] as const;

/** Nothing, for an order that stands as it was placed. */
export function amendmentsView(
  context: RequestContext,
  venue: Venue,
  order: Order,
): AmendmentsView | undefined {
  if (order.amendments.length === 0) return undefined;
  return {
    placedTotal: moneyText(context, order, order.placedTotal),
    entries: order.amendments.map((amendment) => ({
      when: instantLabel(context, venue, amendment.at, "dateAndTime"),
      explanation: explanationText(context.t, amendment),
      facts: amendmentFacts(context, order, amendment),
    })),
  };
}

/** What was taken off, and where the money for it went. */
export function amendmentFacts(
  context: RequestContext,
  order: Order,
  { removed, goodwill, givenBack }: Amendment,
): Fact[] {
  const { t } = context;
  const money = (amount: number): string => (amount > 0 ? moneyText(context, order, amount) : "");
  return [
    {
      label: t("bill.removed"),
      value: joinedApart(
        removed.map(({ count, name }) => `${count} × ${name}`),
        "\n",
      ),
    },
    { label: t("bill.goodwill"), value: money(goodwill) },
    ...FUNDS.map((fund) => ({ label: t(`amendment.${fund}`), value: money(givenBack[fund]) })),
  ];
}
