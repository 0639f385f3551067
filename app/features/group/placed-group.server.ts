import type { Group, GroupMember, GroupOrder } from "~/domain/group";
import { type Money, sum } from "~/domain/money";
import { describeOptions } from "~/domain/option-text";
import { isAwaited } from "~/domain/order";
import type { RequestContext } from "~/edge/context";
import { moneyText } from "~/kit/money-text.server";
import { orderPath, shopPaths } from "~/kit/paths";
import { pageTitle, type Screen } from "~/kit/screen";
import type { Shop } from "~/shop/shop.server";
import { timeOf } from "../order/facts.server";
import { isUnpaid, type Step, statusKey, stepsOf } from "../order/progress.server";
import { leftOutLine, type PersonView, personOf, selfFirst } from "./people.server";

export interface PlacedGroupView extends Screen {
  readonly isPlaced: true;
  readonly mark: string;
  readonly heading: string;
  readonly isWaiting: boolean;
  readonly status: string;
  readonly time: string;
  readonly news: string;
  readonly steps: readonly Step[];
  /** What a guest owes the host, or what the guests together owe this host. */
  readonly owed: { readonly label: string; readonly amount: string };
  readonly people: readonly PersonView[];
  /** For the host. */
  readonly orderLink: string | undefined;
}

export function placedGroupView(
  context: RequestContext,
  shop: Shop,
  group: Group,
  order: GroupOrder,
  mark: string,
): PlacedGroupView {
  const { t, now, visitor } = context;
  const { venue } = shop;
  const { self, members } = group;
  const heading = t("order.title", { number: order.number });
  const host = members.find(({ isHost }) => isHost);
  const debtors = self.isHost ? members.filter(({ isHost }) => !isHost) : [self];
  const isKnown = visitor
    .at(venue)
    .orders.get()
    .some(({ id }) => id === order.id);
  // Checkout finds an order whose answer was lost.
  const orderLink =
    isKnown || !visitor.at(venue).cart
      ? orderPath(venue.referenceId, order.id)
      : shopPaths(venue.referenceId, group.sellingType).checkout;
  return {
    isPlaced: true,
    title: pageTitle(t("group.title"), venue.name),
    mark,
    heading,
    isWaiting: isUnpaid(order),
    status: t(statusKey(order, now)),
    time: isAwaited(order) && !isUnpaid(order) ? timeOf(context, venue, order) : "",
    news: order.isDelayed && isAwaited(order) ? t("update.delayed") : "",
    steps: stepsOf(context, venue, order),
    owed: {
      label: self.isHost
        ? t("group.owedToYou")
        : t("group.youOwe", { name: host?.name || t("group.host") }),
      amount: moneyText(context, order, sum(debtors.map((member) => shareOf(order, member)))),
    },
    people: selfFirst(group)
      .filter(({ lines }) => lines.length > 0)
      .map((member) => personView(context, shop, group, order, member)),
    orderLink: self.isHost ? orderLink : undefined,
  };
}

function shareOf({ lines, lineShares }: GroupOrder, { id }: GroupMember): Money {
  return sum(
    lines.map(({ person, position }) => (person?.id === id ? (lineShares[position] ?? 0) : 0)),
  );
}

/** Each of their lines is there: as it was ordered, as staff have cut it down, or as left out. */
function personView(
  context: RequestContext,
  shop: Shop,
  group: Group,
  order: GroupOrder,
  member: GroupMember,
): PersonView {
  const { t } = context;
  const all = group.members.flatMap(({ lines }) => lines);
  const ordered = all.filter((_, place) => !order.leftOut.includes(place));
  return {
    ...personOf(t, group, member),
    amount: moneyText(context, order, shareOf(order, member)),
    lines: member.lines.flatMap((choice) => {
      const position = ordered.indexOf(choice);
      if (position < 0) return leftOutLine(t, shop, choice, t("group.notOrdered"));
      const line = order.lines.find((each) => each.position === position);
      const removed = { ...choice, count: choice.count - (line?.count ?? 0) };
      const standing = line && {
        key: String(position),
        name: line.name,
        details: describeOptions(t, line),
        note: line.note,
        count: line.count,
        total: moneyText(context, order, order.lineShares[position] ?? 0),
      };
      return [
        ...(standing ? [standing] : []),
        ...(removed.count > 0 ? [leftOutLine(t, shop, removed, t("bill.removed"))] : []),
      ];
    }),
  };
}
