import { type Cart, lineKey } from "~/domain/cart";
import { whereaboutsOf } from "~/domain/destination";
import type { Money } from "~/domain/money";
import { fingerprint } from "~/domain/text";
import type { Shop } from "~/shop/shop.server";

/** What the customer was looking at when they pressed the button. It travels in the hidden field `seen`. */
export interface ShownOrder {
  readonly cartId: string;
  readonly lines: string;
  readonly place: string;
  readonly tipPercent: string;
  /** Only ever compared with the real total: it cannot set a price. */
  readonly total: Money;
}

/** It differs for each place of delivery, and for each reservation. */
export function placeFingerprint({ delivery, booking }: Shop): string {
  return fingerprint(
    JSON.stringify(delivery?.destination ? whereaboutsOf(delivery.destination) : (booking ?? {})),
  );
}

export function shownOrderOf(shop: Shop, cart: Cart, total: Money): ShownOrder {
  const place = placeFingerprint(shop);
  const lines = fingerprint(cart.lines.map((line) => `${lineKey(line)}:${line.count}`).join());
  return { cartId: cart.id, lines, place, tipPercent: String(cart.tipPercent), total };
}

export function writeShownOrder({ cartId, lines, place, tipPercent, total }: ShownOrder): string {
  return [cartId, lines, place, tipPercent, total].join("~");
}

export function readShownOrder(field: unknown): ShownOrder | undefined {
  const [, cartId, lines, place, tipPercent, total] =
    /^([\w-]+)~(\w+)~(\w+)~([\d.]+)~(\d{1,15})$/.exec(String(field)) ?? [];
  return cartId && lines && place && tipPercent
    ? { cartId, lines, place, tipPercent, total: Number(total) }
    : undefined;
}
