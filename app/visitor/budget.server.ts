import type { CookieJar } from "~/edge/cookies/jar.server";
import { BusinessMemory } from "./business-memory.server";
import { cookieAt, type Kind, VISITOR_COOKIES } from "./cookies.server";

/** Common proxies refuse a request past 8 KB. This leaves the language's cookie room under 7,000. */
const BUDGET_BYTES = 6950;
const KEPT_CARTS = 3;

const ORDER_IN_HAND: readonly Kind[] = ["cart", "choices"];
const TYPED: readonly Kind[] = [
  "draft",
  "keys",
  "reset",
  "passcode",
  "plan",
  "delivery",
  "details",
  "phones",
];
const VISIT: readonly Kind[] = ["visit", "group", "tab"];
const RECEIPTS: readonly Kind[] = ["payments", "reservations", "orders"];

export function hasOrderInHand(jar: CookieJar, businessId: number): boolean {
  return ORDER_IN_HAND.some((kind) => jar.names.includes(cookieAt(businessId, kind).name));
}

/** Ends the carts of all but the last three businesses, and then drops what matters least until the rest fits. */
export function fitBudget(jar: CookieJar, latestFirst: readonly number[]): void {
  for (const id of latestFirst.filter((each) => hasOrderInHand(jar, each)).slice(KEPT_CARTS))
    for (const kind of [...ORDER_IN_HAND, "draft", "plan"] as const)
      jar.clear(cookieAt(id, kind).name);
  if (jar.bytes <= BUDGET_BYTES) return;
  for (const drop of leastFirst(jar, latestFirst)) {
    drop();
    if (jar.bytes <= BUDGET_BYTES) return;
  }
}

/** The cart in use, with its coupon, time, table, group, tab and area, its login, the filter and a desk's or an owner's key are not among them. */
function leastFirst(jar: CookieJar, latestFirst: readonly number[]): (() => void)[] {
  const memories = latestFirst.map((id) => new BusinessMemory(jar, id));
  const oldestFirst = (from: number, to?: number): BusinessMemory[] =>
    memories.slice(from, to).reverse();
  const clear = (businesses: BusinessMemory[], kinds: readonly Kind[]): (() => void)[] =>
    businesses.flatMap(({ businessId }) =>
      kinds.map((kind) => () => jar.clear(cookieAt(businessId, kind).name)),
    );
  const trim = (count: number): (() => void)[] =>
    oldestFirst(0).flatMap(({ places, orders, reservations }) =>
      [places, orders, reservations].map((list) => () => list.trim(count)),
    );
  const { purchase, feedback, theme, businesses, preferences } = VISITOR_COOKIES;
  const [current, others] = [oldestFirst(0, 1), oldestFirst(1)];
  return [
    () => jar.clear(purchase.name),
    ...trim(3),
    ...clear(oldestFirst(KEPT_CARTS), [...TYPED, ...VISIT, ...RECEIPTS]),
    ...trim(1),
    ...clear(others, TYPED),
    ...clear(others, [...ORDER_IN_HAND, ...VISIT]),
    ...clear(others, RECEIPTS),
    ...current.map(
      ({ places }) =>
        () =>
          places.trim(0),
    ),
    ...clear(current, ["draft", "plan", "details", "phones"]),
    ...clear(others, ["session"]),
    ...clear(current, [...RECEIPTS, "keys", "reset", "passcode"]),
    ...[feedback, theme, businesses, preferences].map(
      ({ name }) =>
        () =>
          jar.clear(name),
    ),
  ];
}
