import type { ActionFunctionArgs } from "@remix-run/cloudflare";
import { readForm } from "~/edge/forms";
import { idFrom } from "~/edge/parameters";
import { errorScreen, replaceWith } from "~/edge/responses";
import { answerForm, type FormResult, Invalid } from "~/kit/forms.server";
import type { DeskClient } from "~/v5/client/desk-client.server";
import { isRefusal } from "~/v5/client/failures";
import { requireDesk } from "./guards.server";

/** Answers every form at the desk, and leads back to the page that it was on. */
export async function deskAction({ context, request }: ActionFunctionArgs): Promise<FormResult> {
  const { t, pageUrl } = context;
  const desk = requireDesk(context);
  const form = await readForm(request);
  return answerForm(t, form, async () => {
    await act(desk, form).catch((error: unknown) => {
      const isStale = isRefusal(error, "status_not_allowed");
      throw isStale ? new Invalid([{ message: t("desk.changedMeanwhile") }]) : error;
    });
    const back = new URL(pageUrl);
    back.searchParams.delete("index");
    return replaceWith(back.pathname + back.search);
  });
}

async function act(desk: DeskClient, form: FormData): Promise<unknown> {
  const number = (name: string): number => {
    const value = idFrom(form.get(name));
    if (value === undefined) throw errorScreen(400);
    return value;
  };
  switch (form.get("intent")) {
    case "move-orders":
      return desk.move("orders", number("id"), number("status"));
    case "move-reservations":
      return desk.move("reservations", number("id"), number("status"));
    case "pause":
      return desk.pause(form.get("minutes") ? number("minutes") : null);
    case "resume":
      return desk.pause(0);
    case "sell-out":
    case "restock":
      return desk.markSoldOut(number("id"), form.get("intent") === "sell-out");
    case "retry-refund":
      return desk.answerPaymentProblem(number("id"), "retry");
    case "settle-payment":
      return desk.answerPaymentProblem(number("id"), "settle");
    default:
      throw errorScreen(400);
  }
}
