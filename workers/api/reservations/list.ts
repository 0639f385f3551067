import type { SQL } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { z } from "zod";
import type { Language } from "~/domain/language";
import type { reservationsAnswer } from "~/v5/contract/reservation";
import { pageOf } from "../db/page";
import { findReservations } from "./find-reservation";
import { wireReservation } from "./wire-reservation";

const A_PAGE = 10;

export async function pageOfReservations(
  db: DrizzleD1Database,
  condition: SQL | undefined,
  page: number,
  language: Language | undefined,
): Promise<z.output<typeof reservationsAnswer>> {
  const { rows, hasMore } = await pageOf(page, A_PAGE, (limit, offset) =>
    findReservations(db, condition, limit, offset),
  );
  return { reservations: rows.map((each) => wireReservation(each, language)), has_more: hasMore };
}
