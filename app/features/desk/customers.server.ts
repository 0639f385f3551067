import { type ActionFunctionArgs, data } from "@remix-run/cloudflare";
import { LIMITS } from "~/domain/limits";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { readForm, textIn } from "~/edge/forms";
import { idFrom } from "~/edge/parameters";
import type { FormAnswer } from "~/kit/form-answer";
import { answerForm, type FormResult, formAnswer, requireIntent } from "~/kit/forms.server";
import { instantLabel } from "~/kit/time-labels.server";
import type { Fact } from "~/ui/fact-list";
import type { WireFoundAccount } from "~/v5/contract/recovery";
import { contactFacts } from "./cards.server";
import { deskBranch, requireDesk } from "./guards.server";

export interface AccountCard {
  readonly id: number;
  readonly facts: readonly Fact[];
  readonly needsNoHelp: boolean;
  readonly hasLostPhone: boolean;
  readonly opensByPassword: boolean;
  /** A link that was made earlier and has not been used. */
  readonly waitingLink: { readonly expiresAt: string; readonly until: string } | undefined;
  /** The one that has just been made. */
  readonly resetLink: string | undefined;
}

export type CustomersAnswer = FormAnswer & { readonly accounts?: readonly AccountCard[] };

/** A search is posted too, so that no phone number stays in the tablet's history. */
export async function customersAction({
  context,
  request,
}: ActionFunctionArgs): Promise<FormResult> {
  const desk = requireDesk(context);
  const form = await readForm(request);
  return answerForm(context.t, form, async () => {
    requireIntent(context.t, form, "find-customer", "make-reset-link", "release-phone");
    const [intent, id = 0] = [form.get("intent"), idFrom(form.get("id"))];
    const { venue } = await deskBranch(context, await desk.head());
    if (intent === "release-phone") await desk.releasePhone(id);
    const found = await desk.findAccounts(textIn(form, "phone", LIMITS.phoneInput) ?? "");
    // A reload posts the form again. Only a link that the form knew of is ended by a new one.
    const waiting = found.find((account) => account.id === id)?.reset_link_expires_at;
    const makesLink =
      intent === "make-reset-link" && (!waiting || waiting === form.get("replaces"));
    const path = makesLink ? await desk.makeResetLink(id) : undefined;
    const site =
      venue.domain && context.pageUrl.protocol === "https:"
        ? `https://${venue.domain}`
        : context.pageUrl.origin;
    const accounts = found.map((account) =>
      accountCard(context, venue, account, account.id === id ? path && site + path : undefined),
    );
    return data<CustomersAnswer>({ ...formAnswer(form), accounts });
  });
}

function accountCard(
  context: RequestContext,
  venue: Venue,
  account: WireFoundAccount,
  resetLink: string | undefined,
): AccountCard {
  const { t } = context;
  const {
    id,
    name,
    phone,
    orders,
    created_at,
    last_order,
    reset_link_expires_at: expiresAt,
  } = account;
  const hasLostPhone = account.phone_status === "lost";
  const label = (instant: string, style: "date" | "dateAndTime"): string =>
    instantLabel(context, venue, Date.parse(instant), style);
  return {
    id,
    facts: [
      ...contactFacts(t, { name, phone, car: undefined }).map((fact) =>
        // Someone else answers a lost number, so it is not offered as a way to reach them.
        hasLostPhone && fact.href ? { label: t("desk.lostNumber"), value: fact.value } : fact,
      ),
      {
        label: t("desk.customerSince"),
        value: label(created_at, "date"),
      },
      { label: t("desk.board"), value: String(orders) },
      {
        label: t("desk.lastOrder"),
        value: last_order
          ? [label(last_order.created_at, "date"), ...last_order.items].join("\n")
          : "",
      },
    ],
    needsNoHelp: account.opens_by_passcode,
    hasLostPhone,
    opensByPassword: account.opens_by_password,
    waitingLink: expiresAt ? { expiresAt, until: label(expiresAt, "dateAndTime") } : undefined,
    resetLink,
  };
}
