import type { SubmissionResult } from "@conform-to/react";
import { parseWithZod } from "@conform-to/zod/v4";
import { type ActionFunctionArgs, data } from "@remix-run/cloudflare";
import { isCalledOff } from "~/domain/order-codes";
import type { RequestContext } from "~/edge/context";
import { onlyFields, readForm } from "~/edge/forms";
import { replaceWith, seeOther } from "~/edge/responses";
import type { FormProblem } from "~/ui/error-summary";
import { ApiOutage } from "~/v5/client/failures";
import { resendPasscode } from "../auth/passcode.server";
import { readCart } from "../cart/priced-cart.server";
import { savedDelivery } from "../delivery/cookie.server";
import { typedIn } from "../forms/answer";
import { problemsOf } from "../forms/answer.server";
import { findOrder } from "../order/find-order.server";
import { findLostOrder } from "../order/lost-order.server";
import { recentOrders } from "../order/recent-orders.server";
import { saveTime } from "../schedule/save-time.server";
import { ifAnswered } from "../venue/api-errors.server";
import { requireShopWithCart } from "../venue/guards.server";
import { returningTo, venuePath } from "../venue/paths";
import { reopenShop, type Shop } from "../venue/shop.server";
import { ORDER_FIELDS } from "./field-names";
import { orderSchema } from "./form.server";
import { differsFrom, goToLostOrder, requireDestination, requireNoOrderYet } from "./guards.server";
import { placeOrder } from "./place-order.server";
import { questionsOf } from "./questions.server";
import { rememberTyped } from "./remembered.server";
import { readSeen, type Seen } from "./seen.server";

export type CheckoutActionResult = Response | ReturnType<typeof data<SubmissionResult>>;

/** Answers the order form, on the checkout page or in a cart with fast checkout. */
export async function checkoutAction(args: ActionFunctionArgs): Promise<CheckoutActionResult> {
  const { context, request } = args;
  const shop = await requireShopWithCart(args);
  const form = await readForm(request);
  await requireNoOrderYet(context, shop);
  const search = findLostOrder(context, shop.venue);
  const lost = await ifAnswered(search);
  if (!lost) return answerOrderForm(context, shop, form, search);
  if (differsFrom(shop, lost)) return goToLostOrder(context, shop, lost, true);
  // The same form again is answered with the same order. Whatever would refuse it now comes too late.
  const answer = await answerOrderForm(context, shop, form, search).catch((thrown: unknown) => {
    if (thrown instanceof Response) return undefined;
    throw thrown;
  });
  const isFound = recentOrders(context, shop.venue).some(({ id }) => id === lost.order.id);
  return answer && isFound ? answer : goToLostOrder(context, shop, lost, true);
}

async function answerOrderForm(
  context: RequestContext,
  shop: Shop,
  form: FormData,
  searchForLost: Promise<unknown>,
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
  if (shop.delivery && !String(fields.get("phone") ?? "").trim())
    fields.set("phone", savedDelivery(context, shop.venue).phone);

  const submission = parseWithZod(fields, { schema: orderSchema(context.t, questions, fields) });
  if (submission.status !== "success" || timeProblem) {
    return data(submission.reply(timeProblem ? { fieldErrors: { slot: [timeProblem] } } : {}), 422);
  }
  try {
    // Without its answer, this cart might be ordered a second time.
    await searchForLost;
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

/** A form sent again after Back still names its cart, which has become an order, unless that was called off. */
async function requireUnorderedCart(
  context: RequestContext,
  shop: Shop,
  seen: Seen | undefined,
): Promise<void> {
  const { venue } = shop;
  const { cart, lines } = readCart(context, shop);
  const earlier = recentOrders(context, venue).find(
    ({ cartId }) => cartId && cartId === seen?.cartId,
  );
  if (earlier && earlier.cartId !== cart.id) {
    const order = lines.length > 0 && (await findOrder(context, venue, earlier));
    if (!order || !isCalledOff(order.status))
      throw replaceWith(venuePath(venue.referenceId, "order", earlier.id));
  }
  if (lines.length === 0) throw replaceWith(shop.paths.cart);
}
