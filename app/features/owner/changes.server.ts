import type { MessageKey } from "~/domain/messages";
import type { RequestContext } from "~/edge/context";
import type { Change, ChangeKind } from "~/v5/contract/publishing";
import { categoriesOf, itemsOf } from "~/v5/venue-file/source";
import type { Text } from "~/v5/venue-file/values";
import type { ChangeView } from "./change-list";
import type { OwnedVenue } from "./owner.server";
import { joined, moneyText } from "./summaries.server";

const KINDS: Readonly<Record<Exclude<ChangeKind, "venue">, MessageKey>> = {
  branch: "owner.branch",
  zone: "owner.zone",
  category: "owner.category",
  item: "owner.item",
  options: "desk.options",
  coupon: "cart.couponCode",
  discount: "owner.discount",
  banner: "owner.banner",
};

/** Those that these pages can change. Any other is called what the venue file calls it. */
const SETTINGS: Readonly<Record<string, MessageKey>> = {
  name: "owner.name",
  description: "owner.description",
  picture: "owner.photo",
  logo: "owner.logo",
  cover: "owner.cover",
  languages: "common.language",
  price: "owner.price",
  sizes: "item.size",
  calories: "owner.calories",
  allergens: "food.allergens",
  diets: "menu.diet",
  modifiers: "desk.options",
  options: "desk.options",
  min: "owner.min",
  max: "owner.max",
  category: "owner.category",
  hidden: "owner.hidden",
  sold_out: "desk.soldOut",
  hours: "more.hours",
  type_hours: "more.hours",
  reservation_hours: "more.hours",
  dated_hours: "owner.holidayHours",
  fee: "owner.fee",
  min_order: "owner.minimum",
  free_over: "owner.freeOver",
  time: "owner.minutes",
  percent: "owner.percent",
  amount: "owner.amount",
  free_delivery: "delivery.free",
  uses: "owner.uses",
  per_customer: "owner.perCustomer",
  first_order: "owner.firstOrder",
  items: "owner.appliesTo",
  item: "owner.item",
  coupon: "cart.couponCode",
  from: "owner.from",
  to: "owner.to",
};

const AMOUNTS = ["price", "fee", "min_order", "free_over", "amount"];

/** An item or a category that is still on the menu is named as it is now, in the owner's language. */
export function changeViews(
  context: RequestContext,
  venue: OwnedVenue,
  changes: readonly Change[],
): ChangeView[] {
  const { t } = context;
  const names = new Map<string, Text>([
    ...itemsOf(venue.source).map((item) => [`item ${venue.keyOf(item)}`, item.name] as const),
    ...categoriesOf(venue.source).map(
      (each) => [`category ${venue.keyOf(each)}`, each.name] as const,
    ),
  ]);
  const worded = (setting: string, value: string): string => {
    if (value === "true" || value === "false")
      return t(value === "true" ? "owner.yes" : "owner.no");
    if (value === "") return t("owner.none");
    if (AMOUNTS.includes(setting)) return moneyText(context, venue, value);
    if (setting !== "allergens" && setting !== "diets") return value;
    return value
      .split(", ")
      .map((name) => t(`food.${name}` as MessageKey))
      .join(t("common.listSeparator"));
  };
  return changes.map(({ action, kind, key, name, settings }) => ({
    id: `${action} ${kind} ${key}`,
    action,
    label: t(action === "reordered" ? "owner.moved" : `owner.${action}`),
    subject: joined(
      kind !== "venue" && t(KINDS[kind]),
      venue.word(names.get(`${kind} ${key}`) ?? name),
    ),
    details: settings.map(({ name: setting, from, to }) => {
      const label = SETTINGS[setting] ? t(SETTINGS[setting]) : setting;
      if (action === "added")
        return t("owner.fieldProblem", { name: label, problem: worded(setting, to ?? "") });
      return from === undefined || to === undefined
        ? label
        : t("owner.fromTo", { name: label, from: worded(setting, from), to: worded(setting, to) });
    }),
  }));
}
