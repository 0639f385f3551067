import { resolve } from "node:path";
import { z } from "zod";
import { isPlainAndPublic } from "~/domain/host";
import { isWebAddress } from "~/domain/social";
import { type MapVariables, mapVariables } from "~/edge/maps/settings";
import { LOG_LEVELS, type LogLevel } from "~/log/log.server";
import { UserError } from "../user-error";
import type { FolderLock } from "./folder-lock";

export interface LocalSettings {
  readonly host: string;
  readonly port: number;
  readonly apiPort: number;
  readonly dataFolder: string;
  /** Another v5 server. The bundled one is then not started. */
  readonly apiBaseUrl?: string | undefined;
  readonly cookieSecrets?: string | undefined;
  readonly storefrontKey?: string | undefined;
  readonly cacheSeconds?: number | undefined;
  readonly maps?: MapVariables;
  readonly logLevel?: LogLevel | undefined;
  /** Takes each line that the workers log, in place of the terminal. */
  readonly onLog?: (line: string) => void;
  /** For a profiler. 0 picks a free one. */
  readonly inspectorPort?: number;
  /** Runs the workers as a deployment would: no demo venue, no practice gateway and no printed passcode. */
  readonly asDeployed?: boolean;
  /** A served shop's public origin. */
  readonly siteUrl?: string | undefined;
  /** The addresses and ranges whose `X-Forwarded-For` a served shop believes. */
  readonly trustedProxies?: readonly string[];
  /** For a command, whose folder may be a copy: it must not send the live shop's refunds and messages again. */
  readonly withoutCron?: boolean;
  /** The data folder's, which is kept until workerd has ended. */
  readonly lock?: FolderLock | undefined;
  /** For the API worker: its gateways and its sender. */
  readonly apiVariables?: Readonly<Record<string, string | undefined>>;
}

export const DEFAULT_PORT = 8787;
export const DEFAULT_DATA_FOLDER = ".sufra";

const API_VARIABLE = /^(TWILIO_\w+|(STRIPE|TAP|META|TIKTOK|PUSH)_BASE_URL|API_URL|ENCRYPTION_KEY)$/;

const PORT_HINT = "Expected a port number from 0 to 65535";
const port = z.coerce.number(PORT_HINT).int(PORT_HINT).min(0, PORT_HINT).max(65_535, PORT_HINT);

const environment = z.object({
  HOST: z.string().default("127.0.0.1"),
  PORT: port.default(DEFAULT_PORT),
  API_PORT: port.optional(),
  SUFRA_DATA: z.string().default(DEFAULT_DATA_FOLDER),
  API_BASE_URL: z
    .url({ protocol: /^https?$/, error: "Expected an http or https address" })
    .optional(),
  SITE_URL: z.string().optional(),
  TRUSTED_PROXIES: z.string().default(""),
  COOKIE_SECRETS: z
    .string()
    .regex(/^[^,]{32,}(,[^,]{32,})*$/, "Each secret needs at least 32 characters")
    .optional(),
  STOREFRONT_KEY: z.string().optional(),
  CACHE_SECONDS: z.coerce.number().min(0).max(60).optional(),
  LOG_LEVEL: z.enum(LOG_LEVELS).optional(),
  ...mapVariables.shape,
});

export function localSettings(variables: NodeJS.ProcessEnv): LocalSettings {
  const given = Object.fromEntries(Object.entries(variables).filter(([, value]) => value));
  const { data, error } = environment.safeParse(given);
  if (error) {
    throw new UserError(
      error.issues.map(({ path, message }) => `${path.join()}: ${message}`).join("\n"),
    );
  }
  for (const name of ["API_BASE_URL", "GEOCODER_URL", "TILE_URL", "SITE_URL"] as const)
    if (/^\w+:\/\/[^/?#]*@/.test(data[name] ?? ""))
      throw new UserError(
        `${name}: Leave the user name and password out of the address. They would be shown, and never sent.`,
      );
  return {
    siteUrl: data.SITE_URL,
    trustedProxies: data.TRUSTED_PROXIES.split(/[\s,]+/).filter(Boolean),
    host: data.HOST,
    port: data.PORT,
    // Port 0 asks for any free port, and has no next one.
    apiPort: data.API_PORT ?? (data.PORT && data.PORT + 1),
    dataFolder: resolve(data.SUFRA_DATA),
    apiBaseUrl: data.API_BASE_URL,
    cookieSecrets: data.COOKIE_SECRETS,
    storefrontKey: data.STOREFRONT_KEY,
    cacheSeconds: data.CACHE_SECONDS,
    maps: mapVariables.parse(data),
    logLevel: data.LOG_LEVEL,
    apiVariables: Object.fromEntries(
      Object.entries(given).filter(([name]) => API_VARIABLE.test(name)),
    ),
  };
}

/** The origin that `SITE_URL` names. */
export function requireSiteUrl(given: string | undefined): string {
  const example = "as in SITE_URL=https://order.example.com";
  if (!given || !isWebAddress(given))
    throw new UserError(`SITE_URL: Give the shop's public address, ${example}`);
  const url = new URL(given);
  if (url.href !== `${url.origin}/`)
    throw new UserError(
      `SITE_URL: A shop has a whole host name, so leave out what follows it, ${example}`,
    );
  if (isPlainAndPublic(url))
    throw new UserError(
      "SITE_URL: Use https, or customers' details and logins could be read on the way",
    );
  return url.origin;
}
