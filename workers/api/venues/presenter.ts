import { DEFAULT_LANGUAGE, type Language, matchLanguage } from "~/domain/language";
import type { WireVenueTax } from "~/v5/contract/tax";
import { pickText, type Text } from "~/v5/venue-file/values";
import type { VenueFile } from "~/v5/venue-file/venue";
import type { Branch } from "./find-branch";

/** Puts one branch's values into one caller's language. */
export interface Presenter {
  readonly branch: Branch;
  text(value: Text | undefined): string;
  languageOf(value: Text): Language;
  picture(file: string | undefined): string;
  taxes(taxes: VenueFile["taxes"]): WireVenueTax[];
}

export function presenterFor(branch: Branch, language: Language | undefined): Presenter {
  const preferred = language ? [language] : [];
  const [firstLanguage] = branch.file.languages;
  const text = (value: Text | undefined): string => pickText(value, preferred, firstLanguage).text;
  return {
    branch,
    text,
    languageOf: (value) => pickText(value, preferred, firstLanguage).language,
    picture: (file) => {
      const name = file && branch.pictures.get(file);
      return name ? `pictures/${name}` : "";
    },
    taxes: (taxes) => taxes.map((tax) => ({ ...tax, name: text(tax.name) })),
  };
}

/** For names that were copied into a row, which outlive the venue's settings. */
export function storedTextIn(
  language: Language | undefined,
  { venueLanguage }: { venueLanguage: string },
): (value: Text) => string {
  const first = matchLanguage(venueLanguage) ?? DEFAULT_LANGUAGE;
  return (value) => pickText(value, language ? [language] : [], first).text;
}
