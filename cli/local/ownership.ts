// One process at a time opens a data folder. Any other works through that one, or waits.
import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { siteAnswer } from "~/v5/contract/operator";
import { callOperator } from "../shop/operator";
import { progress } from "../terminal";
import { UserError } from "../user-error";
import { isRealShop, openDataFolder, startCommand } from "./data-folder";
import { type FolderLock, identityOf, tryLockFolder } from "./folder-lock";

const FILE = "server.json";
const RETRY_MS = 100;
const QUIET_TRIES = 50;
const MOST_TRIES = 3000;

const runningNote = z.object({
  version: z.literal(2),
  folder: z.string(),
  site: z.url(),
  api: z.url(),
});

type RunningServer = z.output<typeof runningNote>;

type Claim = { lock: FolderLock; server?: undefined } | { server: RunningServer; lock?: undefined };

/** The folder itself, or the server that has it. It waits while a command has it, or a server is starting. */
export async function claimFolder(folder: string): Promise<Claim> {
  for (let tries = 1; tries <= MOST_TRIES; tries++) {
    const lock = tryLockFolder(folder);
    if (lock) {
      await rm(join(folder, FILE), { force: true });
      return { lock };
    }
    const server = await runningServer(folder);
    if (server) return { server };
    if (tries === QUIET_TRIES)
      progress(`Waiting for another sufra command to finish with ${folder}`);
    await sleep(RETRY_MS);
  }
  throw new UserError(
    `${folder} is still in use by another sufra command. Stop that one, or let it finish.`,
  );
}

/** For a server, which keeps the folder for as long as it runs. */
export async function requireOwnFolder(folder: string): Promise<FolderLock> {
  const { lock, server } = await claimFolder(folder);
  if (server)
    throw new UserError(`${folder} is in use: Sufra is already running at ${server.site}`);
  return lock;
}

/** For a trial run, whose practice payments and printed passcodes must never reach a real shop's customers. */
export async function requireDemoFolder(folder: string): Promise<FolderLock> {
  const lock = await requireOwnFolder(folder);
  const state = openDataFolder(folder);
  if (!isRealShop(state)) return lock;
  const shop = state.siteUrl ? `the real shop at ${state.siteUrl}` : "a real shop";
  throw new UserError(
    `${folder} holds ${shop}. Run it with sufra serve, or set SUFRA_DATA to another folder for a trial.\n  ${startCommand(folder)}`,
  );
}

/** Leaves word in the data folder, for the commands that work on this server. */
export function noteRunning(folder: string, site: URL, api: URL): Promise<void> {
  const reachable = (url: URL): string => url.origin.replace("//0.0.0.0", "//127.0.0.1");
  const note: RunningServer = {
    version: 2,
    folder: identityOf(folder),
    site: reachable(site),
    api: reachable(api),
  };
  return writeFile(join(folder, FILE), JSON.stringify(note));
}

/** A copy of a folder has its note and its keys too, so the note names the one folder that it is true of. */
async function runningServer(folder: string): Promise<RunningServer | undefined> {
  try {
    const noted = runningNote.parse(JSON.parse(await readFile(join(folder, FILE), "utf8")));
    if (noted.folder !== identityOf(folder)) return undefined;
    await callOperator(
      { url: new URL(noted.api), key: openDataFolder(folder).platformKey },
      "site",
      siteAnswer,
    );
    return noted;
  } catch {
    return undefined;
  }
}
