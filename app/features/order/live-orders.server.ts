import { isAwaited } from "~/domain/order";
import { hasEnded } from "~/domain/order-codes";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { ifAnswered } from "~/kit/api-errors.server";
import { orderPath } from "~/kit/paths";
import { apiFor } from "~/shop/account.server";
import { timeOf } from "./facts.server";
import { statusKey } from "./progress.server";

export interface LiveOrder {
  readonly title: string;
  readonly text: string;
  readonly href: string;
}

const MOST_SHOWN = 3;

/** The open orders of this browser and of its login. A visitor who has none costs no call. */
export async function liveOrders(context: RequestContext, venue: Venue): Promise<LiveOrder[]> {
  const { t, now } = context;
  const memory = context.visitor.at(venue);
  const { login } = memory;
  const api = apiFor(context, venue);
  const recent = memory.ordersThatMayBeOpen(now).slice(0, MOST_SHOWN);
  const found = await Promise.all([
    login && ifAnswered(api.openOrders(login.customerId)),
    ...recent.map(({ id, secret }) => ifAnswered(api.order(id, secret, true))),
  ]);
  const open = found.flat().flatMap((order) => (order && !hasEnded(order.status) ? order : []));
  return [...new Map(open.map((order) => [order.id, order])).values()]
    .sort((a, b) => (a.slot?.from ?? a.placedAt) - (b.slot?.from ?? b.placedAt))
    .slice(0, MOST_SHOWN)
    .map((order) => ({
      title: `${t("order.title", { number: order.number })} · ${t(statusKey(order, now))}`,
      text: isAwaited(order) ? timeOf(context, venue, order) : "",
      href: orderPath(venue.referenceId, order.id),
    }));
}
