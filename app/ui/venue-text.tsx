import { createContext, type ReactNode, useContext } from "react";
import { fallbackOrder, type LanguageMarks, lettersOf, marksOf } from "~/domain/language-marks";
import { useLanguage } from "./messages";

export const VenueLanguages = createContext<readonly string[]>([]);

export function useLanguageMarks(text: string, known?: string): LanguageMarks {
  const page = useLanguage();
  const candidates = fallbackOrder(page, useContext(VenueLanguages));
  return marksOf(text, page, known ? [known] : candidates);
}

interface Props {
  readonly children: string;
  /** Where the API has said it. */
  readonly language?: string | undefined;
}

/** A venue's own words. Where they have no translation, they carry their own language and direction. */
export function VenueText({ children: text, language }: Props): ReactNode {
  const marks = useLanguageMarks(text, language);
  return marks.lang ? <span {...marks}>{text}</span> : text;
}

/** For text that may be ours or the venue's. It is marked only if it has no letter of the page's script. */
export function MixedText({ children: text }: { children: string }): ReactNode {
  return lettersOf(useLanguage()).test(text) ? text : <VenueText>{text}</VenueText>;
}
