import { z } from "zod";
import { type Cart, EMPTY_CART } from "~/domain/cart";
import type { Choice } from "~/domain/choice";
import { DAY_MS } from "~/domain/duration";
import { WAYS } from "~/domain/selling-type";
import type { CookieJar, SignedCookie } from "~/edge/cookies/jar.server";
import { randomId } from "~/edge/random-id.server";

const id = z.int();

/** Item, price label, count, modifiers as id and quantity, note. */
const packedLine = z.tuple([id, id, id, z.array(z.tuple([id, id])), z.string()]);

/** Format 1. A setting that has its default value is left out. */
const packedCart = z.object({
  id: z.string(),
  revision: id,
  businessId: id,
  sellingType: z.enum(WAYS),
  lines: z.array(packedLine),
  lastEditId: z.string().default(""),
  note: z.string().default(""),
  tipPercent: z.number().default(0),
  branchId: id.default(0),
  paymentType: id.default(EMPTY_CART.paymentType),
  useWallet: z.boolean().default(false),
});

function packLine({ itemId, labelId, count, modifiers, note }: Choice): z.input<typeof packedLine> {
  return [itemId, labelId, count, modifiers.map(({ id, quantity }) => [id, quantity]), note];
}

function unpackLine([itemId, labelId, count, picks, note]: z.output<typeof packedLine>): Choice {
  return {
    itemId,
    labelId,
    count,
    modifiers: picks.map(([id, quantity]) => ({ id, quantity })),
    note,
  };
}

/** Ids, counts and notes. Prices are never stored: they are worked out on every read. */
export const CART_COOKIE: SignedCookie<Cart> = {
  name: "sufra_cart",
  version: 1,
  lastsMs: 30 * DAY_MS,
  parts: 2,
  pack: ({ id, revision, businessId, sellingType, lines, ...settings }) => ({
    id,
    revision,
    businessId,
    sellingType,
    lines: lines.map(packLine),
    ...Object.fromEntries(
      Object.entries(settings).filter(([name, value]) => value !== EMPTY_CART[name as keyof Cart]),
    ),
  }),
  unpack: (data, version) => {
    const packed = version === 1 ? packedCart.safeParse(data).data : undefined;
    return packed && { ...packed, lines: packed.lines.map(unpackLine) };
  },
};

/** Parts a cart from any order that it has become. An emptied one was kept only for its id. */
export function renewCart(cookies: CookieJar, cart: Cart): void {
  if (cart.lines.length > 0) cookies.write(CART_COOKIE, { ...cart, id: randomId() });
  else cookies.clear(CART_COOKIE);
}
