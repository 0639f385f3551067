import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/cloudflare";
import type { Money } from "~/domain/money";
import type { OrderAccess, Transaction } from "~/domain/order";
import {
  isOnline,
  isPayable,
  methodsForAmount,
  PAYMENT_METHODS,
  PAYMENT_TYPE,
  type PaymentMethod,
} from "~/domain/payment";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { readForm } from "~/edge/forms";
import { idFrom } from "~/edge/parameters";
import { errorScreen, replaceWith } from "~/edge/responses";
import { ifAnswered } from "~/kit/api-errors.server";
import { answerForm, type FormResult, requireIntent } from "~/kit/forms.server";
import { moneyText } from "~/kit/money-text.server";
import { shopPaths, venuePath } from "~/kit/paths";
import { pageTitle, type Screen } from "~/kit/screen";
import { clockLabel } from "~/kit/time-labels.server";
import { goToGateway, pageAfter, requireTransaction } from "~/ordering/payment.server";
import { apiFor } from "~/shop/account.server";
import { requireVenue } from "~/shop/guards.server";

export interface RetryView extends Screen {
  readonly situation: "failed" | "awaiting" | "unconfirmed" | "expired" | "refunded" | "unknown";
  /** While it can still be paid. */
  readonly offer:
    | {
        readonly amount: string;
        readonly deadline: string;
        readonly methods: readonly PaymentMethod[];
        readonly chosen: string;
        readonly isOrder: boolean;
        readonly hasCartChanged: boolean;
      }
    | undefined;
}

export function onlineMethodsFor({ onlineTerms }: Venue, amount: Money): PaymentMethod[] {
  return methodsForAmount(PAYMENT_METHODS.filter(isOnline), onlineTerms, amount);
}

/** With no id, the latest. */
function accessIn(context: RequestContext, venue: Venue): OrderAccess | undefined {
  const id = idFrom(context.pageUrl.searchParams.get("id"));
  return context.visitor
    .at(venue)
    .payments.get()
    .find((each) => id === undefined || each.id === id);
}

export async function loadRetry(args: LoaderFunctionArgs): Promise<RetryView> {
  const { context } = args;
  const venue = await requireVenue(args);
  const access = accessIn(context, venue);
  const screen = {
    title: pageTitle(context.t("pay.title"), venue.name),
  };
  if (!access) return { ...screen, situation: "unknown", offer: undefined };

  const transaction = await requireTransaction(context, venue, access);
  const { state, amount, expiresAt, method, order } = transaction;
  if (!isPayable(state)) {
    if (order || state === "paid") throw replaceWith(await pageAfter(context, venue, transaction));
    return { ...screen, situation: state === "expired" ? "expired" : "refunded", offer: undefined };
  }
  const cart = context.visitor.at(venue).cart;
  const source = context.visitor
    .at(venue)
    .orders.get()
    .find(({ id }) => id === order?.id);
  const offer = {
    amount: moneyText(context, transaction, amount),
    deadline: clockLabel(context, venue, expiresAt),
    methods: onlineMethodsFor(venue, amount),
    chosen: String(method && PAYMENT_TYPE[method]),
    isOrder: order !== undefined,
    hasCartChanged:
      source !== undefined && source.cartId === cart?.id && source.cartRevision !== cart.revision,
  };
  return {
    ...screen,
    situation:
      (transaction.isUnconfirmed && "unconfirmed") || (state === "failed" ? "failed" : "awaiting"),
    offer,
  };
}

export async function retryAction(args: ActionFunctionArgs): Promise<FormResult> {
  const { context, request } = args;
  const venue = await requireVenue(args);
  const access = accessIn(context, venue);
  if (!access) throw errorScreen(404);
  const form = await readForm(request);
  return answerForm(context.t, form, async () => {
    requireIntent(context.t, form, "pay", "abandon");
    if (form.get("intent") === "abandon")
      return replaceWith(
        await pageAfterAbandon(
          context,
          venue,
          await apiFor(context, venue).payments.abandon(access),
        ),
      );
    return goToGateway(
      context,
      venue,
      access,
      idFrom(form.get("paymentType")) ?? PAYMENT_TYPE.online,
    );
  });
}

/** Back to where it began, if it began in this browser. */
async function pageAfterAbandon(
  context: RequestContext,
  venue: Venue,
  transaction: Transaction,
): Promise<string> {
  const before = context.visitor.at(venue).cart;
  const page = await pageAfter(context, venue, transaction);
  if (transaction.state !== "expired") return page;
  if (!transaction.order) return venuePath(venue.referenceId, "wallet", "walletPackage");
  // The cached copies may count what this order held as sold out or full.
  const reading = { refresh: true };
  const { publicApi } = context;
  await ifAnswered(Promise.all([publicApi.menu(venue, reading), publicApi.hours(venue, reading)]));
  const isItsCart = before && before.id !== context.visitor.at(venue).cart?.id;
  return isItsCart ? shopPaths(venue.referenceId, before.sellingType).checkout : page;
}
