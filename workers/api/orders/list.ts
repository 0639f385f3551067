import type { SQL } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { z } from "zod";
import type { Language } from "~/domain/language";
import type { ordersAnswer } from "~/v5/contract/order";
import { pageOf } from "../db/page";
import { findOrders } from "./find-order";
import { wireOrder } from "./wire-order";

const A_PAGE = 10;

export async function pageOfOrders(
  db: DrizzleD1Database,
  condition: SQL | undefined,
  page: number,
  language: Language | undefined,
  size = A_PAGE,
  order?: SQL,
): Promise<z.output<typeof ordersAnswer>> {
  const { rows, hasMore } = await pageOf(page, size, (limit, offset) =>
    findOrders(db, condition, limit, offset, order),
  );
  return { orders: rows.map((each) => wireOrder(each, language)), has_more: hasMore };
}
