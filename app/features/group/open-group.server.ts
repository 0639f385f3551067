import { lineKey } from "~/domain/cart";
import { termsOf } from "~/domain/destination";
import { MINUTE_MS } from "~/domain/duration";
import { GROUP_TYPES, type Group, type GroupMember, isShut } from "~/domain/group";
import { type Money, sum, toDecimalText } from "~/domain/money";
import { formatMoney } from "~/domain/money-format";
import { VISIT_MS } from "~/domain/party";
import type { RequestContext } from "~/edge/context";
import { totalsRows } from "~/kit/bill.server";
import { returningTo } from "~/kit/paths";
import { pageTitle, type Screen } from "~/kit/screen";
import { momentLabel, whenLabel } from "~/kit/time-labels.server";
import type { TotalsView } from "~/kit/totals-table";
import { typeChoice } from "~/kit/type-names.server";
import { type PricedCart, readWholeOrder } from "~/shop/priced-cart.server";
import type { Shop } from "~/shop/shop.server";
import type { SelectOption } from "~/ui/field";
import { lineDetails } from "../cart/line-text";
import { type InvitationView, invitationView } from "../invitation/invitation.server";
import { explanationText } from "../order/facts.server";
import { statusKey } from "../order/progress.server";
import type { PlanLink } from "../plan/plan-bar";
import { planLinksOf } from "../plan/plan-links.server";
import { leftOutLine, type PersonView, personOf, selfFirst } from "./people.server";

export interface HostView {
  readonly invitation: InvitationView | undefined;
  readonly planLinks: readonly PlanLink[];
  readonly totals: TotalsView;
  /** The way on to the order, or else `obstacle` says what stands in it. */
  readonly next: { readonly label: string; readonly href: string } | undefined;
  readonly obstacle: string;
  readonly settings: Readonly<Record<"name" | "limit" | "closesAt" | "way", string>>;
  readonly closingTimes: readonly SelectOption[];
  readonly ways: readonly SelectOption[];
}

export interface OpenGroupView extends Screen {
  readonly isPlaced: false;
  readonly mark: string;
  readonly summary: string;
  /** The closing time, the limit and the like, each in a sentence. */
  readonly terms: readonly string[];
  /** That an order of the group's was called off. */
  readonly news: string;
  readonly isShut: boolean;
  /** Of the member's own lines, by which the page can tell that it and the cart differ. */
  readonly ownRevision: number;
  readonly people: readonly (PersonView & {
    readonly isDone: boolean;
    readonly isOverLimit: boolean;
  })[];
  readonly leftOut: string;
  /** How a guest will come to pay. */
  readonly guestHint: string;
  readonly host: HostView | undefined;
}

const CLOSING_STEP_MS = 15 * MINUTE_MS;

export async function openGroupView(
  context: RequestContext,
  shop: Shop,
  group: Group,
  mark: string,
): Promise<OpenGroupView> {
  const { t, now } = context;
  const { venue, way } = shop;
  const { self, members, order } = group;
  const priced = readWholeOrder(context, shop);
  const guests = members.filter(({ isHost }) => !isHost);
  const done = guests.filter(({ isDone }) => isDone).length;
  return {
    isPlaced: false,
    title: pageTitle(t("group.title"), venue.name),
    mark,
    summary: [
      typeChoice(t, venue, way).name,
      t("group.people", { count: members.length }),
      ...(guests.length > 0 ? [t("group.doneOf", { done, total: guests.length })] : []),
    ].join(" · "),
    terms: termsIn(context, shop, group),
    news:
      order && group.isLocked
        ? `${t("order.title", { number: order.number })} · ${t(statusKey(order, now))}. ${explanationText(t, order.explanation)}`.trim()
        : "",
    isShut: isShut(group, now),
    ownRevision: self.revision,
    people: selfFirst(group).map((member) => personView(context, shop, group, priced, member)),
    leftOut: priced.leftOut,
    guestHint: t(
      way === "dinein" && venue.hasTabs && !group.wantedAt ? "table.joinText" : "group.guestHint",
    ),
    host: self.isHost ? await hostView(context, shop, group, priced) : undefined,
  };
}

function termsIn(context: RequestContext, { venue, money }: Shop, group: Group): string[] {
  const { t, now } = context;
  const { self, closesAt, spendingLimit, wantedAt } = group;
  const closing = closesAt && t("group.closesAt", { time: momentLabel(context, venue, closesAt) });
  return [
    isShut(group, now) ? t(self.isHost ? "group.shutForHost" : "refusal.group_shut") : closing,
    spendingLimit && t("group.limitIs", { amount: formatMoney(spendingLimit, money) }),
    !self.isHost && wantedAt && t("group.wantedAt", { time: whenLabel(context, venue, wantedAt) }),
  ].filter((text) => typeof text === "string");
}

function personView(
  { t }: RequestContext,
  shop: Shop,
  group: Group,
  priced: PricedCart,
  member: GroupMember,
): OpenGroupView["people"][number] {
  const format = (amount: Money): string => formatMoney(amount, shop.money);
  const own = member.lines.map((choice) => ({
    choice,
    line: priced.lines.find((each) => each.choice === choice),
  }));
  const subtotal = sum(own.map(({ line }) => line?.total ?? 0));
  return {
    ...personOf(t, group, member),
    isDone: member.isDone,
    isOverLimit: !member.isHost && subtotal > (group.spendingLimit ?? subtotal),
    amount: format(subtotal),
    lines: own.map(({ choice, line }) =>
      line
        ? {
            key: lineKey(choice),
            name: line.item.name,
            details: lineDetails(t, line),
            note: choice.note,
            count: line.count,
            total: format(line.total),
          }
        : leftOutLine(t, shop, choice, t("group.unavailable")),
    ),
  };
}

async function hostView(
  context: RequestContext,
  shop: Shop,
  group: Group,
  priced: PricedCart,
): Promise<HostView> {
  const { t } = context;
  const { venue, money, paths, delivery, timing } = shop;
  const format = (amount: Money): string => formatMoney(amount, money);
  const { minimumOrder } = termsOf(delivery?.destination);
  const needsArea = delivery !== undefined && !delivery.destination && priced.lines.length > 0;
  const obstacle =
    (priced.lines.length === 0 && t("group.nothingYet")) ||
    timing.obstacle ||
    (priced.shortOfMinimum > 0 &&
      t("cart.belowMinimum", {
        amount: format(priced.shortOfMinimum),
        minimum: format(minimumOrder),
      })) ||
    "";
  const checkout = obstacle ? undefined : { label: t("cart.checkout"), href: paths.checkout };
  return {
    invitation: invitationView(context, venue, group.invitation),
    planLinks: await planLinksOf(context, shop, paths.group),
    totals: {
      subtotal: format(priced.subtotal),
      rows: totalsRows(t, priced, priced.appliedCoupon?.code ?? "", money),
      total: format(priced.total),
    },
    next: needsArea
      ? { label: t("delivery.choose"), href: returningTo(paths.area, paths.checkout) }
      : checkout,
    obstacle,
    settings: {
      name: group.self.name,
      limit: group.spendingLimit ? toDecimalText(group.spendingLimit, venue.currency) : "",
      closesAt: String(group.closesAt ?? ""),
      way: group.sellingType,
    },
    closingTimes: closingTimes(context, shop, group),
    ways: GROUP_TYPES.filter((type) => venue.sellingTypes.includes(type)).map((type) => ({
      value: type,
      label: typeChoice(t, venue, type).name,
    })),
  };
}

/** They reach as far ahead as a visit lasts. */
function closingTimes(
  context: RequestContext,
  { venue }: Shop,
  { closesAt }: Group,
): SelectOption[] {
  const first = (Math.floor(context.now / CLOSING_STEP_MS) + 1) * CLOSING_STEP_MS;
  const ahead = Array.from(
    { length: VISIT_MS / CLOSING_STEP_MS },
    (_, index) => first + index * CLOSING_STEP_MS,
  );
  return [...new Set([closesAt ?? first, ...ahead])]
    .sort((a, b) => a - b)
    .map((instant) => ({ value: String(instant), label: momentLabel(context, venue, instant) }));
}
