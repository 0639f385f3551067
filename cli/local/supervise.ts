import { setTimeout as sleep } from "node:timers/promises";
import { readLocalState } from "./data-folder";
import { isListening } from "./ports";
import { type Runtime, startRuntime } from "./runtime";
import type { LocalSettings } from "./settings";

const CHECK_EVERY_MS = 1000;

/**
 * Starts the workers again, on the same ports, when workerd has died, which Miniflare does not notice,
 * or when a restore has brought the folder other secrets.
 */
export async function supervise(first: Runtime, settings: LocalSettings): Promise<never> {
  const ports = {
    port: Number(first.storefrontUrl.port),
    apiPort: Number(first.api?.url.port ?? 0),
  };
  let runtime = first;
  for (;;) {
    await sleep(CHECK_EVERY_MS);
    const { api, storefrontUrl } = runtime;
    const hasNewSecrets =
      api && (readLocalState(settings.dataFolder)?.platformKey ?? api.key) !== api.key;
    if (!hasNewSecrets && (await isListening(storefrontUrl))) continue;
    console.error(
      `${hasNewSecrets ? "The secrets have changed" : "The workers stopped"}. Starting the workers again…`,
    );
    await runtime.stop().catch(() => undefined);
    runtime = await startRuntime({ ...settings, ...ports });
  }
}
