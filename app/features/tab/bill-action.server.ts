import type { ActionFunctionArgs } from "@remix-run/cloudflare";
import type { Membership } from "~/domain/party";
import { PAYMENT_TYPE } from "~/domain/payment";
import type { Share } from "~/domain/tab";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { readForm } from "~/edge/forms";
import { errorScreen, replaceWith } from "~/edge/responses";
import { ifAnswered } from "~/kit/api-errors.server";
import { answerForm, type FormResult, Invalid, requireId } from "~/kit/forms.server";
import { withNotice } from "~/kit/notices.server";
import { billPath, shopPaths } from "~/kit/paths";
import { goToGateway } from "~/ordering/payment.server";
import { requireVenue } from "~/shop/guards.server";
import { leaveTab, tabAt, tabMembership } from "~/shop/tab.server";
import { isRefusal } from "~/v5/client/failures";
import { answerHostForm } from "../invitation/invitation.server";

export async function billAction(args: ActionFunctionArgs): Promise<FormResult> {
  const { context, request } = args;
  const venue = await requireVenue(args);
  const form = await readForm(request);
  const membership = tabMembership(context, venue);
  if (!membership) return replaceWith(billPath(venue.referenceId));
  return answerForm(
    context.t,
    form,
    async () =>
      (await answerHostForm(context, membership, form)) ?? act(context, venue, membership, form),
  );
}

async function act(
  context: RequestContext,
  venue: Venue,
  membership: Membership,
  form: FormData,
): Promise<Response> {
  const { parties } = context.personalApi;
  const intent = form.get("intent");
  switch (intent) {
    case "call-waiter":
    case "call-bill":
      await parties
        .callStaff(membership, intent === "call-bill" ? "bill" : "waiter")
        .catch((error: unknown) => {
          throw isRefusal(error, "too_many_tries")
            ? new Invalid([{ message: context.t("table.calledOften") }])
            : error;
        });
      return replaceWith(billPath(venue.referenceId));
    case "release-share": {
      const id = requireId(form, "share");
      const { shares } = await parties.releaseShare(membership, id);
      const isPaid = shares.some((share) => share.id === id && share.state === "paid");
      return replaceWith(
        withNotice(billPath(venue.referenceId), ...(isPaid ? (["sharePaid"] as const) : [])),
      );
    }
    case "pay-share": {
      const id = requireId(form, "share");
      return onToShare(
        context,
        venue,
        (await tabAt(context, venue))?.shares.find((share) => share.id === id),
      );
    }
    case "leave-tab":
      await leaveTab(context, venue);
      return replaceWith(withNotice(shopPaths(venue.referenceId, "dinein").menu, "tabLeft"));
    default:
      throw errorScreen(400);
  }
}

/** To the gateway, if the share waits to be paid there, and otherwise to the bill, which says how it stands. */
export async function onToShare(
  context: RequestContext,
  venue: Venue,
  share: Share | undefined,
): Promise<Response> {
  const bill = billPath(venue.referenceId);
  if (share?.state !== "held")
    return replaceWith(withNotice(bill, share?.state === "paid" ? "sharePaid" : "shareFailed"));
  const { payment, method } = share;
  if (!payment || method === "wallet") return replaceWith(bill);
  const onward = await ifAnswered(goToGateway(context, venue, payment, PAYMENT_TYPE[method]));
  return onward ?? replaceWith(withNotice(bill, "gatewayDown"));
}
