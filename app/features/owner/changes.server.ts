import type { Language } from "~/domain/language";
import type { MessageKey } from "~/domain/messages";
import type { PaymentMethod } from "~/domain/payment";
import type { SellingType } from "~/domain/selling-type";
import type { RequestContext } from "~/edge/context";
import type { Change, ChangeKind } from "~/v5/contract/publishing";
import { categoriesOf, itemsOf } from "~/v5/venue-file/source";
import type { Text } from "~/v5/venue-file/values";
import NAMES from "../../../locales/cldr/names.json";
import type { ChangeView } from "./change-list";
import { groupsOf } from "./editors/item.server";
import type { OwnedVenue } from "./owner.server";
import { joined, moneyText, reductionText } from "./summaries.server";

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

/** A setting that is not here has no name that an owner would know. */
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
  code: "cart.couponCode",
  branches: "more.branches",
  ingredients: "food.ingredients",
  preparation_minutes: "food.preparation",
  address: "more.address",
  phone: "common.phone",
  tables: "desk.tables",
  areas: "delivery.areas",
  shipping: "delivery.abroad",
  types: "menu.orderType",
  selling: "menu.orderType",
  reservations: "desk.reservations",
  group_orders: "group.title",
  payments: "pay.title",
  tips: "report.tips",
  taxes: "invoice.tax",
  tax_id: "invoice.taxId",
  legal_name: "invoice.seller",
  legal_address: "invoice.address",
  round_to: "bill.rounding",
  wallet: "wallet.title",
  cashback: "report.cashback",
  suggestions: "cart.suggestions",
  country: "order.country",
  theme: "more.theme",
  themes: "more.theme",
  policies: "more.policies",
  feedback: "more.feedback",
  tracking: "consent.title",
};

const AMOUNTS = ["price", "fee", "min_order", "free_over", "amount", "round_to"];

const PERCENTAGES = ["percent", "cashback"];

/** The settings whose values are the keys of other entries. */
const REFERENCES: Readonly<Record<string, ChangeKind>> = {
  category: "category",
  item: "item",
  items: "item",
  suggestions: "item",
  modifiers: "options",
  branches: "branch",
  sold_out: "branch",
};

/** The settings for which an empty value means all, not none. */
const WHEN_EMPTY: Readonly<Record<string, MessageKey>> = {
  branches: "owner.allBranches",
  items: "owner.wholeMenu",
};

/** What the venue still has is named as it is now, in the owner's language. */
export function changeViews(
  context: RequestContext,
  venue: OwnedVenue,
  changes: readonly Change[],
): ChangeView[] {
  const { t } = context;
  const names = namesIn(venue);
  const subjectOf = ({ action, kind, key, name }: Change): string => {
    if (kind !== "discount" || action === "reordered")
      return venue.word(names.get(`${kind} ${key}`) ?? name);
    // A discount's key is its target's, with a number after it if several share that target.
    const target = key.replace(/ #\d+$/, "");
    const found = [key, target]
      .map((each) => names.get(`item ${each}`) ?? names.get(`category ${each}`))
      .find(Boolean);
    return venue.word(found ?? target) || t("owner.wholeMenu");
  };
  const worded = (setting: string, value = ""): string =>
    valueText(context, venue, names, setting, value);
  return changes.map((change) => {
    const { action, kind, key, settings } = change;
    const details = settings.map(({ name: setting, from, to }) => {
      if (!SETTINGS[setting]) return t("owner.otherSettings");
      const name = t(SETTINGS[setting]);
      if (action === "added")
        return t("owner.fieldProblem", { name, problem: worded(setting, to) });
      return from === undefined || to === undefined
        ? name
        : t("owner.fromTo", { name, from: worded(setting, from), to: worded(setting, to) });
    });
    return {
      id: `${action} ${kind} ${key}`,
      action,
      label: t(action === "reordered" ? "owner.moved" : `owner.${action}`),
      subject: joined(kind !== "venue" && t(KINDS[kind]), subjectOf(change)),
      details: [...new Set(details)],
    };
  });
}

/** By kind and key, such as "item Tea". */
function namesIn(venue: OwnedVenue): Map<string, Text> {
  const { source } = venue;
  return new Map([
    ...itemsOf(source).map((item) => [`item ${venue.keyOf(item)}`, item.name] as const),
    ...categoriesOf(source).map((each) => [`category ${venue.keyOf(each)}`, each.name] as const),
    ...source.branches.map(({ id, name }) => [`branch ${id}`, name] as const),
    ...[...groupsOf(venue)].map(([key, { name }]) => [`options ${key}`, name] as const),
  ]);
}

function valueText(
  context: RequestContext,
  venue: OwnedVenue,
  names: ReadonlyMap<string, Text>,
  setting: string,
  value: string,
): string {
  const { t } = context;
  if (value === "true" || value === "false") return t(value === "true" ? "owner.yes" : "owner.no");
  if (value === "") return t(WHEN_EMPTY[setting] ?? "owner.none");
  if (AMOUNTS.includes(setting)) return moneyText(context, venue, value);
  if (PERCENTAGES.includes(setting)) return reductionText(context, venue, { percent: value });
  const each = (word: (part: string) => string): string =>
    value.split(", ").map(word).join(t("common.listSeparator"));
  const kind = REFERENCES[setting];
  if (kind)
    return (
      venue.word(names.get(`${kind} ${value}`)) ||
      each((key) => venue.word(names.get(`${kind} ${key}`) ?? key))
    );
  switch (setting) {
    case "allergens":
    case "diets":
      return each((name) => t(`food.${name}` as MessageKey));
    case "payments":
      return each((name) => t(`pay.${name as PaymentMethod}`));
    case "types":
      return each((name) => t(`type.${name as SellingType}`));
    case "languages":
      return each((code) => NAMES[code as Language]);
    default:
      return value;
  }
}
