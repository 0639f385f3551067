import { readFileSync } from "node:fs";
import type { WorkerOptions } from "miniflare";
import { unstable_getMiniflareWorkerOptions } from "wrangler";
import { inPackage } from "../package-root";

export const CONFIGS = { storefront: "wrangler.toml", api: "workers/api/wrangler.toml" };

/** The bundle that a deployment would upload, with the bindings that its wrangler.toml names. */
export function builtWorker(name: keyof typeof CONFIGS): WorkerOptions {
  const { workerOptions } = unstable_getMiniflareWorkerOptions(inPackage(CONFIGS[name]));
  const path = inPackage("build/workers", name, "index.js");
  return {
    ...workerOptions,
    modulesRoot: inPackage("build/workers", name),
    modules: [{ type: "ESModule", path, contents: readFileSync(path, "utf8") }],
  };
}
