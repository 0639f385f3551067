import { createContext, type ReactElement, type ReactNode, useContext, useMemo } from "react";
import type { Language } from "~/domain/language";
import { isolatingValues, lookUpIn, type Messages, type Translate } from "~/domain/messages";

interface Wording {
  readonly language: Language;
  readonly t: Translate;
}

const WordingContext = createContext<Wording>({ language: "en", t: (key) => key });

interface Props {
  readonly language: Language;
  /** What each route of the page has brought. */
  readonly parts: readonly (Messages | undefined)[];
  readonly children: ReactNode;
}

export function MessagesProvider({ language, parts, children }: Props): ReactElement {
  const wording = useMemo((): Wording => {
    const merged: Record<string, Record<string, string>> = {};
    for (const [section, texts] of parts.flatMap((part) => Object.entries(part ?? {})))
      merged[section] = { ...merged[section], ...texts };
    return { language, t: isolatingValues(lookUpIn(merged, language), language) };
  }, [language, parts]);
  return <WordingContext.Provider value={wording}>{children}</WordingContext.Provider>;
}

export function useTranslate(): Translate {
  return useContext(WordingContext).t;
}

export function useLanguage(): Language {
  return useContext(WordingContext).language;
}
