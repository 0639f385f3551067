import { resolve } from "node:path";
import { z } from "zod";
import { type MapVariables, mapVariables } from "~/edge/maps/settings";
import { LOG_LEVELS, type LogLevel } from "~/log/log.server";
import { UserError } from "../user-error";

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
  /** Runs the API as a deployment would: no practice gateway, and no passcode in the terminal. */
  readonly asDeployed?: boolean;
  /** For the API worker: its gateways and its sender. */
  readonly apiVariables?: Readonly<Record<string, string | undefined>>;
}

export const DEFAULT_PORT = 8787;

const API_VARIABLE = /^(TWILIO_\w+|(STRIPE|TAP|META|TIKTOK)_BASE_URL|API_URL|ENCRYPTION_KEY)$/;

const PORT_HINT = "Expected a port number from 0 to 65535";
const port = z.coerce.number(PORT_HINT).int(PORT_HINT).min(0, PORT_HINT).max(65_535, PORT_HINT);

const environment = z.object({
  HOST: z.string().default("127.0.0.1"),
  PORT: port.default(DEFAULT_PORT),
  API_PORT: port.optional(),
  SUFRA_DATA: z.string().default(".sufra"),
  API_BASE_URL: z
    .url({ protocol: /^https?$/, error: "Expected an http or https address" })
    .optional(),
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
  return {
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
