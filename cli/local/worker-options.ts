import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { WorkerOptions } from "miniflare";
import { unstable_getMiniflareWorkerOptions } from "wrangler";
import { inPackage } from "../package-root";

export const CONFIGS = { storefront: "wrangler.toml", api: "workers/api/wrangler.toml" };

/** The bundle that a deployment would upload, with the bindings that its wrangler.toml names. */
export function builtWorker(name: keyof typeof CONFIGS): WorkerOptions {
  const { workerOptions } = unstable_getMiniflareWorkerOptions(inPackage(CONFIGS[name]));
  const folder = inPackage("build/workers", name);
  const path = join(folder, "index.js");
  const compiled = readdirSync(folder).filter((file) => file.endsWith(".wasm"));
  return {
    ...workerOptions,
    modulesRoot: folder,
    modules: [
      { type: "ESModule", path, contents: readFileSync(path, "utf8") },
      ...compiled.map((file) => ({
        type: "CompiledWasm" as const,
        path: join(folder, file),
        contents: readFileSync(join(folder, file)),
      })),
    ],
  };
}
