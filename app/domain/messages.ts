import type english from "../../locales/en.json";
import { directionOf } from "./language";

type English = typeof english;
type WithoutPlural<Key> = Key extends `${infer Base}_${Intl.LDMLPluralRule}` ? Base : Key;

export type MessageSection = keyof English;

export type MessageKey = {
  [Section in MessageSection]: `${Section}.${WithoutPlural<keyof English[Section] & string>}`;
}[MessageSection];

export type MessageFile = Readonly<Record<MessageSection, Readonly<Record<string, string>>>>;

export type Messages = Partial<MessageFile>;

/** A route's data, to which the worker has added the messages that its components name. */
export interface Worded {
  /** `Messages` as JSON. As an object it would take half again as many bytes in Remix's own encoding. */
  readonly messages?: string;
}

export interface MessageValues {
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

const RUNS_LEFT_TO_RIGHT = /^\+|[\u200e\u202a]|[^\P{L}\p{scx=Arab}\p{scx=Hebr}]/u;
const RUNS_RIGHT_TO_LEFT = /[\p{sc=Arab}\p{sc=Hebr}\u200f\u202b]/u;

/** Where a list runs both ways, a number at the edge of one entry would move over to its neighbour. */
export function joinedApart(entries: readonly string[], separator: string): string {
  const all = entries.join("");
  const isMixed =
    entries.length > 1 && RUNS_LEFT_TO_RIGHT.test(all) && RUNS_RIGHT_TO_LEFT.test(all);
  return entries.map((entry) => (isMixed ? `\u2068${entry}\u2069` : entry)).join(separator);
}

/** Keeps a value that runs the other way, such as a dish's name or a phone number, from reordering its sentence. */
export function isolatingValues(t: Translate, language: string): Translate {
  const runsAgainst = directionOf(language) === "rtl" ? RUNS_LEFT_TO_RIGHT : RUNS_RIGHT_TO_LEFT;
  return (key, values) => {
    const entries = Object.entries(values ?? {}).map(([name, value]) => [
      name,
      typeof value === "string" && runsAgainst.test(value) ? `\u2068${value}\u2069` : value,
    ]);
    return t(key, Object.fromEntries(entries));
  };
}
