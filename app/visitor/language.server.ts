import { parse, serialize } from "cookie";
import type { Language } from "~/domain/language";

const NAME = "i18n_redirected";
const YEAR_SECONDS = 365 * 24 * 60 * 60;

export function savedLanguage(request: Request): string | undefined {
  return parse(request.headers.get("Cookie") ?? "")[NAME];
}

/** The one cookie that is plain: it holds nothing private. */
export function languageCookie(language: Language): string {
  return serialize(NAME, language, { path: "/", sameSite: "lax", maxAge: YEAR_SECONDS });
}
