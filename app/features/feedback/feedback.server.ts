import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/cloudflare";
import { z } from "zod";
import { latinDigits } from "~/domain/digits";
import { LIMITS } from "~/domain/limits";
import type { Translate } from "~/domain/messages";
import type { Order } from "~/domain/order";
import {
  type AnswerValue,
  asksToRate,
  checkAnswer,
  type Question,
  STARS,
  type Survey,
} from "~/domain/survey";
import { fingerprint } from "~/domain/text";
import type { Venue } from "~/domain/venue";
import { readForm } from "~/edge/forms";
import { idFrom } from "~/edge/parameters";
import { replaceWith, seeOther } from "~/edge/responses";
import {
  answerForm,
  type FormResult,
  Invalid,
  parseForm,
  textField,
  typedText,
} from "~/kit/forms.server";
import { orderPath, venuePath } from "~/kit/paths";
import { pageTitle, type Screen } from "~/kit/screen";
import { sendOnce } from "~/ordering/send-once.server";
import { apiFor } from "~/shop/account.server";
import { homePath, requireVenue } from "~/shop/guards.server";
import { requireOrder } from "../order/guards.server";
import { answerField } from "./field-names";

export interface FeedbackView extends Screen {
  readonly heading: string;
  readonly introduction: string;
  readonly path: string;
  readonly back: string;
  readonly hasRating: boolean;
  readonly questions: readonly Question[];
  readonly key: string;
  readonly isSent: boolean;
  /** Its order has a rating, which only a form that says so may replace. */
  readonly isRated: boolean;
}

interface Subject {
  readonly venue: Venue;
  readonly survey: Survey;
  readonly order: Order | undefined;
}

/** With `?id=`, it is about that order, once it has been delivered. */
async function requireSubject(args: LoaderFunctionArgs): Promise<Subject> {
  const { context } = args;
  const venue = await requireVenue(args);
  const { survey, referenceId } = venue;
  if (!survey) throw seeOther(homePath(context, venue));
  const order = context.pageUrl.searchParams.has("id")
    ? (await requireOrder(args)).order
    : undefined;
  if (order && !order.isRated && !asksToRate(venue, order))
    throw seeOther(orderPath(referenceId, order.id));
  return { venue, survey, order };
}

export async function loadFeedback(args: LoaderFunctionArgs): Promise<FeedbackView> {
  const { t, pageUrl, visitor } = args.context;
  const { venue, survey, order } = await requireSubject(args);
  const { referenceId } = venue;
  return {
    title: pageTitle(t("more.feedback"), venue.name),
    heading: order ? t("feedback.orderTitle", { number: order.number }) : t("more.feedback"),
    introduction: survey.introduction,
    path: venuePath(referenceId, "Feedback") + (order ? `?id=${order.id}` : ""),
    back: order ? orderPath(referenceId, order.id) : venuePath(referenceId, "more"),
    hasRating: survey.hasRating,
    questions: survey.questions,
    key: visitor.at(venue).keyFor("feedback"),
    isRated: order?.isRated ?? false,
    isSent: order ? order.isRated : pageUrl.searchParams.has("sent"),
  };
}

export async function feedbackAction(args: ActionFunctionArgs): Promise<FormResult> {
  const { context, request } = args;
  const { t } = context;
  const { venue, survey, order } = await requireSubject(args);
  const form = await readForm(request);
  return answerForm(t, form, async () => {
    const { rate, comment, ...given } = parseForm(form, feedbackSchema(t, venue, survey, form));
    const answers = survey.questions.flatMap((question) => {
      const value = given[answerField(question)];
      return value === undefined
        ? []
        : { question_id: question.id, value: typeof value === "object" ? [...value] : value };
    });
    if (!rate && answers.length === 0) throw new Invalid([{ message: t("feedback.empty") }]);
    const feedback = {
      rate,
      comment,
      answers,
      order: order && { id: order.id, ref: order.secret },
      ...(order && form.get("intent") === "replace-feedback" && { replace: true }),
    };
    const said = fingerprint(JSON.stringify([venue.branchId, feedback]));
    const { visitor } = context;
    const api = apiFor(context, venue);
    if (order) {
      // An order is rated once, so it needs no key.
      const { differs } = await api.rate(venue, feedback);
      if (differs) throw new Invalid([{ message: t("feedback.ratedEarlier") }]);
    } else if (visitor.lastFeedback.get() !== said) {
      // After Back the form has a new key, so a repeat is known by what it says.
      const { step } = await sendOnce(visitor.at(venue), "feedback", form.get("key"), {
        send: (key) => api.rate(venue, { ...feedback, idempotency_key: key }),
        compare: ({ differs }) => ({ isSame: !differs, isCalledOff: false }),
      });
      if (step !== "show") throw new Invalid([{ message: t("feedback.sentEarlier") }]);
    }
    visitor.lastFeedback.set(said);
    return replaceWith(
      `${venuePath(venue.referenceId, "Feedback")}?${order ? `id=${order.id}` : "sent"}`,
    );
  });
}

type Feedback = { rate: number | undefined; comment: string } & Record<
  `answer-${string}`,
  AnswerValue | undefined
>;

function feedbackSchema(
  t: Translate,
  { country }: Venue,
  { hasRating, questions }: Survey,
  form: FormData,
): z.ZodType<Feedback> {
  const rate = typedText
    .transform((typed) => (hasRating ? idFrom(typed) : undefined))
    .refine((stars = 0) => !hasRating || (stars > 0 && stars <= STARS), t("feedback.rateMissing"));
  const comment = hasRating
    ? textField(t, "feedback.comment", LIMITS.feedbackText)
    : typedText.transform(() => "");
  const answerTo = (question: Question): z.ZodType<AnswerValue | undefined> =>
    typedText.transform((_typed, context) => {
      const { value, problem } = checkAnswer(question, givenIn(form, question), country);
      if (problem)
        context.addIssue(
          t(`feedback.${problem}`, { name: question.title, limit: LIMITS.feedbackText }),
        );
      return value;
    });
  const answers = Object.fromEntries(questions.map((each) => [answerField(each), answerTo(each)]));
  return z.object({ rate, comment, ...answers }) as z.ZodType<Feedback>;
}

function givenIn(form: FormData, question: Question): AnswerValue | undefined {
  const { type, options, takesSeveral, min } = question;
  const typed = String(form.get(answerField(question)) ?? "");
  if (takesSeveral && type === "choices")
    return options.map(({ id }) => id).filter((id) => form.has(answerField(question, id)));
  if (type === "text" || type === "phone" || typed === "") return typed;
  const number = Number(latinDigits(typed));
  // A slider always sends a value, so its first stop stands for no answer.
  return type === "slider" && number === min - 1 ? undefined : number;
}
