import { createContext, type ReactElement, type ReactNode, useContext, useMemo } from "react";
import type { Language } from "~/domain/language";
import { lookUpIn, type Messages, type Translate, type WithMessages } from "~/domain/messages";
import { isolatingValues } from "~/domain/text-direction";

interface RefusalMessage {
  readonly language: Language;
  readonly messages: Messages;
  readonly t: Translate;
}

const WordingContext = createContext<RefusalMessage>({
  language: "en",
  messages: {},
  t: (key) => key,
});

interface Props {
  readonly language: Language;
  /** What each route of the page has brought. They add to those of a provider above. */
  readonly parts: readonly WithMessages["messages"][];
  readonly children: ReactNode;
}

export function MessagesProvider({ language, parts, children }: Props): ReactElement {
  const outer = useContext(WordingContext).messages;
  const wording = useMemo((): RefusalMessage => {
    const merged: Record<string, Record<string, string>> = { ...outer };
    for (const [section, texts] of parts.flatMap((part) =>
      Object.entries(JSON.parse(part ?? "{}") as Messages),
    ))
      merged[section] = { ...merged[section], ...texts };
    return { language, messages: merged, t: isolatingValues(lookUpIn(merged, language), language) };
  }, [language, outer, parts]);
  return <WordingContext.Provider value={wording}>{children}</WordingContext.Provider>;
}

export function useTranslate(): Translate {
  return useContext(WordingContext).t;
}

export function useLanguage(): Language {
  return useContext(WordingContext).language;
}
