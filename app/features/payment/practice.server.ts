import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/cloudflare";
import { readForm } from "~/edge/forms";
import { errorScreen, replaceWith } from "~/edge/responses";
import { orErrorScreen } from "~/kit/api-errors.server";
import { moneyText } from "~/kit/money-text.server";
import { pageTitle, type Screen } from "~/kit/screen";
import { pageAfter, requireReturned, returnPath } from "~/ordering/payment.server";
import { apiFor } from "~/shop/account.server";

export interface PracticeView extends Screen {
  readonly amount: string;
  readonly method: string;
}

/** A local run's stand-in for a gateway's own page. */
export async function loadPractice(args: LoaderFunctionArgs): Promise<PracticeView> {
  const { context } = args;
  const { t } = context;
  const { venue, transaction } = await requireReturned(args);
  const { amount, method = "online", state } = transaction;
  if (!venue.hasPracticeGateway) throw errorScreen(404);
  if (state !== "awaiting") throw replaceWith(await pageAfter(context, venue, transaction));
  return {
    title: pageTitle(t("practice.title"), venue.name),
    amount: moneyText(context, transaction, amount),
    method: t(`pay.${method}`),
  };
}

export async function practiceAction(args: ActionFunctionArgs): Promise<Response> {
  const { context, request } = args;
  const { venue, transaction } = await requireReturned(args);
  const intent = (await readForm(request)).get("intent");
  if (intent === "approve" || intent === "decline") {
    await orErrorScreen(
      context,
      apiFor(context, venue).payments.practise(transaction, intent === "approve"),
    );
  }
  return replaceWith(returnPath(venue, transaction));
}
