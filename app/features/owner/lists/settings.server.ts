import { couponKey } from "~/domain/pricing/coupon";
import { SELLING_TYPES } from "~/domain/selling-type";
import type { RequestContext } from "~/edge/context";
import { type Entry, isRecord, recordsIn, textOf } from "~/v5/venue-file/source";
import type { Settings } from "../editors/form.server";
import type { OwnedVenue } from "../owner.server";
import { type EditorKind, editorPath } from "../paths";
import { replacedDiscounts } from "../rival-discounts.server";
import {
  datesText,
  discountedText,
  discountKey,
  holidayKey,
  hoursText,
  joined,
  moneyText,
  reductionText,
} from "../summaries.server";
import { rowId } from "./menu.server";
import type { GroupView, ListContent, RowView } from "./view";

function row(
  kind: EditorKind,
  query: Record<string, string>,
  title: string,
  text: string,
): RowView {
  const to = editorPath(kind, query);
  return { id: rowId(kind, to), title, text, to };
}

/** A group for each branch, which is named only if there are several. */
function byBranch(
  venue: OwnedVenue,
  content: (branch: Entry, id: string) => GroupView,
): GroupView[] {
  const { branches } = venue.source;
  return branches.map((branch) => ({
    id: branch.id,
    title: branches.length > 1 ? venue.word(branch.name) : undefined,
    ...content(branch, branch.id),
  }));
}

export function hoursList(context: RequestContext, venue: OwnedVenue): ListContent {
  const { t } = context;
  const groups = byBranch(venue, ({ hours, type_hours, reservation_hours, ...rest }, branch) => {
    const separate = [
      ...SELLING_TYPES.map(
        (type) => [type, t(`type.${type}`), isRecord(type_hours) && type_hours[type]] as const,
      ),
      ["reservations", t("desk.reservations"), reservation_hours] as const,
    ].filter(([, , written]) => written);
    return {
      rows: [
        row("hours", { branch }, t("owner.weeklyHours"), hoursText(t, hours)),
        ...separate.map(([name, title, written]) =>
          row("hours", { branch, for: name }, title, hoursText(t, written)),
        ),
        ...recordsIn(rest, "dated_hours").map((dated) =>
          row(
            "holiday",
            { branch, key: holidayKey(rest, dated) },
            datesText(context, venue, dated, true),
            hoursText(t, dated.hours),
          ),
        ),
      ],
      links: [{ to: editorPath("holiday", { branch }), label: t("owner.addHoliday") }],
    };
  });
  return { heading: t("owner.hours"), groups };
}

export function zonesList(context: RequestContext, venue: OwnedVenue): ListContent {
  const { t } = context;
  const amount = (written: unknown): { amount: string } => ({
    amount: moneyText(context, venue, written),
  });
  const groups = byBranch(venue, (entry, branch) => ({
    rows: recordsIn(entry, "zones").map((zone) => {
      const terms = joined(
        t("delivery.fee", amount(zone.fee)),
        t("delivery.minimum", amount(zone.min_order)),
      );
      return {
        ...row("zone", { branch, key: venue.keyOf(zone) }, venue.word(zone.name), terms),
        isHidden: zone.hidden === true,
      };
    }),
    empty: t("owner.noZones"),
  }));
  return { heading: t("owner.zones"), groups };
}

export function offersList(context: RequestContext, venue: OwnedVenue): ListContent {
  const { t } = context;
  const termsOf = (entry: Settings): string =>
    joined(
      reductionText(context, venue, entry),
      datesText(context, venue, entry),
      entry.hours !== undefined && hoursText(t, entry.hours),
    );
  const replaced = replacedDiscounts(venue, context.now);
  const marksOf = (entry: Entry): Pick<RowView, "note" | "isHidden"> => {
    const found = replaced.get(entry);
    if (!found) return {};
    const value = termsOf(found.by);
    return { note: t("owner.discountReplaced", { value }), isHidden: found.isTotal };
  };
  const group = (
    kind: "coupon" | "discount" | "banner",
    label: string,
    describe: (entry: Entry) => [key: string, title: string],
  ): GroupView => ({
    id: kind,
    title: t(`owner.${kind}s`),
    rows: recordsIn(venue.source, `${kind}s`).map((entry) => {
      const [key, title] = describe(entry);
      return { ...row(kind, { key }, title, termsOf(entry)), ...marksOf(entry) };
    }),
    empty: t("owner.nothingYet"),
    links: [{ to: editorPath(kind), label }],
  });
  return {
    heading: t("owner.offers"),
    groups: [
      group("coupon", t("owner.addCoupon"), ({ code }) => [couponKey(textOf(code)), textOf(code)]),
      group("discount", t("owner.addDiscount"), (entry) => [
        discountKey(venue, entry),
        discountedText(context, venue, entry),
      ]),
      group("banner", t("owner.addBanner"), (entry) => [
        venue.keyOf(entry),
        venue.word(entry.name),
      ]),
    ],
  };
}
