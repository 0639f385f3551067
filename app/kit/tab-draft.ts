import { useEffect } from "react";
import { readFromTab, storeInTab } from "~/ui/tab-storage";

/** What a tab has kept of the order form holds only for as long as this stays the same. */
export interface DraftScope {
  readonly businessId: number;
  readonly id: string | undefined;
  readonly customerId: number | undefined;
  /** How often each has been chosen on a page of its own. */
  readonly chosen: Partial<Record<"time" | "address", number | undefined>> | undefined;
}

/** By field of the order form: what the server had filled in, and what the customer made of it. */
export type Edits = Record<string, [base: string, typed: string]>;

interface TabDraft extends DraftScope {
  readonly edits: Edits;
}

export const TIME_FIELDS = ["when", "day", "slot"];

function storageName({ businessId }: DraftScope): string {
  return `sufra-order-draft-1.${businessId}`;
}

export function storeEdits(scope: DraftScope, edits: Edits): void {
  storeInTab(storageName(scope), { ...scope, edits });
}

/** What this tab has kept of the order form. Whatever has ended since is erased. */
export function currentEdits(scope: DraftScope): Edits {
  const kept = readFromTab<TabDraft>(storageName(scope));
  if (!kept) return {};
  const holds = (field: string): boolean => {
    if (!scope.id || kept.id !== scope.id) return false;
    // A note outlasts its login, since it may name an allergy.
    if ((kept.customerId ?? scope.customerId) !== scope.customerId) return field === "note";
    if (TIME_FIELDS.includes(field)) return kept.chosen?.time === scope.chosen?.time;
    return !field.startsWith("address") || kept.chosen?.address === scope.chosen?.address;
  };
  const edits = Object.fromEntries(Object.entries(kept.edits).filter(([field]) => holds(field)));
  storeEdits(scope, edits);
  return edits;
}

/** For the pages to which forgetting details, or the end of a login, leads. */
export function useErasedDraft(scope: DraftScope): void {
  useEffect(() => {
    currentEdits(scope);
  }, [scope]);
}
