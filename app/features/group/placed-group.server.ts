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
  /** What a guest owes the host, or the guests together this host. On a tab, it is the member's own part. */
  readonly owed: { readonly label: string; readonly amount: string; readonly hint: string };
  /** The button that leads to that tab's bill, and what pressing it would take the member out of. */
  readonly bill: { readonly label: string; readonly caution: string } | undefined;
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
  const { self } = group;
  const heading = t("order.title", { number: order.number });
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
    owed: owedView(context, group, order),
    bill: billButton(context, shop, order),
    people: selfFirst(group)
      .filter(({ lines }) => lines.length > 0)
      .map((member) => personView(context, shop, group, order, member)),
    orderLink: self.isHost ? orderLink : undefined,
  };
}

function owedView(
  context: RequestContext,
  { self, members }: Group,
  order: GroupOrder,
): PlacedGroupView["owed"] {
  const { t } = context;
  const owedBy = (debtors: readonly GroupMember[]): string =>
    moneyText(context, order, sum(debtors.map((member) => shareOf(order, member))));
  if (order.tab)
    return { label: t("group.yourItems"), amount: owedBy([self]), hint: t("group.onTab") };
  const hint = t("group.owedHint");
  const guests = members.filter(({ isHost }) => !isHost);
  if (self.isHost) return { label: t("group.owedToYou"), amount: owedBy(guests), hint };
  const name = members.find(({ isHost }) => isHost)?.name || t("group.host");
  return { label: t("group.youOwe", { name }), amount: owedBy([self]), hint };
}

function billButton(
  { t, visitor }: RequestContext,
  { venue }: Shop,
  { tab }: GroupOrder,
): PlacedGroupView["bill"] {
  if (!tab?.membership) return undefined;
  const place = visitor.at(venue).tab.get();
  const current = place?.isClosed ? undefined : place;
  if (!tab.isOpen || current?.id === tab.membership.id)
    return { label: t("table.viewBill"), caution: "" };
  return {
    label: t("table.join", { name: tab.tableName }),
    caution: current && current.partyId !== tab.id ? t("table.onAnother") : "",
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
