import { z } from "zod";
import { DAY_MS } from "~/domain/duration";
import type { CookieJar } from "./cookies/jar.server";
import { schemaCookie } from "./cookies/schema-cookie.server";

const THEME_COOKIE = schemaCookie(z.string(), { name: "sufra_theme", lastsMs: DAY_MS });

/** `?theme_id=2` shows one of a venue's other themes for a day, and an empty one ends that. */
export function chosenThemeId(url: URL, cookies: CookieJar): string {
  const asked = url.searchParams.get("theme_id");
  if (asked !== null && /^\d{1,4}$/.test(asked)) cookies.write(THEME_COOKIE, asked);
  else if (asked !== null) cookies.clear(THEME_COOKIE);
  return cookies.read(THEME_COOKIE) ?? "";
}
