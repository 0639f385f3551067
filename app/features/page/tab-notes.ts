import { readFromTab, storeInTab } from "~/ui/tab-storage";

// What a page that is being reloaded leaves for the one that follows it in the same tab.

export const RELOADED = "sufra-reloaded-1";
export const HEADING_FOR = "sufra-heading-for-1";

const KEPT_MS = 10_000;

interface Note {
  readonly address: string;
  readonly buildId: string;
  readonly until: number;
}

export function note(name: string, address: string, buildId: string): void {
  storeInTab(name, { address, buildId, until: Date.now() + KEPT_MS });
}

export function noted(name: string): Note | undefined {
  const kept = readFromTab<Note>(name);
  return kept && kept.until > Date.now() ? kept : undefined;
}

/** Remix reloads the page that it is on when a route's script does not load. The customer was leaving it. */
export function resumeInterruptedStep(buildId: string): void {
  const interrupted = noted(HEADING_FOR);
  if (!interrupted?.address || interrupted.buildId === buildId) return;
  note(HEADING_FOR, "", buildId);
  const hasArrived = new URL(interrupted.address, location.href).pathname === location.pathname;
  if (!hasArrived) location.assign(interrupted.address);
}
