import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/cloudflare";
import { z } from "zod";
import { type Money, percentOf, roundToPayable, toDecimal } from "~/domain/money";
import { formatPercent } from "~/domain/money-format";
import { isOnline, methodsForAmount } from "~/domain/payment";
import { type Part, pricePart } from "~/domain/pricing/tab-shares";
import { SHARE_METHODS, type ShareMethod, type Tab } from "~/domain/tab";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { readForm } from "~/edge/forms";
import { moneyFormat } from "~/edge/language/formats.server";
import { idFrom } from "~/edge/parameters";
import { replaceWith } from "~/edge/responses";
import { orErrorScreen } from "~/kit/api-errors.server";
import {
  answerForm,
  type FormResult,
  Invalid,
  parseForm,
  phoneField,
  requireIntent,
} from "~/kit/forms.server";
import { markedMoneyText, moneyText } from "~/kit/money-text.server";
import { withNotice } from "~/kit/notices.server";
import { billPath } from "~/kit/paths";
import { pageTitle, type Screen } from "~/kit/screen";
import { sendOnce } from "~/ordering/send-once.server";
import { accountAt, apiFor, loginPath } from "~/shop/account.server";
import { requireVenue } from "~/shop/guards.server";
import { reloadTab, tabAt, tabMembership } from "~/shop/tab.server";
import { isRefusal } from "~/v5/client/failures";
import type { ShareRequest } from "~/v5/contract/tab";
import { heldShareOf } from "./bill.server";
import { onToShare } from "./bill-action.server";
import { equalHint, type LineChoice, lineChoices, partIn } from "./parts.server";
import { methodName } from "./statement.server";

export interface PayView extends Screen {
  readonly back: string;
  readonly key: string;
  readonly what: string;
  readonly amount: string;
  /** How an equal share was worked out. */
  readonly hint: string;
  /** It is only ever compared with the real amount. */
  readonly seenAmount: Money;
  readonly lines: readonly LineChoice[];
  /** The first is no tip. Each has the total that it makes. */
  readonly tips: readonly {
    readonly percent: number;
    readonly label: string;
    readonly total: string;
  }[];
  readonly methods: readonly {
    readonly method: ShareMethod;
    readonly name: string;
    readonly hint: string;
  }[];
  /** For a guest at a venue with wallets. */
  readonly loginPath: string | undefined;
}

/** The bill says why there is nothing here to pay. */
async function requireOpenTab(context: RequestContext, venue: Venue): Promise<Tab> {
  const tab = await orErrorScreen(context, tabAt(context, venue));
  if (!tab?.isOpen) throw replaceWith(billPath(venue.referenceId));
  return tab;
}

function tipOn(amount: Money, percent: number, { currency }: Tab): Money {
  return roundToPayable(percentOf(amount, percent), currency);
}

export async function loadPay(args: LoaderFunctionArgs): Promise<PayView> {
  const { context } = args;
  const { t, language } = context;
  const venue = await requireVenue(args);
  const tab = await requireOpenTab(context, venue);
  const back = billPath(venue.referenceId);
  if (heldShareOf(tab)) throw replaceWith(back);
  const part = partIn(tab, context.pageUrl.searchParams);
  if (!part) throw replaceWith(withNotice(back, "nothingChosen"));
  const { amount } = pricePart(tab, part);
  if (amount === 0) throw replaceWith(withNotice(back, "shareTaken"));

  const account = await accountAt(context, venue);
  const totals = [0, ...venue.tipPercents].map((percent) => ({
    percent,
    total: amount + tipOn(amount, percent, tab),
  }));
  const offered = venue.checkout.dinein.payments.filter(
    (method) =>
      method !== "later" &&
      totals.some(({ total }) => methodsForAmount([method], venue.onlineTerms, total).length > 0),
  );
  const onlineHint = t(venue.hasPracticeGateway ? "pay.practiceHint" : "pay.onlineHint");
  const wallet =
    venue.wallet && account && account.wallet.balance >= amount ? account.wallet : undefined;
  const way = (method: ShareMethod, hint: string): PayView["methods"][number] => ({
    method,
    name: methodName(t, method),
    hint,
  });
  return {
    title: pageTitle(t("table.payTitle"), venue.name),
    back,
    key: context.visitor.at(venue).keyFor("share"),
    what:
      part.kind === "equal" ? t("table.oneOf", { ways: part.ways }) : t(`table.part_${part.kind}`),
    amount: moneyText(context, tab, amount),
    hint: part.kind === "equal" ? equalHint(context, tab) : "",
    seenAmount: amount,
    lines: part.kind === "lines" ? lineChoices(context, tab, part.lines) : [],
    tips: totals.map(({ percent, total }) => ({
      percent,
      label:
        percent === 0
          ? t("checkout.noTip")
          : t("checkout.tipPercent", {
              percent: formatPercent(percent, moneyFormat(tab.currency, language)),
            }),
      total: moneyText(context, tab, total),
    })),
    methods: [
      ...offered.filter(isOnline).map((method) => way(method, onlineHint)),
      ...(wallet
        ? [
            way(
              "wallet",
              t("checkout.walletHolds", {
                amount: markedMoneyText(context, tab, wallet.balance, wallet.isPractice),
              }),
            ),
          ]
        : []),
      ...offered
        .filter((method) => !isOnline(method))
        .map((method) => way(method, t("table.staffHint"))),
    ],
    loginPath: venue.wallet && !account ? loginPath(context, venue) : undefined,
  };
}

export async function payAction(args: ActionFunctionArgs): Promise<FormResult> {
  const { context, request } = args;
  const { t, visitor } = context;
  const venue = await requireVenue(args);
  const form = await readForm(request);
  const tab = await requireOpenTab(context, venue);
  const [membership, part] = [
    tabMembership(context, venue),
    partIn(tab, context.pageUrl.searchParams),
  ];
  // A guest's own lines are none once this very form has paid for them.
  if (!membership || !part || (part.kind === "lines" && part.lines.length === 0))
    return replaceWith(withNotice(billPath(venue.referenceId), "shareTaken"));
  return answerForm(t, form, async () => {
    requireIntent(t, form, "pay-share");
    const asked = shareRequestIn(context, venue, tab, part, form);
    const outcome = await sendOnce(visitor.at(venue), "share", form.get("key"), {
      send: async (idempotency_key) => {
        const taken = await apiFor(context, venue).parties.takeShare(membership, {
          ...asked,
          idempotency_key,
        });
        return taken.tab.shares.find(({ id }) => id === taken.shareId);
      },
      // Whatever was asked for now, a share that this form has paid or holds is not taken a second time.
      compare: (share) => ({ isSame: true, isCalledOff: share?.state === "released" }),
    }).catch(async (error: unknown) => {
      if (!isRefusal(error, "bill_changed")) throw error;
      // The form comes back with the new amount.
      await reloadTab(context, venue);
      throw error;
    });
    return onToShare(context, venue, outcome.step === "log-in" ? undefined : outcome.result);
  });
}

function shareRequestIn(
  { t }: RequestContext,
  venue: Venue,
  tab: Tab,
  part: Part,
  form: FormData,
): ShareRequest {
  const { method, phone } = parseForm(
    form,
    z.object({
      method: z.enum(SHARE_METHODS, t("problem.paymentInvalid")),
      phone: phoneField(t, venue.country, false),
    }),
  );
  const percent = [0, ...venue.tipPercents].find(
    (each) => String(each) === (form.get("tip") ?? "0"),
  );
  if (percent === undefined) throw new Invalid([{ message: t("refusal.tip_not_offered") }]);
  const amount = idFrom(form.get("seenAmount")) ?? pricePart(tab, part).amount;
  return {
    part:
      part.kind === "lines"
        ? {
            ...part,
            lines: part.lines.map(({ orderId, position }) => ({
              order_id: orderId,
              line: position,
            })),
          }
        : part,
    method,
    phone,
    tip: toDecimal(tipOn(amount, percent, tab), tab.currency),
    expected_amount: toDecimal(amount, tab.currency),
  };
}
