import { z } from "zod";
import { rulesJudge } from "~/domain/availability";
import { instantFrom } from "~/domain/hours";
import { dateInZone } from "~/domain/time-zone";
import type { RequestContext } from "~/edge/context";
import { parseForm, typedText } from "~/kit/forms.server";
import { readWholeOrder } from "~/shop/priced-cart.server";
import type { Shop } from "~/shop/shop.server";

const timeFields = z.object({
  intent: typedText,
  when: typedText,
  day: z.string().optional(),
  slot: typedText,
});

type TimeFields = z.output<typeof timeFields>;

/** Keeps the time picker's choice, and says what is wrong if an order cannot be placed for it. */
export function saveTime(context: RequestContext, shop: Shop, form: FormData): string | undefined {
  const { t } = context;
  const { timing, venue } = shop;
  const fields = parseForm(form, timeFields);
  if (fields.when === "later") return saveSlot(context, shop, fields);
  if (fields.when !== "now") return timing.lapse ?? (timing.slot && t("time.slot_required"));
  // Where there is no slot to offer instead, it is for the API to say that the venue has closed.
  if (!timing.takesNow && !timing.obstacle) return t("time.notNow");
  const problem = unavailableAt(context, shop, context.now);
  if (!problem) context.visitor.at(venue).choices.change({ slot: undefined });
  return problem;
}

function saveSlot(context: RequestContext, shop: Shop, fields: TimeFields): string | undefined {
  const { t } = context;
  const { timing, venue, type } = shop;
  const day = fields.day ?? dateInZone(context.now, venue.timeZone);
  const start = instantFrom(fields.slot, venue.timeZone, day);
  if (start === undefined) return t("time.slot_required");
  // Without JavaScript, the times on the page are still the old day's.
  if (fields.day && fields.day !== dateInZone(start, venue.timeZone)) return t("time.dayChanged");

  const slot = timing.slots.find(({ from }) => from === start);
  const problem = unavailableAt(context, shop, slot?.from ?? Math.max(start, context.now));
  // A lapsed slot is kept too, so that no other one is chosen in its place.
  if (!problem) context.visitor.at(venue).choices.change({ slot: { type, start } });
  if (!problem && isForApiToJudge(context, shop, fields, start)) return undefined;
  if (!slot) return t("time.slot_expired");
  return slot.isFull ? t("time.slot_full") : problem;
}

/**
 * An earlier try whose answer was lost may have taken the slot's last place, or its last minute.
 * Only the API knows: it gives that order back, or refuses the slot.
 */
function isForApiToJudge(
  { now }: RequestContext,
  { venue, timing }: Shop,
  { intent }: TimeFields,
  start: number,
): boolean {
  const isOrdering = intent === "place-order";
  return isOrdering && venue.ordersAreIdempotent && timing.slots.length > 0 && start > now;
}

function unavailableAt(context: RequestContext, shop: Shop, instant: number): string | undefined {
  const { t } = context;
  const allows = rulesJudge(shop.venue.timeZone, instant);
  const names = readWholeOrder(context, shop).lines.flatMap(({ item }) =>
    allows(item.rules) ? [] : item.name,
  );
  if (names.length === 0) return undefined;
  return t("time.unavailable", { names: [...new Set(names)].join(t("common.listSeparator")) });
}
