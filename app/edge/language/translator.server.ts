import type { BackendModule } from "i18next";
import { RemixI18Next } from "remix-i18next/server";
import { DEFAULT_LANGUAGE, LANGUAGES, type Language } from "~/domain/language";
import {
  filledIn,
  type MessageKey,
  type MessageSection,
  type Messages,
  type Translate,
  withoutPluralForm,
} from "~/domain/messages";
import { isolatingValues } from "~/domain/text-direction";
import { loadMessageFile } from "./message-files.server";

export interface Translator {
  readonly t: Translate;
  /** These messages as JSON for the browser, in all their plural forms, with English for one that is missing. */
  messages(keys: readonly MessageKey[]): string;
}

const lazyFiles: BackendModule = {
  type: "backend",
  init: (): void => undefined,
  read: (language, _namespace, done): void => {
    void loadMessageFile(language).then((file) => done(null, file ?? {}));
  },
};

const i18n = new RemixI18Next({
  detection: { supportedLanguages: [...LANGUAGES], fallbackLanguage: DEFAULT_LANGUAGE },
  i18next: { fallbackLng: DEFAULT_LANGUAGE },
  plugins: [lazyFiles],
});

const translators = new Map<Language, Translator>();

export async function translatorFor(language: Language): Promise<Translator> {
  const translator = translators.get(language) ?? (await createTranslator(language));
  translators.set(language, translator);
  return translator;
}

async function createTranslator(language: Language): Promise<Translator> {
  const [t, fallback, own] = await Promise.all([
    i18n.getFixedT(language),
    loadMessageFile(DEFAULT_LANGUAGE),
    loadMessageFile(language),
  ]);
  const picked = new WeakMap<readonly MessageKey[], string>();
  return {
    t: isolatingValues(
      // i18next would fill a later placeholder in where an earlier value holds its name.
      (key, values) => filledIn(t(key, { count: values?.count, skipInterpolation: true }), values),
      language,
    ),
    messages(keys) {
      const messages = picked.get(keys) ?? JSON.stringify(pickMessages(keys, own, fallback));
      picked.set(keys, messages);
      return messages;
    },
  };
}

function pickMessages(
  keys: readonly MessageKey[],
  own: Messages = {},
  fallback: Messages = {},
): Messages {
  const picked: Record<string, Record<string, string>> = {};
  for (const key of keys) {
    const [section, name] = key.split(".") as [MessageSection, string];
    const formsIn = (file: Messages): [string, string][] =>
      Object.entries(file[section] ?? {}).filter(([each]) => withoutPluralForm(each) === name);
    const forms = formsIn(own);
    picked[section] = {
      ...picked[section],
      ...Object.fromEntries(forms.length > 0 ? forms : formsIn(fallback)),
    };
  }
  return picked;
}
