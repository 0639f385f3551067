import { createHash } from "node:crypto";
import type { CheckedChoice } from "~/domain/choice";
import type { Item } from "~/domain/menu";
import { type Money, sum, toDecimal } from "~/domain/money";
import type { Order } from "~/domain/order";
import { clipped } from "~/domain/text";
import { isServerTracker, type TrackedEvent, type TrackedStep } from "~/domain/tracking";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { randomId } from "~/edge/random-id.server";
import { venuePath } from "~/kit/paths";
import { log } from "~/log/log.server";
import { consentAt, trackersAt } from "./consent.server";
import { type PricedCart, readCart } from "./priced-cart.server";
import { priceNow, type Shop } from "./shop.server";

type Line = Pick<CheckedChoice, "itemId" | "count"> & {
  readonly name: string;
  readonly total: Money;
};

interface Step {
  readonly step: TrackedStep;
  /** What makes two of it the same step. It is hashed, since it may be a secret. */
  readonly subject: string;
  readonly lines: readonly Line[];
  readonly total: Money;
}

export function trackView(
  context: RequestContext,
  shop: Shop,
  item: Item,
): TrackedEvent | undefined {
  const total = shop.venue.showsPrices ? priceNow(shop, item, item.labels[0].price) : 0;
  return track(context, shop.venue, () => stepOfItem("view", item, 1, total));
}

/** For any edit that has left more of the item in the cart than there was. */
export function trackAddition(
  context: RequestContext,
  shop: Shop,
  item: Item,
  before: PricedCart,
): TrackedEvent | undefined {
  return track(context, shop.venue, () => {
    const after = readCart(context, shop);
    const added =
      sum(after.lines.map(({ count }) => count)) - sum(before.lines.map(({ count }) => count));
    return added > 0
      ? stepOfItem("add", item, added, Math.max(0, after.subtotal - before.subtotal))
      : undefined;
  });
}

function stepOfItem(step: TrackedStep, { id, name }: Item, count: number, total: Money): Step {
  return { step, subject: randomId(), total, lines: [{ itemId: id, name, count, total }] };
}

export function trackCheckout(
  context: RequestContext,
  venue: Venue,
  { cart, lines, total }: PricedCart,
): TrackedEvent | undefined {
  if (lines.length === 0) return undefined;
  return track(context, venue, () => ({
    step: "checkout",
    subject: cart.id,
    total,
    lines: lines.map((line) => ({ ...line, name: line.item.name })),
  }));
}

export function trackPurchase(
  context: RequestContext,
  venue: Venue,
  { secret, lines, choices, totals }: Order,
): void {
  const event = track(context, venue, () => ({
    step: "purchase",
    subject: secret,
    total: totals.total,
    lines: lines.map((line, index) => ({ ...line, itemId: choices[index]?.itemId ?? 0 })),
  }));
  const { purchase } = context.visitor;
  if (event && !purchase.set(event)) purchase.set({ ...event, items: [] });
}

export function takePurchase({ visitor: { purchase } }: RequestContext): TrackedEvent | undefined {
  const event = purchase.get();
  purchase.clear();
  return event;
}

/** Reports the step behind the page, and gives it for the browser's own trackers. Nothing, without consent. */
function track(
  context: RequestContext,
  venue: Venue,
  describe: () => Step | undefined,
): TrackedEvent | undefined {
  const trackers = trackersAt(context, venue);
  const described = trackers.length > 0 && consentAt(context, venue) && describe();
  if (!described) return undefined;
  // Its id must not be served to the next visitor.
  context.page.keepNoLaterThan(0);
  const { step, subject, lines, total } = described;
  const decimal = (amount: Money): number => toDecimal(Math.round(amount), venue.currency);
  const event = {
    id: createHash("sha256").update(`${step} ${subject}`).digest("hex").slice(0, 24),
    step,
    currency: venue.currency.code,
    value: decimal(total),
    items: lines.map(({ itemId, name, count, total }) => ({
      id: itemId,
      name: clipped(name, 100),
      quantity: count,
      price: decimal(total / count),
    })),
  };
  if (trackers.some(({ kind }) => isServerTracker(kind)))
    context.waitUntil(reportToApi(context, venue, event));
  return event;
}

async function reportToApi(
  { personalApi, headers, pageUrl, visitor }: RequestContext,
  venue: Venue,
  event: TrackedEvent,
): Promise<void> {
  const brief = (text: string | null | undefined): string | undefined => text?.slice(0, 500);
  const { _fbp, _fbc, _ttp } = visitor.trackerCookies;
  // The address of a payment's return holds its secret.
  const path =
    event.step === "purchase"
      ? venuePath(venue.referenceId)
      : pageUrl.pathname.replace(/\/(sheet|cart\/edits)$/, "");
  await personalApi
    .reportEvent(venue, {
      event,
      url: pageUrl.origin + path,
      ip: headers.get("CF-Connecting-IP") ?? "",
      user_agent: brief(headers.get("User-Agent")) ?? "",
      cookies: { _fbp: brief(_fbp), _fbc: brief(_fbc), _ttp: brief(_ttp) },
    })
    .catch((error: unknown) => log("warn", "A step was not reported", {}, error));
}
