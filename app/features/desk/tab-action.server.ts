import type { ActionFunctionArgs } from "@remix-run/cloudflare";
import { z } from "zod";
import type { Translate } from "~/domain/messages";
import { toDecimal } from "~/domain/money";
import type { RequestContext } from "~/edge/context";
import { readForm } from "~/edge/forms";
import { idFrom, isSecret } from "~/edge/parameters";
import { randomId } from "~/edge/random-id.server";
import { errorScreen, replaceWith } from "~/edge/responses";
import {
  amountField,
  answerForm,
  type FormResult,
  Invalid,
  parseForm,
  requireId,
} from "~/kit/forms.server";
import { moneyText } from "~/kit/money-text.server";
import type { DeskClient } from "~/v5/client/desk-client.server";
import { ApiRefusal } from "~/v5/client/failures";
import { requireDesk } from "./guards.server";
import { DESK_PATHS } from "./paths";

const OVERTAKEN = ["bill_changed", "tab_closed", "not_found", "key_taken"];

/** Answers the forms of the list of tables, and of one tab's page. */
export async function tabAction({ context, request }: ActionFunctionArgs): Promise<FormResult> {
  const { t, pageUrl } = context;
  const desk = requireDesk(context);
  const form = await readForm(request);
  return answerForm(t, form, async () => {
    await act(context, desk, requireId(form, "id"), form).catch((error: unknown) => {
      const isOvertaken = error instanceof ApiRefusal && OVERTAKEN.includes(error.facts.code);
      throw isOvertaken ? new Invalid([{ message: t("desk.tabChanged") }]) : error;
    });
    return replaceWith(form.get("intent") === "close-tab" ? DESK_PATHS.tables : pageUrl.pathname);
  });
}

async function act(
  context: RequestContext,
  desk: DeskClient,
  id: number,
  form: FormData,
): Promise<unknown> {
  const { t } = context;
  const share = (): { share_id: number } => ({ share_id: requireId(form, "share") });
  switch (form.get("intent")) {
    case "answer-call":
      return desk.changeTab(id, "answer", { call: form.get("call") });
    case "collect-share":
      return desk.changeTab(id, "collect", { ...share(), method: methodIn(form) });
    case "release-share":
      return desk.changeTab(id, "release", share());
    case "undo-payment":
      return desk.changeTab(id, "undo", share());
    case "record-payment":
      return record(context, desk, id, form);
    case "move-tab":
      return desk.changeTab(id, "move", { table_id: chosenIn(t, form, "table") });
    case "merge-tab":
      return desk.changeTab(id, "merge", { into: chosenIn(t, form, "into") });
    case "close-tab": {
      const { currency } = await desk.tab(id);
      return desk.changeTab(id, "close", {
        unpaid: toDecimal(requireId(form, "unpaid"), currency),
      });
    }
    case "reopen-tab":
      return desk.changeTab(id, "reopen", {});
    default:
      throw errorScreen(400);
  }
}

function methodIn(form: FormData): "cash" | "card" {
  return form.get("method") === "card" ? "card" : "cash";
}

function chosenIn(t: Translate, form: FormData, field: string): number {
  const id = idFrom(form.get(field));
  if (id === undefined) throw new Invalid([{ message: t("desk.chooseOne"), field }]);
  return id;
}

async function record(
  context: RequestContext,
  desk: DeskClient,
  id: number,
  form: FormData,
): Promise<unknown> {
  const { t } = context;
  const tab = await desk.tab(id);
  const { amount, tip } = parseForm(
    form,
    z.object({
      amount: amountField(t, tab.currency).refine((value) => value > 0, t("desk.amountMissing")),
      tip: amountField(t, tab.currency),
    }),
  );
  const key = String(form.get("key"));
  const body = {
    amount: toDecimal(amount, tab.currency),
    tip: toDecimal(tip, tab.currency),
    method: methodIn(form),
    idempotency_key: isSecret(key) && key.length >= 16 ? key : randomId(),
  };
  return desk.changeTab(id, "record", body).catch((error: unknown) => {
    if (!(error instanceof ApiRefusal) || error.facts.code !== "bill_changed") throw error;
    const free = moneyText(context, tab, error.facts.limit ?? 0);
    throw new Invalid([{ message: t("desk.amountTooLarge", { amount: free }), field: "amount" }]);
  });
}
