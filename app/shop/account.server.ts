import type { Account } from "~/domain/account";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { replaceWith, seeOther } from "~/edge/responses";
import { withNotice } from "~/kit/notices.server";
import { returningTo, venuePath } from "~/kit/paths";
import { log } from "~/log/log.server";
import { isApiFailure } from "~/v5/client/failures";
import type { PersonalClient } from "~/v5/client/personal-client.server";
import type { BusinessMemory } from "~/visitor/business-memory.server";

/** The customer's calls at this venue. A token is sent only for the business that issued it. */
export function apiFor(context: RequestContext, venue: Venue): PersonalClient {
  const token = context.visitor.at(venue).login?.token;
  return context.personalApi.as({
    token,
    onDenied: () => {
      throw denied(context, venue, token !== undefined);
    },
  });
}

/** After a 401 or a 403: to the login page, and from there back to this one. */
function denied(context: RequestContext, venue: Venue, wasLoggedIn: boolean): Response {
  context.visitor.at(venue).endLogin();
  const login = loginPath(context, venue);
  return seeOther(wasLoggedIn ? withNotice(login, "sessionLost") : login);
}

/** As `denied`, for a public call. The login page itself does without what it is denied. */
export function requireLogin(context: RequestContext, venue: Venue): void {
  if (context.pageUrl.pathname !== venuePath(venue.referenceId, "login"))
    throw denied(context, venue, context.visitor.at(venue).login !== undefined);
}

export function loginPath({ pageUrl }: RequestContext, { referenceId }: Venue): string {
  const path = venuePath(referenceId, "login");
  return pageUrl.pathname === path
    ? path + pageUrl.search
    : returningTo(path, pageUrl.pathname + pageUrl.search);
}

/** One call serves a whole request. */
const profiles = new WeakMap<BusinessMemory, Promise<Account | undefined>>();

/** For a step that can do without the account, and must not end the login. */
export async function findAccount(
  context: RequestContext,
  venue: Venue,
): Promise<Account | undefined> {
  const memory = context.visitor.at(venue);
  const profile = profiles.get(memory) ?? fetchProfile(context, venue);
  profiles.set(memory, profile);
  return profile;
}

async function fetchProfile(
  context: RequestContext,
  venue: Venue,
  historyPage?: number,
): Promise<Account | undefined> {
  const { login, places } = context.visitor.at(venue);
  if (!login) return undefined;
  try {
    const account = await apiFor(context, venue).accounts.profile(
      venue,
      login.customerId,
      historyPage,
    );
    if (account.businessId === venue.businessId) {
      places.follow(account.locations);
      return account;
    }
    log("error", "The profile is of another business", { venue: venue.referenceId });
  } catch (error) {
    if (!isApiFailure(error)) throw error;
    log("error", "Failed to fetch the profile", { venue: venue.referenceId }, error);
  }
  return undefined;
}

/** For when this request has changed the account. */
export async function refreshAccount(context: RequestContext, venue: Venue): Promise<void> {
  profiles.delete(context.visitor.at(venue));
  await findAccount(context, venue);
}

/** Nothing, for a guest. A customer whose profile cannot be fetched is logged out. */
export async function accountAt(
  context: RequestContext,
  venue: Venue,
  historyPage?: number,
): Promise<Account | undefined> {
  const account = await (historyPage
    ? fetchProfile(context, venue, historyPage)
    : findAccount(context, venue));
  if (!account) context.visitor.at(venue).endLogin();
  return account;
}

/** auth: to the login page, and back here afterwards. */
export async function requireAccount(
  context: RequestContext,
  venue: Venue,
  historyPage?: number,
): Promise<Account> {
  const wasLoggedIn = context.visitor.at(venue).login !== undefined;
  const account = await accountAt(context, venue, historyPage);
  if (account) return account;
  const login = loginPath(context, venue);
  throw replaceWith(wasLoggedIn ? withNotice(login, "sessionLost") : login);
}

/** check-profile: a customer with no name gives one, and then goes on. */
export function requireName(venue: Venue, account: Account | undefined, next: string): void {
  if (account && !account.name)
    throw replaceWith(returningTo(venuePath(venue.referenceId, "profile"), next));
}

/** auth, and then check-profile. */
export async function requireNamedAccount(
  context: RequestContext,
  venue: Venue,
  historyPage?: number,
): Promise<Account> {
  const account = await requireAccount(context, venue, historyPage);
  requireName(venue, account, context.pageUrl.pathname + context.pageUrl.search);
  return account;
}

/** guest: a customer who is logged in goes straight on. */
export function requireGuest({ visitor }: RequestContext, venue: Venue, next: string): void {
  if (visitor.at(venue).login) throw replaceWith(next);
}
