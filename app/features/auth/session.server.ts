import { z } from "zod";
import type { Login } from "~/domain/account";
import { DAY_MS } from "~/domain/duration";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { ListCookie } from "~/edge/cookies/list-cookie.server";
import { seeOther } from "~/edge/responses";
import type { PersonalClient } from "~/v5/client/personal-client.server";
import { returningTo, venuePath } from "../venue/paths";

const session = z.object({ businessId: z.int(), customerId: z.int(), token: z.string() });

type Session = z.output<typeof session>;

/** One for each business, since many share the platform's host. */
const SESSION_COOKIE = new ListCookie(session, {
  name: "sufra_session",
  lastsMs: 90 * DAY_MS,
  limit: 5,
});

export function sessionAt({ cookies }: RequestContext, venue: Venue): Session | undefined {
  return SESSION_COOKIE.readAt(cookies, venue)[0];
}

/** A login counts only for its account's own business. */
export function startSession(
  context: RequestContext,
  venue: Venue,
  { account, token }: Login,
): void {
  const { businessId } = venue;
  if (account.businessId !== businessId) endSession(context, venue);
  else
    SESSION_COOKIE.add(
      context.cookies,
      { businessId, customerId: account.id, token },
      (older) => older.businessId === businessId,
    );
}

export function endSession({ cookies }: RequestContext, venue: Venue): void {
  SESSION_COOKIE.remove(cookies, ({ businessId }) => businessId === venue.businessId);
}

/** The customer's calls at this venue. A token is sent only for the business that issued it. */
export function apiFor(context: RequestContext, venue: Venue): PersonalClient {
  return context.personalApi.as({
    token: sessionAt(context, venue)?.token,
    onDenied: () => {
      throw denied(context, venue);
    },
  });
}

/** After a 401 or a 403: to the login page, and from there back to this one. */
function denied(context: RequestContext, venue: Venue): Response {
  endSession(context, venue);
  return seeOther(loginPath(context, venue));
}

/** As `denied`, for a public call. The login page itself does without what it is denied. */
export function requireLogin(context: RequestContext, venue: Venue): void {
  if (context.pageUrl.pathname !== venuePath(venue.referenceId, "login"))
    throw denied(context, venue);
}

export function loginPath({ pageUrl }: RequestContext, { referenceId }: Venue): string {
  const path = venuePath(referenceId, "login");
  return pageUrl.pathname === path
    ? path + pageUrl.search
    : returningTo(path, pageUrl.pathname + pageUrl.search);
}
