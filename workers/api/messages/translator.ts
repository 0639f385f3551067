import type { Conventions } from "~/domain/conventions";
import { DEFAULT_LANGUAGE, type Language } from "~/domain/language";
import { lookUpIn, type Messages } from "~/domain/messages";
import type { ApiTranslate } from "./sections";

/** For the few words that the API itself sends to a customer. */
export async function translatorFor(language: string = DEFAULT_LANGUAGE): Promise<ApiTranslate> {
  try {
    const file: { default: Messages } = await import(
      `../../../build/api-messages/${language}.json`
    );
    const t = lookUpIn(file.default, language);
    // A phone gives a message's lines a meaning of their own, so a name must not start one.
    return (key, values) => t(key, values).replace(/\s*\n\s*/g, " ");
  } catch (error) {
    if (language === DEFAULT_LANGUAGE) throw error;
    return translatorFor(DEFAULT_LANGUAGE);
  }
}

/** How that language writes dates and times. */
export async function conventionsFor(language: Language): Promise<Conventions> {
  const file: { default: Conventions } = await import(`../../../locales/cldr/${language}.json`);
  return file.default;
}
