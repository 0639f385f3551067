import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/cloudflare";
import { z } from "zod";
import type { MessageKey } from "~/domain/messages";
import { toDecimal } from "~/domain/money";
import { describeOptions } from "~/domain/option-text";
import type { Order } from "~/domain/order";
import { isCalledOff, isUnanswered } from "~/domain/order-codes";
import type { RequestContext } from "~/edge/context";
import { readForm } from "~/edge/forms";
import { idFrom } from "~/edge/parameters";
import { replaceWith } from "~/edge/responses";
import type { BillView } from "~/kit/bill";
import { billView } from "~/kit/bill.server";
import type { FormAnswer } from "~/kit/form-answer";
import {
  amountField,
  answerForm,
  type FormResult,
  formAnswer,
  Invalid,
  parseForm,
  problemsOf,
} from "~/kit/forms.server";
import { moneyText } from "~/kit/money-text.server";
import type { Fact } from "~/ui/fact-list";
import { ApiRefusal } from "~/v5/client/failures";
import type { AmendRequest } from "~/v5/contract/order-changes";
import { type AmendmentsView, amendmentFacts, amendmentsView } from "../order/amendments.server";
import { explanationText } from "../order/facts.server";
import { deskAction, explanationIn, inStaffWords } from "./action.server";
import { type Card, orderCard } from "./cards.server";
import { requireDesk } from "./guards.server";
import { deskOrderPath } from "./paths";
import { requireDeskOrder } from "./ticket.server";

export interface DeskOrderView {
  readonly version: string;
  readonly card: Card;
  readonly bill: BillView;
  readonly amendments: AmendmentsView | undefined;
  /** Nothing, once the order is called off or where the server amends none. */
  readonly form: AmendForm | undefined;
  /** The form that is in the address, if it was refused or is being checked. */
  readonly answer: FormAnswer | undefined;
  readonly preview: Preview | undefined;
}

export interface AmendForm {
  readonly amendments: number;
  readonly lines: readonly { field: string; name: string; count: number }[];
  readonly goodwillHint: string;
}

/** What a change would do, and the fields that make it. */
export interface Preview {
  readonly warning: string;
  readonly explanation: string;
  readonly facts: readonly Fact[];
  readonly fields: Readonly<Record<string, string>>;
}

/** A change is checked by a GET, so that it outlasts the page's own refreshes and a reload makes nothing. */
export async function loadDeskOrder(args: LoaderFunctionArgs): Promise<DeskOrderView> {
  const { context } = args;
  const { t, pageUrl } = context;
  const { branch, order } = await requireDeskOrder(args);
  const canAmend = branch.features.includes("amendments") && !isCalledOff(order.status);
  const lines = order.lines.map((line) => ({
    field: `remove-${line.position}`,
    name: [line.name, describeOptions(t, line, " · ")].filter(Boolean).join(" · "),
    count: line.count,
  }));
  const most = moneyText(context, order, order.totals.wallet + order.totals.due);
  const isChecking = canAmend && pageUrl.searchParams.has("amendments");
  return {
    version: branch.version,
    card: orderCard(context, branch, order),
    bill: billView(context, order),
    amendments: amendmentsView(context, branch.venue, order),
    form: canAmend
      ? {
          amendments: order.amendments.length,
          lines,
          goodwillHint: t("desk.goodwillHint", { amount: most }),
        }
      : undefined,
    ...(isChecking ? await checked(context, order) : { answer: undefined, preview: undefined }),
  };
}

async function checked(
  context: RequestContext,
  order: Order,
): Promise<Pick<DeskOrderView, "answer" | "preview">> {
  const { t, pageUrl } = context;
  const form = new FormData();
  for (const [name, value] of pageUrl.searchParams) form.set(name, value);
  // What was typed for the order as it was must not be offered for the order as it is.
  if (idFrom(form.get("amendments")) !== order.amendments.length)
    return {
      answer: formAnswer(new FormData(), [{ message: t("desk.changedMeanwhile") }]),
      preview: undefined,
    };
  try {
    const request = requestIn(context, order, form);
    const after = await amend(context, order, { ...request, dry_run: true });
    const amendment = after.amendments[request.amendments];
    const total = {
      label: t("desk.newTotal"),
      value: moneyText(context, order, after.totals.wallet + after.totals.due),
    };
    const endsBoth = order.reservationId && isUnanswered(order.status);
    const cancellation = `${t("desk.removesAll")} ${t(order.tab ? "table.cancelText" : endsBoth ? "desk.bothWarning" : "desk.orderWarning")}`;
    const preview = {
      warning: amendment ? t("desk.amendWarning") : cancellation,
      explanation: explanationText(t, { reason: request.reason, note: request.reason_note ?? "" }),
      facts: amendment ? [...amendmentFacts(context, order, amendment), total] : [],
      fields: Object.fromEntries(pageUrl.searchParams),
    };
    return { answer: formAnswer(form), preview };
  } catch (error) {
    return { answer: formAnswer(form, problemsOf(t, error)), preview: undefined };
  }
}

export async function deskOrderAction(args: ActionFunctionArgs): Promise<FormResult> {
  const { context, request } = args;
  const form = await readForm(request.clone());
  if (form.get("intent") !== "amend") return deskAction(args);
  const { order } = await requireDeskOrder(args);
  return answerForm(context.t, form, async () => {
    await amend(context, order, requestIn(context, order, form));
    return replaceWith(deskOrderPath(order.id));
  });
}

const GOODWILL_REFUSALS = new Map<string, MessageKey>([
  ["refund_too_large", "desk.goodwillTooLarge"],
  ["amount_not_payable", "desk.goodwillStep"],
]);

function amend(context: RequestContext, order: Order, request: AmendRequest): Promise<Order> {
  const { t } = context;
  return requireDesk(context)
    .amend(order.id, request)
    .catch((error: unknown) => {
      const key = error instanceof ApiRefusal && GOODWILL_REFUSALS.get(error.facts.code);
      if (!key) throw inStaffWords(t, error);
      const amount = moneyText(context, order, error.facts.limit ?? 0);
      throw new Invalid([{ field: "goodwill", message: t(key, { amount }) }]);
    });
}

function requestIn({ t }: RequestContext, { currency }: Order, form: FormData): AmendRequest {
  const asked = parseForm(form, z.object({ goodwill: amountField(t, currency) }));
  const remove = [...form].flatMap(([name, value]) => {
    const [line, quantity] = [idFrom(/^remove-(\d+)$/.exec(name)?.[1]), idFrom(value)];
    return line !== undefined && quantity ? { line, quantity } : [];
  });
  if (remove.length === 0 && asked.goodwill === 0)
    throw new Invalid([{ message: t("desk.nothingToChange") }]);
  return {
    amendments: idFrom(form.get("amendments")) ?? 0,
    remove,
    goodwill: toDecimal(asked.goodwill, currency),
    ...explanationIn(t, form),
    dry_run: false,
  };
}
