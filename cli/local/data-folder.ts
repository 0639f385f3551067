import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { z } from "zod";
import { newSecret } from "../secret";
import { UserError } from "../user-error";
import { DEFAULT_DATA_FOLDER } from "./settings";

const localState = z.object({
  /** In format 1, the database does not yet say which businesses are demo venues. */
  version: z.literal([1, 2]),
  cookieSecret: z.string(),
  platformKey: z.string(),
  storefrontKey: z.string(),
  encryptionKey: z.string(),
  /** Demo venues are loaded once, so that a restart never undoes a change to one. */
  seeded: z.array(z.string()),
  /** Set by `sufra serve`, and by restoring a real shop, whose address may not be known. */
  isReal: z.boolean().optional(),
  /** Where the real shop was last served. */
  siteUrl: z.string().optional(),
});

export type LocalState = z.output<typeof localState>;

const FILE = "local.json";

/** A new folder gets secrets of its own: there are none in the source. */
export function openDataFolder(folder: string): LocalState {
  const path = join(folder, FILE);
  if (!existsSync(path)) {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    saveLocalState(folder, {
      version: 2,
      cookieSecret: newSecret(),
      platformKey: newSecret(),
      storefrontKey: newSecret(),
      encryptionKey: newSecret(),
      seeded: [],
    });
  }
  const state = readLocalState(folder);
  if (state) return state;
  throw new UserError(`${path} cannot be read. Restore it, or delete it to make new secrets.`);
}

/** Nothing, if the file is missing or damaged. */
export function readLocalState(folder: string): LocalState | undefined {
  try {
    return localState.parse(JSON.parse(readFileSync(join(folder, FILE), "utf8")));
  } catch {
    return undefined;
  }
}

function saveLocalState(folder: string, state: LocalState): void {
  const draft = join(folder, `${FILE}.new`);
  writeFileSync(draft, `${JSON.stringify(state, null, 2)}\n`, { mode: 0o600, flush: true });
  renameSync(draft, join(folder, FILE));
}

export function changeLocalState(folder: string, change: Partial<LocalState>): void {
  saveLocalState(folder, { ...openDataFolder(folder), ...change });
}

export function isRealShop({ isReal, siteUrl }: LocalState): boolean {
  return isReal === true || siteUrl !== undefined;
}

/** From then on, `sufra start` refuses the folder. */
export function markAsReal(folder: string, siteUrl: string | undefined): void {
  // A trial's cached answers offer the demo venues and the practice gateway.
  if (!isRealShop(openDataFolder(folder)))
    rmSync(join(folder, "state/cache"), { recursive: true, force: true });
  changeLocalState(folder, { isReal: true, siteUrl });
}

/** The whole command that opens the folder's shop. */
export function startCommand(folder: string, siteUrl = openDataFolder(folder).siteUrl): string {
  const quoted = /^[\w./:-]+$/.test(folder) ? folder : `'${folder.replaceAll("'", "'\\''")}'`;
  const data = folder === resolve(DEFAULT_DATA_FOLDER) ? "" : `SUFRA_DATA=${quoted} `;
  return siteUrl || isRealShop(openDataFolder(folder))
    ? `${data}SITE_URL=${siteUrl ?? "https://order.example.com"} sufra serve`
    : `${data}sufra start`;
}
