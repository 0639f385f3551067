import { readFileSync } from "node:fs";

export const messageFile = (language: string) =>
  JSON.parse(readFileSync(`locales/${language}.json`, "utf8"));

/** A message's key, shown in place of its text. */
export const RAW_KEY = new RegExp(`\\b(${Object.keys(messageFile("en")).join("|")})\\.[a-z]\\w*`);
