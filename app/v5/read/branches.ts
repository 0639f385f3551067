import { sellingTypeNamed } from "~/domain/selling-type";
import type { BranchListing, BranchName, Table } from "~/domain/venue";
import { branchesAnswer, tablesAnswer } from "../contract/branches";
import { toHours } from "./shifts";

export function toBranchName(wire: { id: number; name: string; reference_id: string }): BranchName {
  return { branchId: wire.id, branchName: wire.name, referenceId: wire.reference_id };
}

export function readBranches(answer: unknown): BranchListing[] {
  return branchesAnswer.parse(answer).branches.map((wire) => ({
    ...toBranchName(wire),
    address: wire.address,
    pausedUntil: wire.paused_until ? Date.parse(wire.paused_until) : 0,
    sellingTypes: wire.selling_types.flatMap((name) => sellingTypeNamed(name) ?? []),
    hours: wire.shifts ? toHours(wire.shifts) : {},
  }));
}

export function readTables(answer: unknown): Table[] {
  return tablesAnswer
    .parse(answer)
    .tables.map((table) => ({ ...table, code: table.code || table.name }));
}
