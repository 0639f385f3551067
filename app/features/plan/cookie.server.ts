import { z } from "zod";
import type { Gift } from "~/domain/customer";
import { HOUR_MS } from "~/domain/duration";
import { RESERVE_TYPES, SELLING_TYPES, type SellingType } from "~/domain/selling-type";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { schemaCookie } from "~/edge/cookies/schema-cookie.server";
import { type Place, storedPlace } from "../delivery/stored-place.server";

/** What holds for this one order. */
interface Plan {
  readonly table?: { readonly branchId: number; readonly id: number } | undefined;
  readonly slot?: { readonly type: SellingType; readonly start: number } | undefined;
  /** From a link, or on offer at another branch. It is laid over the saved place, and does not erase it. */
  readonly linked?: Place | undefined;
  readonly gift?: Gift | undefined;
  readonly booking?: BookingDraft | undefined;
  readonly unanswered?: UnansweredBooking | undefined;
}

const bookingDraft = z.object({
  branchId: z.int(),
  type: z.enum(RESERVE_TYPES),
  party: z.int(),
  date: z.string().optional(),
  start: z.number().optional(),
  tableId: z.int().optional(),
  note: z.string(),
});

/** The reservation form, as it was last sent. */
export type BookingDraft = z.output<typeof bookingDraft>;

const unansweredBooking = z.object({
  branchId: z.int(),
  key: z.string(),
  start: z.number(),
  tableId: z.int().optional(),
});

export type UnansweredBooking = z.output<typeof unansweredBooking>;

const stored = z.object({
  businessId: z.int(),
  table: z.object({ branchId: z.int(), id: z.int() }).optional(),
  slot: z.object({ type: z.enum(SELLING_TYPES), start: z.number() }).optional(),
  linked: storedPlace.optional(),
  gift: z.object({ name: z.string(), phone: z.string(), message: z.string() }).optional(),
  booking: bookingDraft.optional(),
  unanswered: unansweredBooking.optional(),
});

/** Apart from the cart, which does not exist until it has a line. Last night's table must not last. */
export const PLAN_COOKIE = schemaCookie<Plan & { businessId: number }>(stored, {
  name: "sufra_plan",
  lastsMs: 12 * HOUR_MS,
});

export function readPlan({ cookies }: RequestContext, venue: Venue): Plan {
  return cookies.readAt(venue, PLAN_COOKIE) ?? {};
}

export function changePlan(context: RequestContext, venue: Venue, change: Plan): void {
  const { table, slot, linked, gift, booking, unanswered } = {
    ...readPlan(context, venue),
    ...change,
  };
  const plan = { table, slot, linked, gift, booking, unanswered };
  if (Object.values(plan).some(Boolean))
    context.cookies.write(PLAN_COOKIE, { businessId: venue.businessId, ...plan });
  else context.cookies.clear(PLAN_COOKIE);
}
