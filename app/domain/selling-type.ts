/** The ways to get an order, as they appear in addresses. An index is that type's order type. */
export const SELLING_TYPES = ["delivery", "dinein", "car_pickup", "product_service"] as const;

export type SellingType = (typeof SELLING_TYPES)[number];

/** The keys of an item's `types` map, and of the discounts. */
export const MENU_LISTS = ["delivery", "dine_in", "car_pickup", "reservation"] as const;

export type MenuList = (typeof MENU_LISTS)[number];

/** The order in which customers are offered them. */
export const TYPES_AS_SHOWN: readonly SellingType[] = [
  "delivery",
  "car_pickup",
  "dinein",
  "product_service",
];

const ALIASES: ReadonlyMap<string, SellingType> = new Map([
  ["dine_in", "dinein"],
  ["pickup", "car_pickup"],
  ["reserv_dinein", "dinein"],
  ["reserv_service", "product_service"],
]);

export function sellingTypeNamed(name: string): SellingType | undefined {
  const lowerCase = name.toLowerCase();
  return SELLING_TYPES.find((type) => type === lowerCase) ?? ALIASES.get(lowerCase);
}

/** The two things that can be reserved, as they appear in addresses. */
export const RESERVE_TYPES = ["reserv_dinein", "reserv_service"] as const;
export type ReserveType = (typeof RESERVE_TYPES)[number];

/** What a cart is filled for: an order, or the order that goes with a reservation. */
export const WAYS = [...SELLING_TYPES, ...RESERVE_TYPES] as const;
export type Way = (typeof WAYS)[number];

export function isReserveType(name: string | undefined): name is ReserveType {
  return RESERVE_TYPES.some((type) => type === name);
}

export function sellingTypeOf(way: Way): SellingType {
  if (!isReserveType(way)) return way;
  return way === "reserv_dinein" ? "dinein" : "product_service";
}

export function menuListOf(way: Way): MenuList {
  if (isReserveType(way)) return "reservation";
  return way === "dinein" || way === "product_service" ? "dine_in" : way;
}
