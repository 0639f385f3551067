import { isReserveType } from "~/domain/selling-type";
import type { RequestContext } from "~/edge/context";
import { returningTo } from "~/kit/paths";
import { dayLabel, rangeLabel, whenLabel } from "~/kit/time-labels.server";
import { describeDestination, describeReach } from "~/shop/place-text.server";
import type { Shop } from "~/shop/shop.server";
import { tableIdAt, tablesOf } from "~/shop/table.server";
import type { PlanLink } from "./plan-bar";

export async function planLinksOf(
  context: RequestContext,
  shop: Shop,
  returnTo: string,
): Promise<PlanLink[]> {
  const { venue, paths } = shop;
  if (!venue.hasCart) return [];
  if (isReserveType(shop.way)) return [bookingLink(context, shop)];
  const from = (path: string): string =>
    returnTo === paths.menu ? path : returningTo(path, returnTo);
  const links = [
    placeLink(context, shop, from(paths.area)),
    await tableLink(context, shop),
    timeLink(context, shop, from(paths.time)),
  ];
  return links.flatMap((link) => link ?? []);
}

function placeLink(context: RequestContext, shop: Shop, href: string): PlanLink | undefined {
  if (!shop.delivery) return undefined;
  const { destination } = shop.delivery;
  if (!destination)
    return {
      kind: "place",
      title: context.t("delivery.choose"),
      text: describeReach(context, shop),
      href,
    };
  const { name, terms } = describeDestination(context, shop, destination);
  return { kind: "place", title: name, text: terms, href };
}

async function tableLink(
  context: RequestContext,
  { type, venue }: Shop,
): Promise<PlanLink | undefined> {
  const tableId = tableIdAt(context, venue);
  if (type !== "dinein" || tableId === undefined) return undefined;
  const table = (await tablesOf(context, venue)).find(({ id }) => id === tableId);
  return (
    table && {
      kind: "table",
      title: context.t("plan.table", { name: table.name }),
      text: context.t("plan.tableHint"),
    }
  );
}

function timeLink(
  context: RequestContext,
  { venue, timing }: Shop,
  href: string,
): PlanLink | undefined {
  const { t } = context;
  const { slot, slots, lapse, obstacle } = timing;
  if (obstacle) return undefined;
  if (lapse) return { kind: "time", title: t("time.chooseSlot"), text: lapse, href };
  if (slot)
    return {
      kind: "time",
      title: dayLabel(context, venue, slot.from),
      text: rangeLabel(context, venue, slot),
      href,
    };
  return slots.some(({ isFull }) => !isFull)
    ? { kind: "time", title: t("time.now"), text: t("plan.orLater"), href }
    : undefined;
}

function bookingLink(context: RequestContext, { venue, booking, paths }: Shop): PlanLink {
  const { t } = context;
  const link = { kind: "time", href: paths.time } as const;
  if (!booking) return { ...link, title: t("reserve.chooseTime"), text: t("reserve.menuHint") };
  return {
    ...link,
    title: whenLabel(context, venue, booking.start),
    text: t("reserve.forGuests", { count: booking.party }),
  };
}
