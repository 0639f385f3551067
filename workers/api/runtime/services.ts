import { type DrizzleD1Database, drizzle } from "drizzle-orm/d1";
import { log } from "~/log/log.server";

export interface Bindings {
  readonly DB: D1Database;
  readonly FILES: R2Bucket;
  readonly IMAGES?: ImagesBinding;
  /** Stands in for Images outside Cloudflare. */
  readonly SCALER?: Fetcher;
  readonly PLATFORM_KEY_HASH?: string;
  readonly STOREFRONT_KEY_HASH?: string;
  /** Encrypts each business's gateway keys. */
  readonly ENCRYPTION_KEY?: string;
  /** The storefront's, which the API holds only so that a backup can carry them. */
  readonly COOKIE_SECRETS?: string;
  /** This API's public address, for a gateway's webhooks. */
  readonly API_URL?: string;
  readonly LOCAL_RUN?: unknown;
  readonly LOG_LEVEL?: string;
  /** The storefront's address, for the links that commands print. */
  readonly SITE_URL?: string;
  readonly STRIPE_BASE_URL?: string;
  readonly TAP_BASE_URL?: string;
  readonly META_BASE_URL?: string;
  readonly TIKTOK_BASE_URL?: string;
  readonly PUSH_BASE_URL?: string;
  readonly TWILIO_BASE_URL?: string;
  readonly TWILIO_ACCOUNT_SID?: string;
  readonly TWILIO_AUTH_TOKEN?: string;
  readonly TWILIO_SMS_FROM?: string;
  readonly TWILIO_WHATSAPP_FROM?: string;
  readonly TWILIO_PASSCODE_TEMPLATE?: string;
  readonly TWILIO_ORDER_TEMPLATE?: string;
  readonly TWILIO_UPDATE_TEMPLATE?: string;
}

export interface Services {
  readonly db: DrizzleD1Database;
  readonly files: R2Bucket;
  readonly env: Bindings;
}

/** Drizzle's own logger misses batches, and is given parameters, which are a customer's details. */
function logging(database: D1Database): D1Database {
  const used: Pick<D1Database, "prepare" | "batch"> = {
    prepare: (sql) => {
      log("debug", "Query", { sql });
      return database.prepare(sql);
    },
    batch: (statements) => database.batch(statements),
  };
  return used as D1Database;
}

export function servicesOf(env: Bindings): Services {
  return {
    db: drizzle(env.LOG_LEVEL === "debug" ? logging(env.DB) : env.DB),
    files: env.FILES,
    env,
  };
}

/**
 * Whether the practice gateway and printed messages are on. The mark is a service binding, which
 * no variable or secret on a deployed worker can pass for.
 */
export function isLocalRun({ LOCAL_RUN }: Bindings): boolean {
  return typeof (LOCAL_RUN as Partial<Fetcher> | undefined)?.fetch === "function";
}
