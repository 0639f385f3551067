import type { Membership } from "~/domain/party";
import type { Tab } from "~/domain/tab";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { isRefusal } from "~/v5/client/failures";
import type { BusinessMemory } from "~/visitor/business-memory.server";
import type { Stored } from "~/visitor/cookies.server";

/** Of a tab that may since have been closed. */
export function tabMembership(
  { visitor }: RequestContext,
  venue: Venue,
): Stored<"tab"> | undefined {
  const membership = visitor.at(venue).tab.get();
  return membership?.branchId === venue.branchId ? membership : undefined;
}

/** The place on a tab that a further round would be ordered from. It makes no call. */
export function openTabMembership(context: RequestContext, venue: Venue): Membership | undefined {
  const membership = tabMembership(context, venue);
  return membership?.isClosed ? undefined : membership;
}

/** A round is for now, and the tab knows its table. */
export function joinTab(
  { visitor }: RequestContext,
  venue: Venue,
  membership: Stored<"tab">,
): void {
  const memory = visitor.at(venue);
  memory.tab.set(membership);
  memory.choices.change({ slot: undefined });
  memory.visit.clear();
  memory.plan.change({ table: undefined });
  visitor.chooseWay(venue, "dinein");
}

/** One call serves a whole request. */
const loaded = new WeakMap<BusinessMemory, Promise<Tab | undefined>>();

/** It brings the browser up to date with a tab that has been closed, or has removed this member. */
export async function tabAt(
  context: RequestContext,
  venue: Venue,
  isExtra = false,
): Promise<Tab | undefined> {
  const membership = tabMembership(context, venue);
  if (!membership) return undefined;
  const memory = context.visitor.at(venue);
  const tab = loaded.get(memory) ?? load(context, memory, membership, isExtra);
  loaded.set(memory, tab);
  return tab;
}

/** For when this request has learnt that the tab has changed. */
export function reloadTab(context: RequestContext, venue: Venue): Promise<Tab | undefined> {
  loaded.delete(context.visitor.at(venue));
  return tabAt(context, venue);
}

async function load(
  { personalApi }: RequestContext,
  memory: BusinessMemory,
  membership: Stored<"tab">,
  isExtra: boolean,
): Promise<Tab | undefined> {
  try {
    const tab = await personalApi.parties.tab(membership, isExtra);
    if (tab.isOpen === Boolean(membership.isClosed) || tab.id !== membership.partyId)
      memory.tab.set({ ...membership, partyId: tab.id, isClosed: tab.isOpen ? undefined : true });
    return tab;
  } catch (error) {
    if (!isRefusal(error, "not_found")) throw error;
    memory.tab.clear();
    return undefined;
  }
}
