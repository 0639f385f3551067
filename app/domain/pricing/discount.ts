import { rulesJudge, type TimeRule } from "../availability";
import { type Currency, type Money, percentOf, roundToPayable } from "../money";

/** `value` is a percentage for "percent", and `Money` for "fixed". */
export interface Reduction {
  readonly type: "percent" | "fixed";
  readonly value: number;
}

export interface Discount extends Reduction {
  readonly id?: number;
}

/** One that holds only at times, such as a happy hour. With no item and no categories, it covers the whole menu. */
export interface TimedDiscount extends Discount {
  readonly when: TimeRule;
  readonly itemId: number | undefined;
  readonly categoryIds: readonly number[] | undefined;
}

export interface Discounts {
  readonly timed?: readonly TimedDiscount[];
  readonly allMenu?: Discount;
  readonly items?: Readonly<Record<number, Discount>>;
  readonly categories?: Readonly<Record<number, Discount>>;
}

export function amountOff(amount: Money, { type, value }: Reduction): Money {
  return Math.min(amount, type === "percent" ? percentOf(amount, value) : value);
}

/** Those in force at one moment. One that is timed takes the place of a standing one on the same thing. */
export function discountsAt(discounts: Discounts, timeZone: string, now: number): Discounts {
  const allows = rulesJudge(timeZone, now);
  const timed = (discounts.timed ?? []).filter(({ when }) => allows([when]));
  const [items, categories] = [{ ...discounts.items }, { ...discounts.categories }];
  let { allMenu } = discounts;
  for (const discount of timed) {
    const { itemId, categoryIds } = discount;
    if (itemId !== undefined) items[itemId] = discount;
    else if (categoryIds) for (const id of categoryIds) categories[id] = discount;
    else allMenu = discount;
  }
  return { allMenu, items, categories, timed };
}

export function discountFor(
  discounts: Discounts,
  itemId: number,
  categoryId: number,
): Discount | undefined {
  return discounts.items?.[itemId] ?? discounts.categories?.[categoryId] ?? discounts.allMenu;
}

export function discountedPrice(
  price: Money,
  discount: Discount | undefined,
  currency: Currency,
): Money {
  const off = discount ? amountOff(price, discount) : 0;
  // A venue's own step is for totals alone.
  const rounded = roundToPayable(price - off, { ...currency, step: undefined });
  return off === 0 ? price : Math.min(price, rounded);
}
