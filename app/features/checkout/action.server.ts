import { type ActionFunctionArgs, data } from "@remix-run/cloudflare";
import { EMPTY_MENU } from "~/domain/menu";
import type { Order } from "~/domain/order";
import { isCalledOff } from "~/domain/order-codes";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { plainFields, readForm } from "~/edge/forms";
import { ignoreRedirect, seeOther } from "~/edge/responses";
import type { FormResult } from "~/kit/forms.server";
import { answerForm, formAnswer, Invalid, parseForm, requireIntent } from "~/kit/forms.server";
import { returningTo, venuePath } from "~/kit/paths";
import type { NextStep } from "~/ordering/earlier-attempt";
import { requireDestination, requireHostOfAnyGroup } from "~/ordering/guards.server";
import {
  goToLostOrder,
  requireNoOrderYet,
  requireUnorderedCart,
  searchForLostOrder,
} from "~/ordering/lost-order.server";
import { afterTabClosed, placeOrder } from "~/ordering/place-order.server";
import { saveTime } from "~/ordering/save-time.server";
import { readShownOrder } from "~/ordering/shown-order.server";
import { findAccount } from "~/shop/account.server";
import { addressesAt } from "~/shop/delivery.server";
import { joinedGroupAt } from "~/shop/group.server";
import { requireShopWithCart, requireVenue, wayInUse } from "~/shop/guards.server";
import { resendPasscode } from "~/shop/passcode.server";
import { reopenShop, type Shop, shopOf } from "~/shop/shop.server";
import { openTabMembership } from "~/shop/tab.server";
import { ApiOutage, isApiFailure } from "~/v5/client/failures";
import { firstAddressField } from "./address-names";
import { orderSchema, questionsOf } from "./order-schema.server";
import { rememberNote, rememberTyped } from "./remembered.server";
import { swapAddress } from "./remembered-address.server";

/** Answers the order form, on the checkout page or in a cart with fast checkout. */
export async function checkoutAction(args: ActionFunctionArgs): Promise<FormResult> {
  const { context, request } = args;
  const venue = await requireVenue(args);
  const form = plainFields(await readForm(request));
  const memory = context.visitor.at(venue);
  const wasLoggedIn = memory.login !== undefined;
  try {
    return await answerUnlessOrdered(context, await requireShopWithCart(args), form);
  } catch (thrown) {
    // Any call may be the one to find the login ended, before what was typed has been saved.
    if (wasLoggedIn && !memory.login) rememberNote(context, venue, form);
    else if (await joinedGroupAt(context, venue).then(() => false, isApiFailure))
      await keepDespiteOutage(args, venue, form);
    throw thrown;
  }
}

/** A group's lines are in the API, so its checkout cannot come back until that does. */
async function keepDespiteOutage(
  args: ActionFunctionArgs,
  venue: Venue,
  form: FormData,
): Promise<void> {
  const { context } = args;
  const shop = await shopOf(context, venue, wayInUse(args, venue), EMPTY_MENU);
  rememberTyped(
    context,
    shop,
    await questionsOf(context, shop),
    await findAccount(context, venue),
    form,
  );
}

/** For a button that sends the order form along with a cart edit. */
export async function keepOrderForm(args: ActionFunctionArgs, sent: FormData): Promise<void> {
  const { context } = args;
  const shop = await requireShopWithCart(args);
  const form = plainFields(sent);
  await requireUnorderedCart(context, shop, readShownOrder(form.get("seen")));
  const account = await findAccount(context, shop.venue);
  rememberTyped(context, shop, await questionsOf(context, shop), account, form);
  saveTime(context, shop, form);
}

async function answerUnlessOrdered(
  context: RequestContext,
  shop: Shop,
  form: FormData,
): Promise<FormResult> {
  await requireNoOrderYet(context, shop);
  requireHostOfAnyGroup(context, shop);
  const { step, lost } = await searchForLostOrder(context, shop);
  if (!lost) return answerOrderForm(context, shop, form, step);

  if (step === "show" && !isCalledOff(lost.order.status)) {
    // The same form is answered with the same order. Whatever would refuse it now comes too late.
    const answer = await answerOrderForm(context, shop, form, step, lost.order).catch(
      ignoreRedirect,
    );
    if (answer && context.visitor.at(shop.venue).orderOfCart(lost.source.id)) return answer;
  }
  return goToLostOrder(context, shop, lost, true);
}

/** These leave the form. They are buttons and not links, so that what has been typed is kept. */
function waysOut({ venue, paths }: Shop): Map<unknown, string> {
  return new Map([
    ["back-to-cart", paths.cart],
    ["back-to-menu", paths.menu],
    ["change-area", returningTo(paths.area, paths.checkout)],
    ["log-in", returningTo(venuePath(venue.referenceId, "login"), paths.checkout)],
  ]);
}

async function answerOrderForm(
  context: RequestContext,
  shop: Shop,
  form: FormData,
  step: NextStep,
  placed?: Order,
): Promise<FormResult> {
  if (!placed) await requireUnorderedCart(context, shop, readShownOrder(form.get("seen")));
  const [questions, account] = await Promise.all([
    questionsOf(context, shop),
    findAccount(context, shop.venue),
  ]);
  if (!questions.takesGifts) form.delete("isGift");
  rememberTyped(context, shop, questions, account, form);
  const swappedTo = swapAddress(form);
  const intent = form.get("intent");
  const timeProblem = saveTime(context, shop, form);
  const wayOut = waysOut(shop).get(intent);
  if (wayOut) return seeOther(wayOut);
  requireDestination(shop);
  if (form.get("seenRound") === "further" && questions.round?.kind !== "further")
    return afterTabClosed(shop);

  const { t } = context;
  const act = async (): Promise<FormResult> => {
    if (intent === "resend-passcode") await resendPasscode(context, shop.venue, "guest");
    // Update reprices without ordering, so the form comes back unjudged.
    if (intent === "update" || intent === "resend-passcode") return data(formAnswer(form));
    requireIntent(t, form, "place-order");
    if (swappedTo) {
      const field = firstAddressField(questions.addressForm);
      throw new Invalid([{ message: t(`checkout.${swappedTo}Address`), field }]);
    }
    if (shop.delivery && !String(form.get("phone") ?? "").trim())
      form.set("phone", addressesAt(context, shop, account).phone);
    // The time that was just chosen decides whether it is a round.
    const current = await reopenShop(context, shop);
    const asked = await questionsOf(context, current);
    if (form.has("seenRound") && !asked.round)
      throw new Invalid([{ message: t("table.notForLater") }]);
    const tab = asked.round && (openTabMembership(context, shop.venue) ?? ("open" as const));
    if (tab) form.delete("useWallet");
    const details = { ...parseForm(form, orderSchema(t, asked, form, timeProblem)), tab };
    if (step === "try-later") throw new ApiOutage("This cart may have been ordered already");
    if (step === "log-in") throw new Invalid([{ message: t("refusal.key_taken") }]);
    return placeOrder(context, current, details, form, placed);
  };
  return answerForm(t, form, act, "checkout.unreachable");
}
