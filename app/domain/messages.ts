import type english from "../../locales/en.json";

type English = typeof english;
type WithoutPlural<Key> = Key extends `${infer Base}_${Intl.LDMLPluralRule}` ? Base : Key;

export type MessageSection = keyof English;

export type MessageKey = {
  [Section in MessageSection]: `${Section}.${WithoutPlural<keyof English[Section] & string>}`;
}[MessageSection];

export type MessageFile = Readonly<Record<MessageSection, Readonly<Record<string, string>>>>;

export type Messages = Partial<MessageFile>;

/** A route's data, to which the worker has added the messages that its components name. */
export interface WithMessages {
  /** `Messages` as JSON. As an object it would take half again as many bytes in Remix's own encoding. */
  readonly messages?: string;
}

interface MessageValues {
  readonly count?: number;
  readonly [name: string]: string | number | undefined;
}

export type Translate = (key: MessageKey, values?: MessageValues) => string;

/**
 * Reads i18next's format: `{{name}}` for a value, and `_one` or `_other` after a key for plurals.
 * Components use this in place of i18next, which would add 16 kB to every page.
 */
export function lookUpIn(messages: Messages, language: string): Translate {
  let plurals: Intl.PluralRules | undefined;
  return (key, values = {}) => {
    const [section, name = ""] = key.split(".");
    const texts = messages[section as MessageSection];
    let text = texts?.[name];
    if (text === undefined && values.count !== undefined) {
      plurals ??= new Intl.PluralRules(language);
      text = texts?.[`${name}_${plurals.select(values.count)}`] ?? texts?.[`${name}_other`];
    }
    return filledIn(text ?? key, values);
  };
}

/** In one pass, so that a value that looks like a placeholder stays as it is. */
export function filledIn(message: string, values: MessageValues = {}): string {
  return message.replace(/{{(\w+)}}/g, (_, name: string) => String(values[name] ?? ""));
}

export function withoutPluralForm(key: string): string {
  return key.replace(/_(zero|one|two|few|many|other)$/, "");
}
