import { DEFAULT_LANGUAGE, type Language, matchLanguage } from "~/domain/language";
import { lettersOf } from "~/domain/language-marks";
import type { SheetMenu } from "../sheets/read-menu";

/** For each script but Latin, the language that most often has it. */
// biome-ignore format: a list
const BY_SCRIPT: readonly Language[] = ["ar", "ru", "zh", "ja", "ko", "th", "hi", "bn", "el", "hy", "ka", "km", "lo"];

/** The language of the columns that name none, where the header or the names' script shows it. */
export function languageShownBy(
  { dishes, headerLanguages }: SheetMenu,
  spoken: readonly Language[],
): Language | undefined {
  const names = dishes.flatMap(({ name }) => name.bare ?? []);
  const hasKana = names.some((name) => /[\p{sc=Hira}\p{sc=Kana}]/u.test(name));
  // English headers are used with dishes in any language.
  const ofHeader = headerLanguages.includes("en") ? [] : headerLanguages;
  const candidates = [
    ...ofHeader.filter((language) => spoken.includes(language)),
    ...ofHeader,
    ...spoken.filter((language) => !lettersOf(language).test("a")),
    ...BY_SCRIPT,
  ];
  return candidates.find(
    (language) =>
      !(language === "zh" && hasKana) &&
      names.filter((name) => lettersOf(language).test(name)).length > dishes.length / 2,
  );
}

/** For a new venue. Where every name column says what it is in, the first decides. */
export function firstLanguageOf(menu: SheetMenu): Language {
  const { dishes } = menu;
  const [named = ""] = dishes.some(({ name }) => name.bare)
    ? []
    : Object.keys(dishes[0]?.name ?? {});
  return languageShownBy(menu, []) ?? matchLanguage(named) ?? DEFAULT_LANGUAGE;
}
