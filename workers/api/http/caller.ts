import type { Context } from "hono";
import { subscriberOf } from "~/domain/client-address";
import type { Language } from "~/domain/language";
import { FORWARDING_HEADERS } from "~/v5/contract/headers";
import { hasHash } from "../secrets/digest";
import type { ApiEnv } from "./router";

/** Who a message is sent for. */
export interface Caller {
  readonly language: Language | undefined;
  readonly client: string;
  /** The origin of the storefront that they are on, if that is who is calling. */
  readonly site: string | undefined;
}

export async function callerOf(context: Context<ApiEnv>): Promise<Caller> {
  const site = (await isStorefront(context))
    ? context.req.header(FORWARDING_HEADERS.site)
    : undefined;
  return {
    language: context.var.language,
    client: await clientOf(context),
    site: site && /^https?:\/\/[\w.:[\]-]+$/.test(site) ? site : undefined,
  };
}

export function bearerOf({ req }: Context<ApiEnv>): string | undefined {
  return /^Bearer (.+)$/i.exec(req.header("Authorization") ?? "")?.[1];
}

export function isStorefront({ req, env }: Context<ApiEnv>): Promise<boolean> {
  return hasHash(req.header(FORWARDING_HEADERS.key), env.STOREFRONT_KEY_HASH);
}

/** Who is asking, for rate limits. A forwarded address is believed only from the storefront. */
export async function clientOf(context: Context<ApiEnv>): Promise<string> {
  const header = (await isStorefront(context)) ? FORWARDING_HEADERS.client : "CF-Connecting-IP";
  return subscriberOf(context.req.header(header) ?? "");
}
