import { UserError } from "../user-error";

/** In the deployment's own folder, beside its config. */
export const MIGRATIONS = "migrations";

export interface Target {
  /** Of the storefront, the database and the bucket. The API's has `-api` after it. */
  readonly name: string;
  /** The storefront's own host name. */
  readonly domain: string | undefined;
  /** Another v5 server. The storefront is then deployed alone. */
  readonly apiBaseUrl: string | undefined;
}

export function apiName({ name }: Pick<Target, "name">): string {
  return `${name}-api`;
}

export function requireShopName(name: string): string {
  if (/^[a-z0-9][a-z0-9-]{1,48}[a-z0-9]$/.test(name)) return name;
  throw new UserError("--name: Use 3 to 50 lower-case letters, digits and hyphens");
}
