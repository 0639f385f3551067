import { join } from "node:path";
import { Miniflare, type WorkerOptions } from "miniflare";
import { hashOf } from "../secret";
import type { Operator } from "../shop/operator";
import { demoVenueIds, markSeededVenues } from "../venues/demo";
import { type LocalState, openDataFolder } from "./data-folder";
import { ignoreLateWakeUps } from "./late-wake-ups";
import { type Database, migrate } from "./migrate";
import { requireFreePorts } from "./ports";
import { answerScaling } from "./scaler";
import type { LocalSettings } from "./settings";
import { withWatchdog } from "./watchdog";
import { builtWorker } from "./worker-options";

export interface LocalApi extends Operator {
  readonly database: Database;
  /** Runs what the cron would at that time. Miniflare has no cron of its own. */
  sweep(now: number): Promise<void>;
}

export interface Runtime {
  readonly storefrontUrl: URL;
  /** The bundled API, unless another server is used. */
  readonly api: LocalApi | undefined;
  stop(): Promise<void>;
}

export const API_WORKER = "sufra-api";
const SWEEP_EVERY_MS = 20_000;
/** A line for each request would bury the passcodes that a local run prints. */
const LOG_LEVEL = "warn";

/** Both built workers in one workerd, on a migrated database in the data folder. */
export async function startRuntime(settings: LocalSettings): Promise<Runtime> {
  const { host, port, apiPort, dataFolder, apiBaseUrl, onLog } = settings;
  await requireFreePorts(host, apiBaseUrl ? { PORT: port } : { PORT: port, API_PORT: apiPort });
  const state = openDataFolder(dataFolder);
  ignoreLateWakeUps();
  const miniflare = new Miniflare({
    host,
    port,
    cf: false,
    inspectorPort: settings.inspectorPort,
    handleStructuredLogs:
      onLog && (({ message }: { message: string }): undefined => void onLog(message)),
    // A storefront alone stores only a cache, and so need not own the folder.
    defaultPersistRoot: apiBaseUrl ? undefined : join(dataFolder, "state"),
    workers: [
      storefrontWorker(settings, state),
      ...(apiBaseUrl ? [] : [apiWorker(settings, state)]),
    ],
  });
  let timer: NodeJS.Timeout | undefined;
  const stop = (): Promise<void> => {
    clearInterval(timer);
    return miniflare.dispose();
  };
  try {
    const storefrontUrl = await withWatchdog(settings.lock, () => miniflare.ready);
    if (apiBaseUrl) return { storefrontUrl, api: undefined, stop };
    const database = await miniflare.getD1Database("DB", API_WORKER);
    await migrate(database);
    const worker = await miniflare.getWorker(API_WORKER);
    const sweep = async (now: number): Promise<void> => {
      const { outcome } = await worker.scheduled({ scheduledTime: new Date(now) });
      if (outcome !== "ok") console.error(`The sweep ended with: ${outcome}`);
    };
    const report = (error: unknown): void => console.error("The sweep failed:", String(error));
    if (!settings.withoutCron)
      timer = setInterval(() => sweep(Date.now()).catch(report), SWEEP_EVERY_MS).unref();
    const url = await miniflare.unsafeGetDirectURL(API_WORKER);
    const api = { url, key: state.platformKey, database, sweep };
    if (state.version === 1) await markSeededVenues(api, dataFolder);
    return { storefrontUrl, api, stop };
  } catch (error) {
    await stop().catch(() => undefined);
    throw error;
  }
}

export function storefrontVariables(
  settings: LocalSettings,
  state: LocalState,
): Record<string, string> {
  const { apiBaseUrl, cacheSeconds, asDeployed, siteUrl } = settings;
  return {
    STOREFRONT_KEY: settings.storefrontKey ?? state.storefrontKey,
    COOKIE_SECRETS: settings.cookieSecrets ?? state.cookieSecret,
    ...settings.maps,
    LOG_LEVEL: settings.logLevel ?? LOG_LEVEL,
    ...(cacheSeconds !== undefined && { CACHE_SECONDS: String(cacheSeconds) }),
    ...(apiBaseUrl && { API_BASE_URL: apiBaseUrl }),
    ...(asDeployed && siteUrl && { SITE_URL: siteUrl }),
    ...(!asDeployed && { PLAIN_HTTP: "true" }),
    ...(!asDeployed && !apiBaseUrl && { DEMO_VENUES: demoVenueIds().join() }),
  };
}

function storefrontWorker(settings: LocalSettings, state: LocalState): WorkerOptions {
  return {
    ...builtWorker("storefront"),
    name: "sufra",
    bindings: storefrontVariables(settings, state),
    ...(settings.apiBaseUrl && { serviceBindings: {} }),
  };
}

function apiWorker(settings: LocalSettings, state: LocalState): WorkerOptions {
  const { host, apiPort, asDeployed, siteUrl } = settings;
  const built = builtWorker("api");
  return {
    ...built,
    // Lets this process call the worker's scheduled handler.
    compatibilityFlags: [...(built.compatibilityFlags ?? []), "service_binding_extra_handlers"],
    name: API_WORKER,
    images: undefined,
    serviceBindings: { SCALER: answerScaling, ...(!asDeployed && { LOCAL_RUN: API_WORKER }) },
    bindings: {
      ENCRYPTION_KEY: state.encryptionKey,
      COOKIE_SECRETS: settings.cookieSecrets ?? state.cookieSecret,
      ...(asDeployed && siteUrl && { SITE_URL: siteUrl, API_URL: siteUrl }),
      ...settings.apiVariables,
      LOG_LEVEL: settings.logLevel ?? LOG_LEVEL,
      PLATFORM_KEY_HASH: hashOf(state.platformKey),
      STOREFRONT_KEY_HASH: hashOf(settings.storefrontKey ?? state.storefrontKey),
    },
    unsafeDirectSockets: [{ host, port: apiPort }],
  };
}
