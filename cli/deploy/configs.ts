import { experimental_readRawConfig } from "wrangler";
import { CONFIGS } from "../local/worker-options";
import { inPackage } from "../package-root";
import { apiName, MIGRATIONS, type Target } from "./target";

/** The package's own wrangler.toml, pointed at its built bundle. It has no variables, so no demo feature is on. */
function built(worker: keyof typeof CONFIGS): object {
  const { rawConfig } = experimental_readRawConfig({ config: inPackage(CONFIGS[worker]) });
  return {
    ...rawConfig,
    main: inPackage("build/workers", worker, "index.js"),
    no_bundle: true,
    workers_dev: true,
  };
}

export function apiConfig(target: Target, databaseId: string): object {
  const { name } = target;
  return {
    ...built("api"),
    name: apiName(target),
    d1_databases: [
      {
        binding: "DB",
        database_name: name,
        database_id: databaseId,
        migrations_dir: MIGRATIONS,
      },
    ],
    r2_buckets: [{ binding: "FILES", bucket_name: name }],
  };
}

export function storefrontConfig(target: Target): object {
  const { name, apiBaseUrl } = target;
  return {
    ...built("storefront"),
    name,
    assets: { directory: inPackage("build/client") },
    services: apiBaseUrl ? [] : [{ binding: "API", service: apiName(target) }],
    vars: apiBaseUrl ? { API_BASE_URL: apiBaseUrl } : {},
  };
}
