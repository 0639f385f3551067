import type { Language } from "~/domain/language";
import type { RequestContext } from "~/edge/context";
import { OFFERED_LANGUAGES } from "~/edge/language/message-files.server";

export interface Wording {
  readonly language: Language;
  /** Each is named in itself, for a reader who cannot read the current one. */
  readonly languages: readonly { code: Language; name: string }[];
}

let languages: Wording["languages"] | undefined;

export function wordingOf({ language }: RequestContext): Wording {
  languages ??= OFFERED_LANGUAGES.map((code) => ({
    code,
    name: new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code,
  }));
  return { language, languages };
}
