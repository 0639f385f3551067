import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** It holds secrets, so it goes however the command exits. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "sufra-deploy-"));
  process.once("exit", () => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}
