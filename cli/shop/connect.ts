import { existsSync } from "node:fs";
import { isLoopback } from "~/domain/host";
import { isWebAddress } from "~/domain/social";
import { siteAnswer } from "~/v5/contract/operator";
import { isRealShop, openDataFolder, startCommand } from "../local/data-folder";
import { claimFolder } from "../local/ownership";
import { DEFAULT_PORT, localSettings, requireSiteUrl } from "../local/settings";
import { failWhenInterrupted } from "../signals";
import { UserError } from "../user-error";
import { callOperator, type Operator } from "./operator";

/** The shop that a command works on. */
export interface Connection extends Operator {
  /** The storefront's origin, if it is known. */
  readonly site: string | undefined;
  /** Nothing, with `--remote`. */
  readonly dataFolder?: string;
  /** For a data folder whose server is not running: the command that starts it. */
  readonly startWith: string | undefined;
}

export const REMOTE_OPTIONS = { remote: { type: "string" }, key: { type: "string" } } as const;

export const REMOTE_HELP = `  --remote <url>      Another shop's API, in place of the local one
  --key <key>         Its platform key, or an owner's. SUFRA_KEY keeps it out of your history`;

interface Remote {
  readonly remote?: string | undefined;
  readonly key?: string | undefined;
}

/** Works on a deployed shop, on the running local one, or else on the data folder itself. */
export async function withShop(
  flags: Remote,
  work: (shop: Connection) => Promise<void>,
  { makesFolder = false }: { makesFolder?: boolean } = {},
): Promise<void> {
  if (flags.remote !== undefined)
    return work(await remoteShop(flags.remote, flags.key ?? process.env.SUFRA_KEY));
  const settings = localSettings(process.env);
  if (settings.apiBaseUrl)
    throw new UserError(
      "API_BASE_URL is set, so there is no local API. Name the API to work on with --remote.",
    );
  const { dataFolder } = settings;
  if (!makesFolder && !existsSync(dataFolder))
    throw new UserError(
      `There is no shop in ${dataFolder}. Check SUFRA_DATA or --remote, or make one with sufra import or sufra start.`,
    );
  const { lock, server } = await claimFolder(dataFolder);
  const state = openDataFolder(dataFolder);
  const key = flags.key ?? state.platformKey;
  if (server)
    return work({
      url: new URL(server.api),
      key,
      site: server.site,
      dataFolder,
      startWith: undefined,
    });

  failWhenInterrupted();
  const siteUrl = settings.siteUrl ? requireSiteUrl(settings.siteUrl) : state.siteUrl;
  // Only now, since the runtime takes a second to load.
  const { startRuntime } = await import("../local/runtime");
  const { api, stop } = await startRuntime({
    ...settings,
    host: "127.0.0.1",
    port: 0,
    apiPort: 0,
    asDeployed: siteUrl !== undefined || isRealShop(state),
    siteUrl,
    withoutCron: true,
    lock,
  });
  try {
    if (api)
      await work({
        url: api.url,
        key,
        site: siteUrl ?? `http://127.0.0.1:${settings.port || DEFAULT_PORT}`,
        dataFolder,
        startWith: startCommand(dataFolder, siteUrl),
      });
  } finally {
    await stop();
    lock.release();
  }
}

async function remoteShop(address: string, key: string | undefined): Promise<Connection> {
  if (!isWebAddress(address))
    throw new UserError(
      "--remote: Expected the API's address, such as https://sufra-api.example.workers.dev",
    );
  const url = new URL(address.replace(/\/*$/, "/"));
  if (url.protocol === "http:" && !isLoopback(url))
    throw new UserError("--remote: Use https, or the key could be read on the way");
  if (url.username || url.password)
    throw new UserError(
      "--remote: Leave the user name and password out of the address, and give the key in SUFRA_KEY",
    );
  if (!key || !/^[!-~]+$/.test(key.trim()))
    throw new UserError("--remote needs a key, in SUFRA_KEY or --key");
  const operator = { url, key: key.trim() };
  const { site } = await callOperator(operator, "site", siteAnswer);
  return { ...operator, site: site.replace(/\/+$/, "") || undefined, startWith: undefined };
}

/** Where customers find a venue's page. A local run has no certificate for a venue's own domain. */
export function addressOf({ site = "" }: Connection, domain: unknown, path: string): string {
  return (domain && !site.startsWith("http:") ? `https://${domain}` : site) + path;
}

/** A command to suggest next. Without `--remote` it would work on the local shop instead. */
export function nextCommand(words: string, { remote }: Remote): string {
  return `sufra ${words}${remote === undefined ? "" : ` --remote ${remote}`}`;
}
