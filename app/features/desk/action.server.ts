import type { ActionFunctionArgs } from "@remix-run/cloudflare";
import { z } from "zod";
import { latinDigits } from "~/domain/digits";
import { LIMITS } from "~/domain/limits";
import type { Translate } from "~/domain/messages";
import { reasonNamed } from "~/domain/reasons";
import { readForm } from "~/edge/forms";
import { errorScreen, replaceWith } from "~/edge/responses";
import {
  answerForm,
  type FormResult,
  Invalid,
  parseForm,
  requireId,
  textField,
  typedText,
} from "~/kit/forms.server";
import { pushSubscriptionIn } from "~/kit/push-form.server";
import type { DeskClient } from "~/v5/client/desk-client.server";
import { isRefusal } from "~/v5/client/failures";
import type { StatusRequest } from "~/v5/contract/order-changes";
import { requireDesk } from "./guards.server";

/** Answers every form at the desk, and leads back to the page that it was on. */
export async function deskAction({ context, request }: ActionFunctionArgs): Promise<FormResult> {
  const { t, pageUrl } = context;
  const desk = requireDesk(context);
  const form = await readForm(request);
  return answerForm(t, form, async () => {
    await act(t, desk, form).catch((error: unknown) => {
      throw inStaffWords(t, error);
    });
    const back = new URL(pageUrl);
    back.searchParams.delete("index");
    return replaceWith(back.pathname + back.search);
  });
}

/** These refusals are worded for customers elsewhere. */
export function inStaffWords(t: Translate, error: unknown): unknown {
  if (isRefusal(error, "status_not_allowed"))
    return new Invalid([{ message: t("desk.changedMeanwhile") }]);
  return isRefusal(error, "table_taken") ? new Invalid([{ message: t("desk.placeGone") }]) : error;
}

/** Left out where there is none, since a server that takes no reasons would refuse the fields. */
export function explanationIn(
  t: Translate,
  form: FormData,
): Pick<StatusRequest, "reason" | "reason_note"> {
  const { reason, reasonNote } = parseForm(
    form,
    z.object({
      reason: typedText.transform(reasonNamed),
      reasonNote: textField(t, "desk.reasonNote", LIMITS.staffNote),
    }),
  );
  return { reason, reason_note: reasonNote || undefined };
}

async function act(t: Translate, desk: DeskClient, form: FormData): Promise<unknown> {
  const number = (name: string): number => requireId(form, name);
  const intent = form.get("intent");
  const minutes = form.get("minutes") ? number("minutes") : undefined;
  const stockKind = form.get("kind") === "options" ? "options" : "items";
  // This browser may since have opened another branch's desk, and only an order's id tells the two apart.
  const isAboutBranch = form.has("branch") && (form.has("kind") || !form.has("id"));
  if (isAboutBranch && form.get("branch") !== (await desk.head()).referenceId)
    throw new Invalid([{ message: t("desk.changedMeanwhile") }]);
  switch (intent) {
    case "move-orders":
    case "move-reservations": {
      const move = { status: number("status"), minutes, ...explanationIn(t, form) };
      return desk.move(intent === "move-orders" ? "orders" : "reservations", number("id"), move);
    }
    case "undo-orders":
    case "undo-reservations":
      return desk.undo(
        intent === "undo-orders" ? "orders" : "reservations",
        number("id"),
        number("status"),
      );
    case "delay":
      return desk.delay(number("id"), {
        minutes: number("minutes"),
        promised_at: String(form.get("from") ?? "") || null,
      });
    case "pause":
      return desk.pause(minutes ?? null);
    case "resume":
      return desk.pause(0);
    case "sell-out":
    case "restock":
      return desk.setStock(stockKind, number("id"), { sold_out: intent === "sell-out" });
    case "sell-out-until-opening":
      return desk.setStock(stockKind, number("id"), { sold_out: true, until_opening: true });
    case "count-stock": {
      const count = countIn(t, form);
      // Staff who have just counted some mean them to be sold.
      return desk.setStock(stockKind, number("id"), { count, sold_out: count ? false : undefined });
    }
    case "retry-refund":
      return desk.answerPaymentProblem(number("id"), "retry");
    case "settle-payment":
      return desk.answerPaymentProblem(number("id"), "settle");
    case "subscribe-push":
      return desk.subscribe(pushSubscriptionIn(t, form));
    case "unsubscribe":
      return desk.unsubscribe(String(form.get("endpoint") ?? ""));
    default:
      throw errorScreen(400);
  }
}

/** An empty field stops the counting. */
function countIn(t: Translate, form: FormData): number | null {
  const limit = LIMITS.stockCount;
  const count = typedText
    .transform((typed) => latinDigits(typed).trim())
    .refine(
      (digits) => /^\d*$/.test(digits) && Number(digits) <= limit,
      t("desk.countInvalid", { limit }),
    )
    .transform((digits) => (digits ? Number(digits) : null));
  return parseForm(form, z.object({ count })).count;
}
