import { LIMITS } from "~/domain/limits";
import { couponKey } from "~/domain/pricing/coupon";
import { formatList } from "~/edge/language/formats.server";
import { categoriesOf, type Entry, itemsOf, recordsIn, textOf } from "~/v5/venue-file/source";
import type { OwnedVenue } from "../owner.server";
import { OWNER_PATHS } from "../paths";
import { standingRivals } from "../rival-discounts.server";
import { discountedText, discountKey, reductionText } from "../summaries.server";
import { nameFields, removeFrom } from "./entries.server";
import {
  amountInput,
  checkInput,
  checkList,
  countInput,
  dateInputs,
  percentInput,
  photoInput,
  plainInput,
  requireOne,
  selectInput,
  textFields,
} from "./fields.server";
import {
  type Editor,
  type EditorForm,
  type Field,
  type OpenEditor,
  put,
  type Settings,
} from "./form.server";
import { weeklyHoursFields } from "./hours-fields.server";
import { choicesOf } from "./menu.server";

const MOST_USES = 999_999_999;

interface Offer<Found> extends Pick<Editor, "back" | "remove"> {
  readonly entry: Found;
  readonly list: Found[];
  readonly isNew: boolean;
  /** Puts a new one in its list. */
  place(): void;
}

function offerIn<Found extends Settings>(
  { venue: { source } }: EditorForm,
  query: URLSearchParams,
  setting: string,
  blank: Found,
  keyOf: (entry: Found) => string,
): Offer<Found> | undefined {
  const list = recordsIn<Found>(source, setting);
  const isNew = !query.has("key");
  const entry = isNew ? blank : list.find((each) => keyOf(each) === query.get("key"));
  return (
    entry && {
      entry,
      list,
      isNew,
      back: OWNER_PATHS.offers,
      place: () => isNew && put(source, setting, [...list, entry]),
      remove: isNew ? undefined : () => removeFrom(list, entry),
    }
  );
}

/** A percentage or an amount. The function refuses both, and neither unless something else is given. */
function reductionFields(form: EditorForm, entry: Settings): (...instead: Field[]) => void {
  const { t } = form.context;
  const percent = percentInput(form, { entry, setting: "percent", label: t("owner.percent") });
  const amount = amountInput(form, { entry, setting: "amount", label: t("owner.amount") });
  return (...instead) => {
    if (percent.typed && amount.typed) form.refuse(percent, t("owner.percentOrAmount"));
    requireOne(form, [percent, amount, ...instead], "owner.percentOrAmount");
  };
}

export const couponEditor: OpenEditor = (form, query) => {
  const { t } = form.context;
  const keyOf = ({ code }: Settings): string => couponKey(textOf(code));
  const offer = offerIn<Settings>(form, query, "coupons", {}, keyOf);
  if (!offer) return undefined;
  const { entry, list, isNew } = offer;
  // Its uses are counted by its code, so another code is another coupon.
  const code = isNew
    ? plainInput(form, { entry, setting: "code", label: t("cart.couponCode"), required: true })
    : undefined;
  if (code) form.whenRefused(entry, "code", code, t("owner.tooLong", { limit: LIMITS.couponCode }));
  const requireReduction = reductionFields(form, entry);
  const freeDelivery = checkInput(form, {
    entry,
    setting: "free_delivery",
    label: t("delivery.free"),
  });
  amountInput(form, { entry, setting: "min_order", label: t("owner.minimum") });
  dateInputs(form, entry);
  form.section({ id: "limit", title: t("owner.limits"), summary: "" });
  countInput(form, { entry, setting: "uses", label: t("owner.uses") }, 1, MOST_USES);
  countInput(form, { entry, setting: "per_customer", label: t("owner.perCustomer") }, 1, MOST_USES);
  checkInput(form, { entry, setting: "first_order", label: t("owner.firstOrder") });
  coveredItems(form, entry);
  return {
    ...offer,
    heading: isNew ? t("owner.addCoupon") : t("bill.coupon", { code: textOf(entry.code) }),
    finish() {
      if (code) requireOne(form, [code]);
      if (code && list.some((other) => keyOf(other) === keyOf(entry)))
        form.refuse(code, t("owner.nameTaken"));
      requireReduction(freeDelivery);
      offer.place();
    },
  };
};

/** Boxes for those that it has and a list to add one, since a menu may have thousands. */
function coveredItems(form: EditorForm, coupon: Settings): void {
  const { t, language } = form.context;
  const all = choicesOf(form.venue, itemsOf(form.venue.source));
  const listed = (): string[] => [coupon.items ?? []].flat().map(textOf);
  const own = all.filter(({ value }) => listed().includes(value));
  const summary =
    formatList(
      own.map(({ label }) => label),
      language,
    ) || t("owner.wholeMenu");
  form.section({ id: "item", title: t("owner.appliesTo"), summary });
  checkList(form, coupon, "items", own);
  const options = [
    { value: "", label: t("owner.none") },
    ...all.filter((choice) => !own.includes(choice)),
  ];
  const added = form.field({
    name: "add",
    label: t("owner.addItem"),
    input: "select",
    value: "",
    options,
  });
  form.onChange([added], () => put(coupon, "items", [...listed(), added.typed]));
}

export const discountEditor: OpenEditor = (form, query) => {
  const { context, venue } = form;
  const { t } = context;
  const offer = offerIn<Settings>(form, query, "discounts", {}, (each) => discountKey(venue, each));
  if (!offer) return undefined;
  const { entry, isNew } = offer;
  const targets = [
    ["category", categoriesOf(venue.source)],
    ["item", itemsOf(venue.source)],
  ] as const;
  const [kind] = targets.find(([setting]) => entry[setting]) ?? [];
  const target = form.field({
    name: "target",
    label: t("owner.appliesTo"),
    input: "select",
    value: kind ? `${kind} ${textOf(entry[kind])}` : "",
    options: [
      { value: "", label: t("owner.wholeMenu") },
      ...targets.flatMap(([setting, entries]) =>
        choicesOf(venue, entries).map(({ value, label }) => ({
          value: `${setting} ${value}`,
          label: `${t(`owner.${setting}`)} · ${label}`,
        })),
      ),
    ],
  });
  form.onChange([target], () => {
    for (const [setting] of targets)
      put(
        entry,
        setting,
        target.typed.startsWith(setting) && target.typed.slice(setting.length + 1),
      );
  });
  const requireReduction = reductionFields(form, entry);
  const wereFree = madeFreeBy(venue, entry);
  // A folder may have brought rivals in, and those must stay open to editing.
  const oldRivals = standingRivals(venue, entry);
  dateInputs(form, entry);
  form.heading(t("owner.discountHours"));
  weeklyHoursFields(form, entry, "hours");
  return {
    ...offer,
    heading: isNew ? t("owner.addDiscount") : discountedText(context, venue, entry),
    finish() {
      requireReduction();
      const rival = standingRivals(venue, entry).findLast((each) => !oldRivals.includes(each));
      if (rival)
        form.refuse(
          target,
          t("owner.discountTaken", { value: reductionText(context, venue, rival) }),
        );
      if (madeFreeBy(venue, entry) > wereFree) form.doubts.push(t("owner.makesFree"));
      offer.place();
    },
  };
};

/** How many prices the discount would bring to nothing. */
function madeFreeBy(venue: OwnedVenue, { item, category, percent, amount }: Settings): number {
  const { source } = venue;
  const only = category ? venue.find(categoriesOf(source), textOf(category)) : undefined;
  return itemsOf(only ? { ...source, menu: [only] } : source)
    .filter((each) => !item || venue.keyOf(each) === textOf(item))
    .flatMap((each) => each.sizes ?? [each])
    .filter(
      ({ price }) =>
        Number(price) > 0 && (Number(percent) === 100 || Number(amount) >= Number(price)),
    ).length;
}

export const bannerEditor: OpenEditor = (form, query) => {
  const { venue } = form;
  const { t } = form.context;
  const offer = offerIn<Entry>(form, query, "banners", { name: "" }, (banner) =>
    venue.keyOf(banner),
  );
  if (!offer) return undefined;
  const { entry, list, isNew } = offer;
  const name = nameFields(form, entry, isNew);
  textFields(form, { entry, setting: "description", label: t("owner.description") });
  photoInput(form, { entry, setting: "picture", label: t("owner.photo") });
  const none = { value: "", label: t("owner.none") };
  selectInput(form, { entry, setting: "item", label: t("owner.bannerItem") }, [
    none,
    ...choicesOf(venue, itemsOf(venue.source)),
  ]);
  // A banner may spell its coupon's code in another case.
  const codes = recordsIn(venue.source, "coupons").map(({ code }) => {
    const isOwn = couponKey(textOf(code)) === couponKey(textOf(entry.coupon ?? ""));
    return { value: textOf(isOwn ? entry.coupon : code).trim(), label: textOf(code) };
  });
  selectInput(form, { entry, setting: "coupon", label: t("owner.bannerCoupon") }, [none, ...codes]);
  dateInputs(form, entry);
  return {
    ...offer,
    heading: isNew ? t("owner.addBanner") : venue.word(entry.name),
    finish() {
      name.settle(list);
      offer.place();
    },
  };
};
