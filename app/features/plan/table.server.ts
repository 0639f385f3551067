import { searchable } from "~/domain/search";
import { tidyText } from "~/domain/text";
import type { Table, Venue } from "~/domain/venue";
import type { RequestContext } from "~/edge/context";
import { addNotice } from "../shell/notices.server";
import { ifAnswered } from "../venue/api-errors.server";
import { enterMenu } from "../venue/paths";
import { changePlan, readPlan } from "./cookie.server";

export async function tablesOf(
  { publicApi }: RequestContext,
  venue: Venue,
): Promise<readonly Table[]> {
  return (venue.asksForTable && (await ifAnswered(publicApi.tables(venue)))) || [];
}

export function chosenTable(
  context: RequestContext,
  venue: Venue,
  tables: readonly Table[],
): Table | undefined {
  const { table } = readPlan(context, venue);
  return tables.find(({ id }) => id === table?.id && table.branchId === venue.branchId);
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
  changePlan(context, venue, { table: table && { branchId: venue.branchId, id: table.id } });
  if (!table && venue.asksForTable)
    addNotice(next, tables.length > 0 ? "tableUnknown" : "linkUnchecked");
  enterMenu(next, venue, "dinein");
}
