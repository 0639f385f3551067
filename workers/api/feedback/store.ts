import type { SQL } from "drizzle-orm";
import { desc, eq, getTableColumns } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { z } from "zod";
import type { Language } from "~/domain/language";
import { LIMITS } from "~/domain/limits";
import { ORDER_STATUS } from "~/domain/order-codes";
import type { Survey } from "~/domain/survey";
import { checkAnswer, QUESTION_TYPES, STARS } from "~/domain/survey";
import type { feedbackAnswer, RateRequest } from "~/v5/contract/feedback";
import { toSurvey } from "~/v5/read/survey";
import type { Customer } from "../accounts/tokens";
import { requireSameBusiness } from "../accounts/tokens";
import type { StoredAnswer } from "../db/tables/feedback";
import { feedback } from "../db/tables/feedback";
import { orders } from "../db/tables/orders";
import type { StoredOrder } from "../orders/find-order";
import { requireOrder } from "../orders/find-order";
import { Refused } from "../refusals";
import type { Branch } from "../venues/find-branch";
import { presenterFor, storedTextIn } from "../venues/presenter";
import { wireSurvey } from "./survey";

const A_PAGE = 20;

const PROBLEMS = {
  missing: "needs an answer",
  too_long: `takes at most ${LIMITS.feedbackText} characters`,
  phone_invalid: "needs a number in its country's format",
  not_offered: "does not offer that answer",
};

/** A key or an order that has been here before changes nothing, and is no error. */
export async function storeFeedback(
  db: DrizzleD1Database,
  branch: Branch,
  request: RateRequest,
  customer: Customer | undefined,
): Promise<void> {
  requireSameBusiness(customer, branch);
  // Through the storefront's own reader, so that the two judge an answer alike.
  const survey = toSurvey(wireSurvey(presenterFor(branch, undefined)));
  if (!survey || (request.order && !survey.followsOrders))
    throw new Refused("feedback_not_offered", "This venue does not ask for this feedback");
  if (survey.hasRating !== Boolean(request.rate))
    throw new Refused(
      "answer_refused",
      survey.hasRating ? `rate must be from 1 to ${STARS}` : "This venue takes no rate",
    );
  const answers = requireAnswers(branch, survey, request);
  if (!request.rate && answers.length === 0)
    throw new Refused("answer_refused", "Answer at least one question");
  const order = request.order && (await requireDelivered(db, branch, request.order));
  await db
    .insert(feedback)
    .values({
      businessId: branch.businessId,
      branchId: order?.branchId ?? branch.id,
      customerId: customer?.id,
      orderId: order?.id,
      idempotencyKey: request.idempotency_key,
      venueLanguage: branch.file.languages[0],
      rating: request.rate,
      comment: request.comment,
      answers,
      createdAt: new Date().toISOString(),
    })
    .onConflictDoNothing();
}

async function requireDelivered(
  db: DrizzleD1Database,
  { businessId }: Branch,
  { id, ref }: { id: number; ref: string },
): Promise<StoredOrder> {
  const order = await requireOrder(
    db,
    eq(orders.ref, ref),
    eq(orders.id, id),
    eq(orders.businessId, businessId),
  );
  if (order.status !== ORDER_STATUS.delivered)
    throw new Refused("feedback_not_offered", "An order is rated once it is delivered");
  return order;
}

function requireAnswers(
  { catalog, file }: Branch,
  { questions }: Survey,
  { answers }: RateRequest,
): StoredAnswer[] {
  const given = new Map(answers.map(({ question_id, value }) => [question_id, value]));
  const stray = answers.find(({ question_id }) => !questions.some(({ id }) => id === question_id));
  if (stray) throw new Refused("answer_refused", `There is no question ${stray.question_id}`);
  return questions.flatMap((question) => {
    const { value, problem } = checkAnswer(question, given.get(question.id), file.country);
    if (problem)
      throw new Refused("answer_refused", `Question ${question.id} ${PROBLEMS[problem]}`);
    const source = catalog.questions.find(({ id }) => id === question.id);
    if (value === undefined || !source) return [];
    const answer =
      typeof value === "object"
        ? source.options.filter(({ id }) => value.includes(id)).map(({ name }) => name)
        : // A slider's scale may change, so the answer keeps its own.
          [question.type === "slider" ? `${value}/${question.max}` : String(value)];
    return { question: source.name, type: source.type, answer };
  });
}

export async function pageOfFeedback(
  db: DrizzleD1Database,
  condition: SQL | undefined,
  page: number,
  language: Language | undefined,
): Promise<z.output<typeof feedbackAnswer>> {
  const rows = await db
    .select({ ...getTableColumns(feedback), orderNumber: orders.number })
    .from(feedback)
    .leftJoin(orders, eq(orders.id, feedback.orderId))
    .where(condition)
    .orderBy(desc(feedback.id))
    .limit(A_PAGE + 1)
    .offset((page - 1) * A_PAGE);
  const entries = rows.slice(0, A_PAGE).map((row) => {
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
  return { feedback: entries, has_more: rows.length > A_PAGE };
}
