import { CAKE, COFFEE, SHOT, TEA, WHOLE } from "../../support/api";

const SHOTS_A_COFFEE = 2;

/** Prices are in fils. `key` names the dish's line in a cart, and `choice` is the rest of its form. */
export const DISHES = {
  Tea: { item: TEA, price: 500, key: `${TEA}-1`, choice: {} },
  Cake: { item: CAKE, price: 1005, key: `${CAKE}-1`, choice: {} },
  Coffee: {
    item: COFFEE,
    price: 1000 + SHOTS_A_COFFEE * 150,
    key: `${COFFEE}-1-${WHOLE}x1-${SHOT}x${SHOTS_A_COFFEE}`,
    choice: { size: 1, "group-1": WHOLE, [`quantity-${SHOT}`]: SHOTS_A_COFFEE },
  },
};

export interface Line {
  dish: keyof typeof DISHES;
  count: number;
}

/** The item and the option that have a stock count, and how many of each one unit of its dish takes. */
export const COUNTED = [
  { name: "Cake", kind: "item", id: CAKE, dish: "Cake", each: 1 },
  { name: "Shot", kind: "option", id: SHOT, dish: "Coffee", each: SHOTS_A_COFFEE },
] as const;
