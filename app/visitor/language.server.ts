import { parse, serialize } from "cookie";
import { LanguageDetector } from "remix-i18next/server";
import type { Language } from "~/domain/language";
import { DEFAULT_LANGUAGE, LANGUAGES } from "~/domain/language";

const NAME = "i18n_redirected";
const YEAR_SECONDS = 365 * 24 * 60 * 60;

/**
 * The saved language and then the browser's, for remix-i18next to weigh and match. It would read `q=0`
 * as a yes, and prefer any exact tag to the first choice's language, so refusals and regions are left out.
 */
function wantedLanguages(request: Request): string[] {
  const accepted = request.headers.get("Accept-Language")?.split(",") ?? [];
  return [parse(request.headers.get("Cookie") ?? "")[NAME] ?? "", ...accepted]
    .map((entry) => entry.toLowerCase().replace(/\s|[-_][^;]*/g, ""))
    .filter((entry) => !/;q=0(\.0*)?$/.test(entry))
    .map((entry) => entry.replace(/^nb\b/, "no"));
}

const detector = new LanguageDetector({
  supportedLanguages: [...LANGUAGES],
  fallbackLanguage: DEFAULT_LANGUAGE,
  // Its "cookie" reads Remix's own encoding, and its "header" gives up after the first language.
  order: ["custom"],
  findLocale: async (request): Promise<string[]> => wantedLanguages(request),
});

export async function detectLanguage(request: Request): Promise<Language> {
  return (await detector.detect(request)) as Language;
}

/** The one cookie that is plain: it holds nothing private. */
export function languageCookie(language: Language): string {
  return serialize(NAME, language, { path: "/", sameSite: "lax", maxAge: YEAR_SECONDS });
}
