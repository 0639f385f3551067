import { and, eq } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { LIMITS } from "~/domain/limits";
import { ORDER_STATUS } from "~/domain/order-codes";
import { checkAnswer, STARS, type Survey } from "~/domain/survey";
import type { RateRequest } from "~/v5/contract/feedback";
import { toSurvey } from "~/v5/read/survey";
import { type Customer, requireSameBusiness } from "../auth/tokens";
import { feedback, type StoredAnswer } from "../db/tables/feedback";
import { orders } from "../db/tables/orders";
import { requireOrder, type StoredOrder } from "../orders/find-order";
import { Refused } from "../runtime/refused";
import type { Branch } from "../venues/find-branch";
import { presenterFor } from "../venues/presenter";
import { wireSurvey } from "./wire-survey";

const PROBLEMS = {
  missing: "needs an answer",
  too_long: `takes at most ${LIMITS.feedbackText} characters`,
  phone_invalid: "needs a number in its country's format",
  not_offered: "does not offer that answer",
};

/** A key or an order that has been here before changes nothing unless it is to be replaced. True if it stored something else. */
export async function storeFeedback(
  db: DrizzleD1Database,
  branch: Branch,
  request: RateRequest,
  customer: Customer | undefined,
): Promise<boolean> {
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
  const { idempotency_key: key, rate: rating = null, comment } = request;
  const said = { rating, comment, answers };
  await db
    .insert(feedback)
    .values({
      ...said,
      businessId: branch.businessId,
      branchId: order?.branchId ?? branch.id,
      customerId: customer?.id,
      orderId: order?.id,
      idempotencyKey: key,
      venueLanguage: branch.file.languages[0],
      createdAt: new Date().toISOString(),
    })
    .onConflictDoNothing();
  const isEarlier = order
    ? eq(feedback.orderId, order.id)
    : key && and(eq(feedback.businessId, branch.businessId), eq(feedback.idempotencyKey, key));
  if (!isEarlier) return false;
  if (order && request.replace) await db.update(feedback).set(said).where(isEarlier);
  const [stored] = await db
    .select({ rating: feedback.rating, comment: feedback.comment, answers: feedback.answers })
    .from(feedback)
    .where(isEarlier);
  return stored !== undefined && JSON.stringify(stored) !== JSON.stringify(said);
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
