import { z } from "zod";
import { DAY_MS } from "~/domain/duration";
import { type CookieJar, PREFERENCES_NAME } from "./cookies/jar.server";
import { schemaCookie } from "./cookies/schema-cookie.server";

export const APPEARANCES = ["auto", "off", "on"] as const;

const preferences = z.object({
  /** For venues that leave dark_mode on auto. */
  darkMode: z.enum(APPEARANCES).optional(),
  /** By business. A yes names the trackers that it was given to; a no is empty. */
  consents: z.array(z.tuple([z.int(), z.string()])).default([]),
});

export type Preferences = z.output<typeof preferences>;

/** Many visitors have the same ones, so they are part of a cached page's key. */
const PREFERENCES_COOKIE = schemaCookie<Preferences>(preferences, {
  name: PREFERENCES_NAME,
  lastsMs: 180 * DAY_MS,
});

export function readPreferences(cookies: CookieJar): Preferences {
  return cookies.read(PREFERENCES_COOKIE) ?? { consents: [] };
}

export function changePreferences(cookies: CookieJar, change: Partial<Preferences>): void {
  cookies.write(PREFERENCES_COOKIE, { ...readPreferences(cookies), ...change });
}
