import { renderSVG } from "uqr";
import type { Membership } from "~/domain/party";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { seeOther } from "~/edge/responses";
import { requireId } from "~/kit/forms.server";
import { withNotice } from "~/kit/notices.server";
import { venuePath } from "~/kit/paths";

export interface InvitationView {
  readonly secret: string;
  readonly link: string;
  /** The link's QR code, as SVG. */
  readonly code: string;
}

export function invitationView(
  { pageUrl }: RequestContext,
  { referenceId }: Venue,
  secret: string | undefined,
): InvitationView | undefined {
  if (!secret) return undefined;
  const link = pageUrl.origin + venuePath(referenceId, "join", secret);
  return { secret, link, code: renderSVG(link, { border: 4, pixelSize: 1 }) };
}

/** The two forms that a group's host and a tab's share. Nothing, for any other. */
export async function answerHostForm(
  { personalApi: { parties }, pageUrl }: RequestContext,
  host: Membership,
  form: FormData,
): Promise<Response | undefined> {
  const intent = form.get("intent");
  if (intent === "new-invitation") {
    await parties.replaceInvitation(host, String(form.get("replaces") ?? "").slice(0, 200));
    return seeOther(withNotice(pageUrl.pathname, "invitationReplaced"));
  }
  if (intent !== "remove-member") return undefined;
  await parties.removeMember(host, requireId(form, "member"));
  return seeOther(pageUrl.pathname);
}
