import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod";
import { siteAnswer } from "~/v5/contract/operator";
import { callOperator } from "../shop/operator";
import { openDataFolder } from "./data-folder";

const FILE = "server.json";

const runningNote = z.object({ version: z.literal(1), site: z.url(), api: z.url() });

type RunningServer = z.output<typeof runningNote>;

/** Leaves word in the data folder, for the commands that work on this server. */
export function noteRunning(dataFolder: string, site: URL, api: URL): Promise<void> {
  const reachable = (url: URL): string => url.origin.replace("//0.0.0.0", "//127.0.0.1");
  return writeFile(
    join(dataFolder, FILE),
    JSON.stringify({ version: 1, site: reachable(site), api: reachable(api) }),
  );
}

/** The note outlasts its server, and another may have the port since, so the folder's own key is tried on it. */
export async function runningServer(dataFolder: string): Promise<RunningServer | undefined> {
  try {
    const noted = runningNote.parse(JSON.parse(await readFile(join(dataFolder, FILE), "utf8")));
    await callOperator(
      { url: new URL(noted.api), key: openDataFolder(dataFolder).platformKey },
      "site",
      siteAnswer,
    );
    return noted;
  } catch {
    return undefined;
  }
}
