import type { Context } from "hono";
import { subscriberOf } from "~/domain/client-address";
import type { Language } from "~/domain/language";
import { FORWARDING_HEADERS } from "~/v5/contract/headers";
import { hasHash } from "../secrets/digest";
import type { ApiEnv } from "./router";

export interface Caller {
  readonly language: Language | undefined;
  readonly isStorefront: boolean;
  /** Their address, for rate limits. */
  readonly client: string;
  /** The origin of the storefront that they are on, for links in messages. */
  readonly site: string | undefined;
}

/** A forwarded address and site are believed only from the storefront, which proves itself with its key. */
export async function callerOf({ req, env, var: { language } }: Context<ApiEnv>): Promise<Caller> {
  const isStorefront = await hasHash(req.header(FORWARDING_HEADERS.key), env.STOREFRONT_KEY_HASH);
  const address = req.header(isStorefront ? FORWARDING_HEADERS.client : "CF-Connecting-IP");
  const site = (isStorefront && req.header(FORWARDING_HEADERS.site)) || "";
  return {
    language,
    isStorefront,
    client: subscriberOf(address ?? ""),
    site: /^https?:\/\/[\w.:[\]-]+$/.test(site) ? site : undefined,
  };
}

export function bearerOf({ req }: Context<ApiEnv>): string | undefined {
  return /^Bearer (.+)$/i.exec(req.header("Authorization") ?? "")?.[1];
}
