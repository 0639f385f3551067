import { MINUTE_MS } from "~/domain/duration";
import { isoInUtc } from "~/domain/hours";
import { openStateAt } from "~/domain/open-state";
import { keptSlots, minutesUntilReady, preparationDueAt } from "~/domain/schedule";
import type { OrderRequest } from "~/v5/contract/order-request";
import { instantAt, periodsAhead, slotsAhead } from "../hours/branch-hours";
import type { NewOrder } from "../orders/store";
import { Refused } from "../runtime/refused";
import type { Branch } from "../venues/find-branch";
import { schedulingAt } from "../venues/selling";
import type { Quote } from "./quote";

export type Times = Pick<NewOrder, "slotFrom" | "slotTo" | "promisedAt" | "prepareAt">;

const WEEK_DAYS = 7;

/** The order's slot, or the time that is promised for it. A slot's room is checked as it is stored. */
export function requireTimes(
  branch: Branch,
  { scheduled_at, reservation }: OrderRequest,
  quote: Quote,
  now: number,
): Times {
  const { sellingType, destination, preparationMinutes } = quote;
  if (reservation) return requirePreparable(instantAt(branch, reservation.starts_at), quote, now);
  if (scheduled_at) return requireSlot(branch, instantAt(branch, scheduled_at), quote, now);
  if (destination?.country) return {};
  if (schedulingAt(branch, sellingType)?.isOnly)
    throw new Refused("slot_required", "This venue takes only orders with scheduled_at");
  const periods = periodsAhead(branch, sellingType, now, preparationMinutes > 0 ? WEEK_DAYS : 0);
  if (!openStateAt(periods, now).isOpen) throw new Refused("closed", "The venue is closed");
  const minutes =
    minutesUntilReady(preparationMinutes, periods, now) + (destination?.zone.minutes ?? 0);
  return minutes > 0 ? { promisedAt: isoInUtc(now + minutes * MINUTE_MS) } : {};
}

function requireSlot(branch: Branch, start: number, quote: Quote, now: number): Times {
  const scheduling = schedulingAt(branch, quote.sellingType);
  if (!scheduling || quote.destination?.country)
    throw new Refused("slot_not_offered", "This order cannot be scheduled");
  const named = slotsAhead(branch, quote.sellingType, now).filter(({ from }) => from === start);
  const leadMinutes = quote.preparationMinutes + (quote.destination?.zone.minutes ?? 0);
  const [slot] = keptSlots(named, scheduling, now, leadMinutes);
  if (slot)
    return {
      slotFrom: isoInUtc(slot.from),
      slotTo: isoInUtc(slot.to),
      prepareAt: preparationDueAt(slot.from, leadMinutes),
    };

  const isTooFar = start > now + scheduling.maxAdvanceMinutes * MINUTE_MS;
  throw start <= now || (named.length > 0 && !isTooFar)
    ? new Refused("slot_expired", "It is too late to order for this slot")
    : new Refused("slot_unknown", "scheduled_at is not the start of a slot on offer");
}

/** The reservation gives the order its times, once it is seated. */
function requirePreparable(start: number, { preparationMinutes }: Quote, now: number): Times {
  if (start >= now + preparationMinutes * MINUTE_MS)
    return { prepareAt: preparationDueAt(start, preparationMinutes) };
  throw new Refused(
    "time_not_offered",
    `This order takes ${preparationMinutes} minutes to prepare`,
  );
}
