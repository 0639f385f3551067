import { expect, test } from "vitest";
import { type FetchOrders, pagesOfOrders } from "~/exporting/order-pages";
import { csvOfOrders } from "~/exporting/orders-csv";
import type { WireOrder } from "~/v5/contract/order";

const VENUE = { business: "cafe", timeZone: "Asia/Kuwait" };
const SETTINGS = { timeZone: "Asia/Kuwait", inEnglish: String };

/** An API whose orders are numbered from 1, and the queries that it has had. */
function apiWith(count: number) {
  const queries: Record<string, string>[] = [];
  const fetchOrders: FetchOrders = async (query) => {
    queries.push(Object.fromEntries(query));
    const newest = Number(query.get("before") ?? count + 1) - 1;
    const length = Math.min(newest, Number(query.get("per_page")));
    const orders = Array.from({ length }, (_, index) => ({ id: newest - index }) as WireOrder);
    return { orders, has_more: newest > length };
  };
  return { queries, fetchOrders };
}

test.each([
  [450, undefined, 450],
  [400, undefined, 400],
  [450, 201, 201],
  [3, 50, 3],
])(
  "of %i orders with a limit of %s, %i come, once each and newest first",
  async (count, limit, expected) => {
    const ids: number[] = [];
    for await (const page of pagesOfOrders(apiWith(count).fetchOrders, { ...VENUE, limit }))
      ids.push(...page.map(({ id }) => id));
    expect(ids).toEqual(Array.from({ length: expected }, (_, index) => count - index));
  },
);

test("a page is not fetched before it is wanted, and dates are on the venue's clock", async () => {
  const { queries, fetchOrders } = apiWith(100_000);
  await pagesOfOrders(fetchOrders, { ...VENUE, from: "2027-03-01", to: "2027-03-01" }).next();
  expect(queries).toEqual([
    {
      business: "cafe",
      from: "2027-02-28T21:00:00.000Z",
      to: "2027-03-01T21:00:00.000Z",
      per_page: "200",
    },
  ]);
});

test("no orders make a header alone, and a refusal makes nothing", async () => {
  const csv = (fetchOrders: FetchOrders) =>
    csvOfOrders(pagesOfOrders(fetchOrders, VENUE), SETTINGS);
  const empty = csv(apiWith(0).fetchOrders);
  expect((await empty.next()).value).toMatch(/^\ufeff"id","number",.*"tab_unpaid"\r\n$/);
  expect((await empty.next()).done).toBe(true);
  await expect(csv(() => Promise.reject(new Error("Refused"))).next()).rejects.toThrow("Refused");
});
