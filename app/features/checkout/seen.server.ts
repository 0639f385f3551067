import { type Cart, lineKey } from "~/domain/cart";
import { whereaboutsOf } from "~/domain/destination";
import type { Money } from "~/domain/money";
import { fingerprint } from "~/domain/text";
import type { Shop } from "../venue/shop.server";

/** What the customer was looking at when they pressed the button. It travels in one hidden field. */
export interface Seen {
  readonly cartId: string;
  readonly lines: string;
  readonly place: string;
  readonly tipPercent: string;
  /** Only ever compared with the real total: it cannot set a price. */
  readonly total: Money;
}

export function seenOf({ delivery, booking }: Shop, cart: Cart, total: Money): Seen {
  const place = fingerprint(
    JSON.stringify(delivery?.destination ? whereaboutsOf(delivery.destination) : (booking ?? {})),
  );
  const lines = fingerprint(cart.lines.map((line) => `${lineKey(line)}:${line.count}`).join());
  return { cartId: cart.id, lines, place, tipPercent: String(cart.tipPercent), total };
}

export function writeSeen({ cartId, lines, place, tipPercent, total }: Seen): string {
  return [cartId, lines, place, tipPercent, total].join("~");
}

export function readSeen(field: unknown): Seen | undefined {
  const [, cartId, lines, place, tipPercent, total] =
    /^([\w-]+)~(\w+)~(\w+)~([\d.]+)~(\d{1,15})$/.exec(String(field)) ?? [];
  return cartId && lines && place && tipPercent
    ? { cartId, lines, place, tipPercent, total: Number(total) }
    : undefined;
}
