import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { newSecret } from "../secret";
import { UserError } from "../user-error";

const localState = z.object({
  version: z.literal(1),
  cookieSecret: z.string(),
  platformKey: z.string(),
  storefrontKey: z.string(),
  encryptionKey: z.string(),
  /** Demo venues are loaded once, so that a restart never undoes a change to one. */
  seeded: z.array(z.string()),
});

export type LocalState = z.output<typeof localState>;

const FILE = "local.json";

/** A new folder gets secrets of its own: there are none in the source. */
export function openDataFolder(folder: string): LocalState {
  const path = join(folder, FILE);
  if (!existsSync(path)) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    saveLocalState(folder, {
      version: 1,
      cookieSecret: newSecret(),
      platformKey: newSecret(),
      storefrontKey: newSecret(),
      encryptionKey: newSecret(),
      seeded: [],
    });
  }
  try {
    return localState.parse(JSON.parse(readFileSync(path, "utf8")));
  } catch {
    throw new UserError(`${path} cannot be read. Restore it, or delete it to make new secrets.`);
  }
}

export function saveLocalState(folder: string, state: LocalState): void {
  const draft = join(folder, `${FILE}.new`);
  writeFileSync(draft, `${JSON.stringify(state, null, 2)}\n`, { mode: 0o600 });
  renameSync(draft, join(folder, FILE));
}
