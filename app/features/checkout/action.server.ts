import type { SubmissionResult } from "@conform-to/react";
import { parseWithZod } from "@conform-to/zod/v4";
import { type ActionFunctionArgs, data } from "@remix-run/cloudflare";
import type { RequestContext } from "~/edge/context";
import { onlyFields, readForm } from "~/edge/forms";
import { ignoreRedirect, seeOther } from "~/edge/responses";
import type { FormProblem } from "~/ui/error-summary";
import { ApiOutage } from "~/v5/client/failures";
import { resendPasscode } from "../auth/passcode.server";
import { savedDelivery } from "../delivery/cookie.server";
import { typedIn } from "../forms/answer";
import { Invalid, problemsOf } from "../forms/answer.server";
import { type LostOrderSearch, searchForLostOrder } from "../order/lost-order.server";
import { isRecentOrder } from "../order/recent-orders.server";
import { saveTime } from "../schedule/save-time.server";
import { requireShopWithCart } from "../venue/guards.server";
import { returningTo, venuePath } from "../venue/paths";
import { reopenShop, type Shop } from "../venue/shop.server";
import {
  differsFrom,
  goToLostOrder,
  requireNoOrderYet,
  requireUnorderedCart,
} from "./earlier-order.server";
import { ORDER_FIELDS } from "./field-names";
import { orderSchema } from "./form.server";
import { requireDestination } from "./guards.server";
import { placeOrder } from "./place-order.server";
import { questionsOf } from "./questions.server";
import { rememberTyped } from "./remembered.server";
import { readSeen } from "./seen.server";

export type CheckoutActionResult = Response | ReturnType<typeof data<SubmissionResult>>;

/** Answers the order form, on the checkout page or in a cart with fast checkout. */
export async function checkoutAction(args: ActionFunctionArgs): Promise<CheckoutActionResult> {
  const { context, request } = args;
  const shop = await requireShopWithCart(args);
  const form = await readForm(request);
  await requireNoOrderYet(context, shop);
  const { lost, doubt } = await searchForLostOrder(context, shop.venue);
  if (!lost) return answerOrderForm(context, shop, form, doubt);

  if (!differsFrom(shop, lost)) {
    // The API answers the same form with the same order. Whatever would refuse it now comes too late.
    const answer = await answerOrderForm(context, shop, form).catch(ignoreRedirect);
    if (answer && isRecentOrder(context, shop.venue, lost.order)) return answer;
  }
  return goToLostOrder(context, shop, lost, true);
}

async function answerOrderForm(
  context: RequestContext,
  shop: Shop,
  form: FormData,
  doubt?: LostOrderSearch["doubt"],
): Promise<CheckoutActionResult> {
  await requireUnorderedCart(context, shop, readSeen(form.get("seen")));
  const questions = await questionsOf(context, shop);
  rememberTyped(context, shop, questions, form);
  const intent = form.get("intent");
  const timeProblem = saveTime(context, shop, form);
  if (intent === "change-area") return seeOther(returningTo(shop.paths.area, shop.paths.checkout));
  if (intent === "log-in")
    return seeOther(returningTo(venuePath(shop.venue.referenceId, "login"), shop.paths.checkout));
  requireDestination(shop);

  const fields = onlyFields(form, ORDER_FIELDS);
  // Update reprices without ordering, so the form comes back unjudged.
  if (intent === "update") return data({ initialValue: typedIn(fields) });
  if (intent === "resend-passcode") {
    const [problem] = await resendPasscode(context, shop.venue, "guest").then(
      () => [],
      (error: unknown) => problemsOf(context.t, error),
    );
    return data({
      initialValue: typedIn(fields),
      ...(problem && { error: { passcode: [problem.message] } }),
    });
  }
  if (intent !== "place-order") {
    const error = { "": [context.t("problem.noButton")] };
    return data({ status: "error", initialValue: typedIn(fields), error }, 422);
  }
  if (shop.delivery && !String(fields.get("phone") ?? "").trim())
    fields.set("phone", savedDelivery(context, shop.venue).phone);

  const submission = parseWithZod(fields, { schema: orderSchema(context.t, questions, fields) });
  if (submission.status !== "success" || timeProblem) {
    return data(submission.reply(timeProblem ? { fieldErrors: { slot: [timeProblem] } } : {}), 422);
  }
  try {
    if (doubt === "noAnswer") throw new ApiOutage("This cart may have been ordered already");
    if (doubt === "needsLogin") throw new Invalid([{ message: context.t("refusal.key_taken") }]);
    return await placeOrder(context, await reopenShop(context, shop), submission.value, form);
  } catch (error) {
    const isOutage = error instanceof ApiOutage;
    const problems = isOutage
      ? [{ message: context.t("checkout.unreachable") }]
      : problemsOf(context.t, error);
    const fieldErrors = Object.fromEntries(
      problems.map(({ message, fieldId = "" }: FormProblem) => [fieldId, [message]]),
    );
    return data(submission.reply({ fieldErrors }), isOutage ? 503 : 422);
  }
}
