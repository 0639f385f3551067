import type { Membership } from "~/domain/party";
import type { PlaceOnTab, Tab } from "~/domain/tab";
import type { Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { ifAnswered } from "~/kit/api-errors.server";
import { isRefusal } from "~/v5/client/failures";
import type { BusinessMemory } from "~/visitor/business-memory.server";
import type { Stored } from "~/visitor/cookies.server";

/** Of a tab that may since have been closed. */
export function tabMembership(
  { visitor }: RequestContext,
  venue: Venue,
): Stored<"tab"> | undefined {
  const membership = visitor.at(venue).tab.get();
  return membership?.branchId === venue.branchId && !membership.gone ? membership : undefined;
}

/** For the pages that would otherwise show the bill, once `tabAt` has found that the host removed this guest. */
export function wasRemovedFromTab({ visitor }: RequestContext, venue: Venue): boolean {
  const membership = visitor.at(venue).tab.get();
  return membership?.branchId === venue.branchId && membership.gone === "removed";
}

/** The place on a tab that a further round would be ordered from. It makes no call. */
export function openTabMembership(context: RequestContext, venue: Venue): Membership | undefined {
  const membership = tabMembership(context, venue);
  return membership?.isClosed ? undefined : membership;
}

/** A round is for now, and the tab knows its table. A place that is taken under a login ends with it. */
export function joinTab(
  { visitor }: RequestContext,
  venue: Venue,
  membership: Stored<"tab">,
): void {
  const memory = visitor.at(venue);
  const former = memory.tab.get();
  const { customerId } = (former?.id === membership.id ? former : memory.login) ?? {};
  memory.tab.set({ ...membership, customerId });
  memory.choices.change({ slot: undefined });
  memory.visit.clear();
  memory.plan.change({ table: undefined });
  visitor.chooseWay(venue, "dinein");
}

/** It frees what they hold, and passes a host's role on. */
export async function leaveTab(context: RequestContext, venue: Venue): Promise<void> {
  const { tab } = context.visitor.at(venue);
  const membership = tab.get();
  if (membership?.gone) return;
  if (!membership || membership.isClosed) return tab.clear();
  await context.personalApi.parties.leaveTab(membership);
  tab.set({ ...membership, isClosed: true, gone: "left" });
}

/** Takes up the place that an order gives on its tab. False, if there is none to take. */
export async function takePlaceOnTab(
  context: RequestContext,
  venue: Venue,
  branchId: number,
  tab: PlaceOnTab | undefined,
): Promise<boolean> {
  if (!tab?.membership) return false;
  const membership = { ...tab.membership, branchId, partyId: tab.id };
  const memory = context.visitor.at(venue);
  const current = memory.tab.get();
  const isElsewhere = current !== undefined && !current.isClosed && current.id !== membership.id;
  if (!tab.isOpen) {
    // An old bill must not take the place of a tab that is open.
    if (isElsewhere) return false;
    return memory.tab.set({ ...membership, customerId: memory.login?.customerId, isClosed: true });
  }
  await context.personalApi.parties.takePlace(membership);
  if (isElsewhere) await ifAnswered(leaveTab(context, venue));
  joinTab(context, venue, membership);
  return true;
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
    // A closed tab forgets everyone after some hours.
    if (membership.isClosed) memory.tab.clear();
    else memory.tab.set({ ...membership, isClosed: true, gone: "removed" });
    return undefined;
  }
}
