import { z } from "zod";
import type { Login } from "~/domain/account";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { schemaCookie } from "~/edge/cookies/schema-cookie.server";
import { seeOther } from "~/edge/responses";
import type { PersonalClient } from "~/v5/client/personal-client.server";
import { returningTo, venuePath } from "../venue/paths";

const session = z.object({ businessId: z.int(), customerId: z.int(), token: z.string() });

export type Session = z.output<typeof session>;

const KEPT_SESSIONS = 5;

/** One for each business, since many share the platform's host. */
const SESSION_COOKIE = schemaCookie<Session[]>(z.array(session), {
  name: "sufra_session",
  maxAgeDays: 90,
});

export function sessionAt({ cookies }: RequestContext, { businessId }: Venue): Session | undefined {
  return cookies.read(SESSION_COOKIE)?.find((each) => each.businessId === businessId);
}

/** With no login, it ends the venue's session. The account's own business is what a login counts for. */
export function setSession({ cookies }: RequestContext, venue: Venue, login?: Login): void {
  const own =
    login?.account.businessId === venue.businessId
      ? [{ businessId: venue.businessId, customerId: login.account.id, token: login.token }]
      : [];
  const sessions = [
    ...own,
    ...(cookies.read(SESSION_COOKIE) ?? []).filter(
      ({ businessId }) => businessId !== venue.businessId,
    ),
  ];
  if (sessions.length > 0) cookies.write(SESSION_COOKIE, sessions.slice(0, KEPT_SESSIONS));
  else cookies.clear(SESSION_COOKIE);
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
  setSession(context, venue);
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
