import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/cloudflare";
import { z } from "zod";
import type { WalletPackage } from "~/domain/account";
import type { Translate } from "~/domain/messages";
import { PAYMENT_TYPE, type PaymentMethod } from "~/domain/payment";
import { readForm } from "~/edge/forms";
import { idFrom } from "~/edge/parameters";
import { errorScreen, seeOther } from "~/edge/responses";
import { sanitised } from "~/edge/rich-text.server";
import { ifAnswered } from "~/kit/api-errors.server";
import { answerForm, type FormResult, parseForm, typedText } from "~/kit/forms.server";
import { moneyText } from "~/kit/money-text.server";
import { venuePath } from "~/kit/paths";
import { pageTitle, type Screen } from "~/kit/screen";
import { beginPayment } from "~/ordering/payment.server";
import { sendOnce } from "~/ordering/send-once.server";
import { apiFor, loginPath, requireNamedAccount } from "~/shop/account.server";
import { onlineMethodsFor } from "../payment/retry.server";
import { creditText, requireWalletVenue, type WalletVenue } from "./wallet.server";

export interface PackageView extends Screen {
  readonly name: string;
  readonly text: string;
  readonly credit: string;
  readonly price: string;
  readonly policy: string;
  readonly methods: readonly PaymentMethod[];
  /** The form's `seen` is these two: a key for this one purchase, and the price and credit that were shown. */
  readonly key: string;
  readonly terms: string;
  readonly back: string;
  /** For a guest. */
  readonly loginPath: string | undefined;
}

async function requirePackage(
  args: LoaderFunctionArgs,
): Promise<{ venue: WalletVenue; chosen: WalletPackage }> {
  const venue = await requireWalletVenue(args);
  const chosen = venue.wallet.packages.find(({ id }) => id === idFrom(args.params.packageId));
  if (!chosen) throw errorScreen(404);
  return { venue, chosen };
}

export async function loadPackage(args: LoaderFunctionArgs): Promise<PackageView> {
  const { context } = args;
  const { venue, chosen } = await requirePackage(args);
  const isLoggedIn = context.visitor.at(venue).login !== undefined;
  return {
    title: pageTitle(chosen.name, venue.name),
    name: chosen.name,
    text: chosen.description,
    credit: creditText(context, venue, chosen),
    price: moneyText(context, venue, chosen.price),
    policy: sanitised(venue.wallet.policy),
    methods: onlineMethodsFor(venue, chosen.price),
    key: isLoggedIn ? context.visitor.at(venue).keyFor("topUp") : "",
    terms: `${chosen.price}~${chosen.credit}`,
    back: isLoggedIn
      ? venuePath(venue.referenceId, "wallet", "walletPackage")
      : venuePath(venue.referenceId, "account"),
    loginPath: isLoggedIn ? undefined : loginPath(context, venue),
  };
}

function purchaseSchema(
  t: Translate,
  methods: readonly PaymentMethod[],
): z.ZodType<{ paymentType: number; seen: readonly string[] }> {
  const offered = methods.map((method) => String(PAYMENT_TYPE[method]));
  return z.object({
    paymentType: typedText
      .refine((code) => offered.includes(code), t("problem.paymentInvalid"))
      .transform(Number),
    seen: typedText.transform((seen) => /^([\w-]{22})~(\d{1,15})~(\d{1,15})$/.exec(seen) ?? []),
  });
}

export async function packageAction(args: ActionFunctionArgs): Promise<FormResult> {
  const { context, request } = args;
  const { venue, chosen } = await requirePackage(args);
  await requireNamedAccount(context, venue);
  const form = await readForm(request);
  return answerForm(context.t, form, async () => {
    const schema = purchaseSchema(context.t, onlineMethodsFor(venue, chosen.price));
    const { paymentType, seen } = parseForm(form, schema);
    const [, key, price = chosen.price, credit = chosen.credit] = seen;
    const shown = { id: chosen.id, price: Number(price), credit: Number(credit) };
    const { payments } = apiFor(context, venue);
    const outcome = await sendOnce(context.visitor.at(venue), "topUp", key, {
      // An unpaid top-up binds nobody, so one for other terms need not be found.
      send: (each) =>
        payments.orderPackage(venue, shown, [each, chosen.id, price, credit].join(".")),
      compare: ({ state }) => ({ isSame: true, isCalledOff: state === "expired" }),
    }).catch(async (error: unknown) => {
      // The form must come back with the package as it is now.
      await ifAnswered(context.publicApi.venue(venue.referenceId, { refresh: true }));
      throw error;
    });
    if (outcome.step === "log-in") return seeOther(loginPath(context, venue));
    return beginPayment(context, venue, outcome.result, paymentType);
  });
}
