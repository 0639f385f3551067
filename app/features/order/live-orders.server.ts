import { isOrdered } from "~/domain/group";
import { isAwaited } from "~/domain/order";
import { hasEnded } from "~/domain/order-codes";
import { balanceOfTab } from "~/domain/pricing/tab-shares";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { ifAnswered } from "~/kit/api-errors.server";
import { moneyText } from "~/kit/money-text.server";
import { billPath, orderPath, shopPaths } from "~/kit/paths";
import { apiFor } from "~/shop/account.server";
import { groupMembership, joinedGroupAt } from "~/shop/group.server";
import { tabAt, tabMembership, wasRemovedFromTab } from "~/shop/tab.server";
import { timeOf } from "./facts.server";
import { statusKey } from "./progress.server";

export interface LiveOrder {
  readonly title: string;
  readonly text: string;
  readonly href: string;
}

const MOST_SHOWN = 3;

/** The group, the tab and the open orders of this browser and its login. A visitor who has none costs no call. */
export async function liveOrders(context: RequestContext, venue: Venue): Promise<LiveOrder[]> {
  const rows = await Promise.all([
    groupRow(context, venue),
    tabRow(context, venue),
    orderRows(context, venue),
  ]);
  return rows.flat();
}

async function groupRow(context: RequestContext, venue: Venue): Promise<LiveOrder[]> {
  const { t, now, personalApi } = context;
  const membership = groupMembership(context, venue);
  const group = membership?.isFollowing
    ? await ifAnswered(personalApi.parties.group(membership, true))
    : (await ifAnswered(joinedGroupAt(context, venue)))?.current;
  if (!group) return [];
  const { order, members, sellingType } = group;
  const href = shopPaths(venue.referenceId, sellingType).group;
  if (order && (isOrdered(group) || membership?.isFollowing))
    return [
      {
        title: `${t("group.title")} · ${t(statusKey(order, now))}`,
        text: t(isOrdered(group) ? "group.whoOwes" : "group.view"),
        href,
      },
    ];
  const title = `${t("group.title")} · ${t("group.people", { count: members.length })}`;
  return [{ title, text: t("group.addingTo"), href }];
}

export async function tabRow(context: RequestContext, venue: Venue): Promise<LiveOrder[]> {
  const { t } = context;
  const tab = await ifAnswered(tabAt(context, venue, true));
  const href = billPath(venue.referenceId);
  if (wasRemovedFromTab(context, venue))
    return [{ title: t("table.removedTitle"), text: t("table.removedText"), href }];
  if (!tab) return [];
  const { total, paid } = balanceOfTab(tab);
  const left = t("table.leftToPay", { amount: moneyText(context, tab, total - paid) });
  const state = tab.isOpen ? (paid < total ? left : t("order.paid")) : t("table.closed");
  const title = `${t("plan.table", { name: tab.table.name })} · ${state}`;
  return [{ title, text: t("table.viewBill"), href }];
}

/** A group's order and a tab's rounds show on their own pages. */
async function orderRows(context: RequestContext, venue: Venue): Promise<LiveOrder[]> {
  const { t, now } = context;
  const memory = context.visitor.at(venue);
  const { login } = memory;
  const api = apiFor(context, venue);
  const recent = memory.ordersThatMayBeOpen(now).slice(0, MOST_SHOWN);
  const found = await Promise.all([
    login && ifAnswered(api.openOrders(login.customerId)),
    ...recent.map(({ id, secret }) => ifAnswered(api.order(id, secret, true))),
  ]);
  const parties = [groupMembership(context, venue), tabMembership(context, venue)].flatMap(
    (each) => each?.partyId ?? [],
  );
  const open = found
    .flat()
    .flatMap((order) =>
      order && !hasEnded(order.status) && !parties.includes(order.tab?.id ?? order.groupId ?? 0)
        ? order
        : [],
    );
  return [...new Map(open.map((order) => [order.id, order])).values()]
    .sort((a, b) => (a.slot?.from ?? a.placedAt) - (b.slot?.from ?? b.placedAt))
    .slice(0, MOST_SHOWN)
    .map((order) => ({
      title: `${t("order.title", { number: order.number })} · ${t(statusKey(order, now))}`,
      text: isAwaited(order) ? timeOf(context, venue, order) : "",
      href: orderPath(venue.referenceId, order.id),
    }));
}
