import type { MessageKey, MessageSection, Translate } from "~/domain/messages";

/** The build copies only these sections of each language for the API, since the rest would be most of its bundle. */
export const API_SECTIONS = [
  "order",
  "plan",
  "reason",
  "ring",
  "sms",
  "time",
  "update",
] as const satisfies readonly MessageSection[];

export type ApiTranslate = (
  key: Extract<MessageKey, `${(typeof API_SECTIONS)[number]}.${string}`>,
  values?: Parameters<Translate>[1],
) => string;
