import { balanceOfTab } from "~/domain/pricing/tab-shares";
import { searchable } from "~/domain/search";
import type { Way } from "~/domain/selling-type";
import { tidyText } from "~/domain/text";
import type { Table, Venue } from "~/domain/venue";
import { otherBranch } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { ifAnswered } from "~/kit/api-errors.server";
import { addNotice } from "~/kit/notices.server";
import { enterMenu } from "~/kit/paths";
import type { Remembered } from "~/visitor/remembered.server";
import { leaveTab, openTabMembership, tabAt } from "./tab.server";

export async function tablesOf(
  { publicApi }: RequestContext,
  venue: Venue,
): Promise<readonly Table[]> {
  return (venue.asksForTable && (await ifAnswered(publicApi.tables(venue)))) || [];
}

/** The one that was scanned or picked at this branch. */
export function tableIdAt({ visitor }: RequestContext, venue: Venue): number | undefined {
  const { visit, plan } = visitor.at(venue);
  return [visit.get(), plan.get().table].find((table) => table?.branchId === venue.branchId)?.id;
}

/** A visit lasts for three hours after its last use. */
export function prolongVisit({ visitor }: RequestContext, venue: Venue): void {
  const { visit, group, tab } = visitor.at(venue);
  const prolong = <Value extends { branchId: number }>(remembered: Remembered<Value>): void => {
    const value = remembered.get();
    if (value?.branchId === venue.branchId) remembered.set(value);
  };
  prolong(visit);
  if (!group.get()?.isFollowing) prolong(group);
  if (!tab.get()?.isClosed) prolong(tab);
}

export function leaveTable({ visitor }: RequestContext, venue: Venue): void {
  const { visit, plan } = visitor.at(venue);
  visit.clear();
  plan.change({ table: undefined });
}

/** From the order form. Picking another table than the scanned one leaves that. */
export function pickTable(context: RequestContext, venue: Venue, id: number): void {
  if (id === tableIdAt(context, venue)) return;
  leaveTable(context, venue);
  context.visitor.at(venue).plan.change({ table: { branchId: venue.branchId, id } });
}

/** For a customer who has come from their table to another branch's pages. */
export function tableNotice(
  { visitor, t }: RequestContext,
  venue: Venue,
  way: Way,
): string | undefined {
  const { visit, plan, tab } = visitor.at(venue);
  const open = tab.get()?.isClosed ? undefined : tab.get();
  const table = visit.get() ?? plan.get().table ?? open;
  // A browser is on one tab at a business, so a first round here would take that one's place.
  const owedAt = open && way === "dinein" && otherBranch(venue, open.branchId);
  if (owedAt) return t("notice.billElsewhere", { branch: owedAt.branchName });
  const branch = table && otherBranch(venue, table.branchId);
  return branch && t("notice.tableElsewhere", { branch: branch.branchName });
}

/** By its code. An id is tried only where no code is a number: 7 must never turn out to be table 9. */
function tableNamed(tables: readonly Table[], name: string): Table | undefined {
  const hasNumbers = tables.some(({ code }) => /^\d+$/.test(code));
  return (
    tables.find(({ code }) => code === name) ??
    tables.find(({ code }) => searchable(code) === searchable(name)) ??
    tables.find(({ id }) => !hasNumbers && String(id) === name)
  );
}

export async function followTableLink(
  context: RequestContext,
  venue: Venue,
  next: URL,
): Promise<void> {
  const code = next.searchParams.get("table");
  if (code === null) return;
  next.searchParams.delete("table");
  const tables = await tablesOf(context, venue);
  const table = tableNamed(tables, tidyText(code));
  // A code that fails must not leave the customer at the table of an earlier one.
  leaveTable(context, venue);
  if (table) {
    if (!(await staysOnTab(context, venue, table, next)))
      context.visitor.at(venue).visit.set({ branchId: venue.branchId, id: table.id });
    context.visitor.chooseWay(venue, "dinein");
  }
  if (!table && venue.asksForTable)
    addNotice(next, tables.length > 0 ? "tableUnknown" : "linkUnchecked");
  enterMenu(next, venue, "dinein");
}

/** Another table's code begins a new visit, unless the customer still owes on their tab. Only staff move a tab. */
async function staysOnTab(
  context: RequestContext,
  venue: Venue,
  scanned: Table,
  next: URL,
): Promise<boolean> {
  const tab = await ifAnswered(tabAt(context, venue));
  if (!tab?.isOpen) return openTabMembership(context, venue) !== undefined;
  if (tab.table.id === scanned.id) return true;
  const { total, paid } = balanceOfTab(tab);
  if (paid < total) addNotice(next, "tabElsewhere");
  else {
    await ifAnswered(leaveTab(context, venue));
    context.visitor.at(venue).tab.clear();
  }
  return paid < total;
}
