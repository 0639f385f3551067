import { searchable } from "~/domain/search";
import { tidyText } from "~/domain/text";
import type { Table, Venue } from "~/domain/venue";
import { otherBranch } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { ifAnswered } from "~/kit/api-errors.server";
import { addNotice } from "~/kit/notices.server";
import { enterMenu } from "~/kit/paths";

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
  const { visit } = visitor.at(venue);
  const table = visit.get();
  if (table?.branchId === venue.branchId) visit.set(table);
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
export function tableNotice({ visitor, t }: RequestContext, venue: Venue): string | undefined {
  const { visit, plan } = visitor.at(venue);
  const table = visit.get() ?? plan.get().table;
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
    context.visitor.at(venue).visit.set({ branchId: venue.branchId, id: table.id });
    context.visitor.chooseWay(venue, "dinein");
  }
  if (!table && venue.asksForTable)
    addNotice(next, tables.length > 0 ? "tableUnknown" : "linkUnchecked");
  enterMenu(next, venue, "dinein");
}
