import type { Account } from "~/domain/account";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { replaceWith } from "~/edge/responses";
import { log } from "~/log/log.server";
import { isApiFailure } from "~/v5/client/failures";
import { withNotice } from "../shell/notices.server";
import { returningTo, venuePath } from "../venue/paths";
import { dropLogin } from "./logout.server";
import { apiFor, loginPath, sessionAt } from "./session.server";

/** Nothing, for a guest. A customer whose profile cannot be fetched is logged out. */
export async function accountAt(
  context: RequestContext,
  venue: Venue,
  historyPage?: number,
): Promise<Account | undefined> {
  const session = sessionAt(context, venue);
  if (!session) return undefined;
  try {
    const account = await apiFor(context, venue).accounts.profile(
      venue,
      session.customerId,
      historyPage,
    );
    if (account.businessId === venue.businessId) return account;
    log("error", "The profile is of another business", { venue: venue.referenceId });
  } catch (error) {
    if (!isApiFailure(error)) throw error;
    log("error", "Failed to fetch the profile", { venue: venue.referenceId }, error);
  }
  dropLogin(context, venue);
  return undefined;
}

/** auth: to the login page, and back here afterwards. */
export async function requireAccount(
  context: RequestContext,
  venue: Venue,
  historyPage?: number,
): Promise<Account> {
  const wasLoggedIn = sessionAt(context, venue) !== undefined;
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
export function requireGuest(context: RequestContext, venue: Venue, next: string): void {
  if (sessionAt(context, venue)) throw replaceWith(next);
}
