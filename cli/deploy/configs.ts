import { experimental_readRawConfig } from "wrangler";
import { CONFIGS } from "../local/worker-options";
import { inPackage } from "../package-root";

export interface Target {
  /** Of the storefront, the database and the bucket. The API's has `-api` after it. */
  readonly name: string;
  /** The storefront's own host name. */
  readonly domain: string | undefined;
  /** Another v5 server. The storefront is then deployed alone. */
  readonly apiBaseUrl: string | undefined;
}

export function apiName({ name }: Target): string {
  return `${name}-api`;
}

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
        migrations_dir: inPackage("workers/api/db/migrations"),
      },
    ],
    r2_buckets: [{ binding: "FILES", bucket_name: name }],
  };
}

export function storefrontConfig(target: Target): object {
  const { name, domain, apiBaseUrl } = target;
  return {
    ...built("storefront"),
    name,
    assets: { directory: inPackage("build/client") },
    services: apiBaseUrl ? [] : [{ binding: "API", service: apiName(target) }],
    vars: apiBaseUrl ? { API_BASE_URL: apiBaseUrl } : {},
    ...(domain && { routes: [{ pattern: domain, custom_domain: true }] }),
  };
}
