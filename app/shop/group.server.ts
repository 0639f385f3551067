import type { Group } from "~/domain/group";
import type { Membership } from "~/domain/party";
import { otherBranch, type Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { ifAnswered } from "~/kit/api-errors.server";
import { isRefusal } from "~/v5/client/failures";
import type { PartyClient } from "~/v5/client/party-client.server";
import type { BusinessMemory } from "~/visitor/business-memory.server";
import type { Stored } from "~/visitor/cookies.server";

/** The group that this browser's additions go to, as the API last gave it in this request. */
export class JoinedGroup {
  constructor(
    private readonly api: PartyClient,
    readonly membership: Membership,
    public current: Group,
  ) {}

  async change(call: (api: PartyClient, membership: Membership) => Promise<Group>): Promise<void> {
    this.current = await call(this.api, this.membership);
  }

  reload(): Promise<void> {
    return this.change((api, membership) => api.group(membership));
  }
}

/** One call serves a whole request. */
const loaded = new WeakMap<BusinessMemory, Promise<JoinedGroup | undefined>>();
const foundEnded = new WeakSet<BusinessMemory>();

export function groupMembership(
  { visitor }: RequestContext,
  venue: Venue,
): Stored<"group"> | undefined {
  const membership = visitor.at(venue).group.get();
  return membership?.branchId === venue.branchId ? membership : undefined;
}

/** Nothing, and no call, for a customer who is ordering alone. */
export async function joinedGroupAt(
  context: RequestContext,
  venue: Venue,
): Promise<JoinedGroup | undefined> {
  const membership = groupMembership(context, venue);
  if (!membership || membership.isFollowing) return undefined;
  const memory = context.visitor.at(venue);
  const joined = loaded.get(memory) ?? load(context, memory, membership);
  loaded.set(memory, joined);
  return joined;
}

async function load(
  { personalApi: { parties } }: RequestContext,
  memory: BusinessMemory,
  membership: Stored<"group">,
): Promise<JoinedGroup | undefined> {
  try {
    return new JoinedGroup(parties, membership, await parties.group(membership));
  } catch (error) {
    if (!isRefusal(error, "not_found")) throw error;
    foundEnded.add(memory);
    return undefined;
  }
}

/**
 * True once, if the group has ended or has removed this member. The browser forgets it only then, so
 * the caller must tell the customer before anything goes to their own cart.
 */
export function takeGroupEnding({ visitor }: RequestContext, venue: Venue): boolean {
  const memory = visitor.at(venue);
  const hasEnded = foundEnded.delete(memory);
  if (hasEnded) memory.group.clear();
  return hasEnded;
}

/** A browser is in one group at a business. Lines that it left in another could not be changed again. */
export async function enterGroup(
  { visitor, personalApi }: RequestContext,
  venue: Venue,
  membership: Stored<"group">,
): Promise<void> {
  const { group, login } = visitor.at(venue);
  const former = group.get();
  group.set({ ...membership, customerId: login?.customerId });
  if (former && former.partyId !== membership.partyId)
    await ifAnswered(personalApi.parties.leaveGroup(former));
}

/** For a member who has come to another branch's pages. */
export function groupNotice({ visitor, t }: RequestContext, venue: Venue): string | undefined {
  const membership = visitor.at(venue).group.get();
  const branch = membership && !membership.isFollowing && otherBranch(venue, membership.branchId);
  return branch ? t("notice.groupElsewhere", { branch: branch.branchName }) : undefined;
}
