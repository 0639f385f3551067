import { readFileSync } from "node:fs";

export const messageFile = (language: string) =>
  JSON.parse(readFileSync(`locales/${language}.json`, "utf8"));

/** By whole keys, such as `cart.title`. */
export function messagesOf(language: string): Record<string, string> {
  return Object.fromEntries(
    Object.entries(messageFile(language)).flatMap(([section, texts]) =>
      Object.entries(texts).map(([name, text]) => [`${section}.${name}`, text]),
    ),
  );
}

/** A message's key, shown in place of its text. */
export const RAW_KEY = new RegExp(`\\b(${Object.keys(messageFile("en")).join("|")})\\.[a-z]\\w*`);
