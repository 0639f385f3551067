import { desc, eq, getTableColumns, type SQL } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { z } from "zod";
import type { Language } from "~/domain/language";
import { QUESTION_TYPES } from "~/domain/survey";
import type { feedbackAnswer } from "~/v5/contract/feedback";
import { pageOf } from "../db/page";
import { feedback } from "../db/tables/feedback";
import { orders } from "../db/tables/orders";
import { storedTextIn } from "../venues/presenter";

const A_PAGE = 20;

export async function pageOfFeedback(
  db: DrizzleD1Database,
  condition: SQL | undefined,
  page: number,
  language: Language | undefined,
): Promise<z.output<typeof feedbackAnswer>> {
  const { rows, hasMore } = await pageOf(page, A_PAGE, (limit, offset) =>
    db
      .select({ ...getTableColumns(feedback), orderNumber: orders.number })
      .from(feedback)
      .leftJoin(orders, eq(orders.id, feedback.orderId))
      .where(condition)
      .orderBy(desc(feedback.id))
      .limit(limit)
      .offset(offset),
  );
  const entries = rows.map((row) => {
    const text = storedTextIn(language, row);
    return {
      id: row.id,
      branch_id: row.branchId,
      rate: row.rating,
      comment: row.comment,
      answers: row.answers.map(({ question, type, answer }) => ({
        question: text(question),
        type: QUESTION_TYPES.indexOf(type) + 1,
        answer: answer.map(text).join(", "),
      })),
      order_number: row.orderNumber,
      created_at: row.createdAt,
    };
  });
  return { feedback: entries, has_more: hasMore };
}
