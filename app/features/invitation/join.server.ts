import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/cloudflare";
import { z } from "zod";
import { LIMITS } from "~/domain/limits";
import type { Invitation, PartyKind } from "~/domain/party";
import { otherBranch, type Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { readForm } from "~/edge/forms";
import { isSecret } from "~/edge/parameters";
import { replaceWith } from "~/edge/responses";
import { ifAnswered } from "~/kit/api-errors.server";
import {
  answerForm,
  type FormResult,
  Invalid,
  nameField,
  parseForm,
  requireIntent,
} from "~/kit/forms.server";
import { withNotice } from "~/kit/notices.server";
import { billPath, shopPaths, venuePath } from "~/kit/paths";
import { refusalProblem } from "~/kit/refusals.server";
import { pageTitle, type Screen } from "~/kit/screen";
import { apiFor, findAccount } from "~/shop/account.server";
import { enterGroup, groupMembership } from "~/shop/group.server";
import { requireVenue, wayInUse } from "~/shop/guards.server";
import { joinTab, leaveTab, tabAt, tabMembership } from "~/shop/tab.server";
import { ApiRefusal, isApiFailure, isRefusal } from "~/v5/client/failures";

export interface JoinView extends Screen {
  readonly heading: string;
  /** Nothing, if the invitation cannot be taken up, which `text` then explains. */
  readonly kind: PartyKind | undefined;
  readonly text: string;
  /** What joining would take the customer out of. */
  readonly caution: string;
  readonly name: string;
}

/** Nothing, if it has ended or never was. A member who opens it again goes on to their party. */
async function invitationAt(
  args: LoaderFunctionArgs,
  venue: Venue,
): Promise<Invitation | undefined> {
  const { context, params } = args;
  const { secret } = params;
  if (!isSecret(secret)) return undefined;
  const invitation = await context.personalApi.parties
    .invitation(secret)
    .catch((error: unknown) => {
      if (!isRefusal(error, "invitation_ended")) throw error;
    });
  if (!invitation || invitation.businessId !== venue.businessId) return undefined;
  const { kind, partyId, branchId } = invitation;
  const branch = otherBranch(venue, branchId);
  if (branch) throw replaceWith(venuePath(branch.referenceId, "join", secret));
  // Their tab may have been merged into this one.
  if (kind === "tab") await ifAnswered(tabAt(context, venue));
  const membership = (kind === "tab" ? tabMembership : groupMembership)(context, venue);
  if (membership?.partyId !== partyId) return invitation;
  const { referenceId } = venue;
  throw replaceWith(
    kind === "tab" ? billPath(referenceId) : shopPaths(referenceId, wayInUse(args, venue)).group,
  );
}

export async function loadJoin(args: LoaderFunctionArgs): Promise<JoinView> {
  const { context } = args;
  const { t } = context;
  const venue = await requireVenue(args);
  const view = (heading: string, text: string): JoinView => ({
    title: pageTitle(heading, venue.name),
    heading,
    text,
    kind: undefined,
    caution: "",
    name: "",
  });
  const invitation = await invitationAt(args, venue).catch((error: unknown) => {
    if (!isApiFailure(error)) throw error;
    return "unknown" as const;
  });
  // The form stays, so that a name that was sent into an outage is not lost.
  if (invitation === "unknown")
    return { ...view(t("invitation.join"), t("problem.venueUnreachable")), kind: "group" };
  if (!invitation) return view(t("invitation.endedTitle"), t("refusal.invitation_ended"));
  const { kind, hostName, tableName, refusal: code } = invitation;
  if (code) {
    const refusal = new ApiRefusal({ status: 422, code, message: "", limit: LIMITS.members });
    return view(t("invitation.tooLateTitle"), refusalProblem(t, refusal).message);
  }
  const memory = context.visitor.at(venue);
  // A second try after a lost answer then finds the member that the first made.
  memory.keyFor("join");
  const groupHeading = hostName ? t("group.joinNamed", { name: hostName }) : t("group.join");
  return {
    ...(kind === "tab"
      ? view(t("table.join", { name: tableName }), t("table.joinText"))
      : view(groupHeading, t("group.joinText"))),
    kind,
    caution: cautionOf(context, venue, kind),
    name: memory.contactFor(await findAccount(context, venue)).name,
  };
}

function cautionOf({ visitor, t }: RequestContext, venue: Venue, kind: PartyKind): string {
  const [group, tab] = [visitor.at(venue).group.get(), visitor.at(venue).tab.get()];
  if (kind === "group") return group && !group.isFollowing ? t("group.inAnother") : "";
  return tab && !tab.isClosed ? t("table.onAnother") : "";
}

export async function joinAction(args: ActionFunctionArgs): Promise<FormResult> {
  const { context, params, request } = args;
  const { t, visitor } = context;
  const venue = await requireVenue(args);
  const form = await readForm(request);
  return answerForm(t, form, async () => {
    const invitation = await invitationAt(args, venue);
    if (!invitation) throw new Invalid([{ message: t("refusal.invitation_ended") }]);
    requireIntent(t, form, "join");
    const { name } = parseForm(form, z.object({ name: nameField(t) }));
    const memory = visitor.at(venue);
    const { sellingType, ...joined } = await apiFor(context, venue).parties.join(
      params.secret ?? "",
      name,
      memory.keyFor("join"),
      [memory.tab.get(), memory.group.get()].flatMap((former) => former?.secret ?? []),
    );
    memory.renewKey("join");
    const membership = { ...joined, branchId: invitation.branchId };
    const { menu } = shopPaths(venue.referenceId, sellingType);
    if (invitation.kind === "tab") {
      if (memory.tab.get()?.id !== joined.id) await ifAnswered(leaveTab(context, venue));
      joinTab(context, venue, membership);
      return replaceWith(withNotice(menu, "tabJoined"));
    }
    await enterGroup(context, venue, membership);
    visitor.chooseWay(venue, sellingType);
    return replaceWith(withNotice(menu, "groupJoined"));
  });
}
