import { CHANNELS } from "~/domain/passcode";
import type { Bindings } from "../runtime/services";
import { type Message, MessageRejected, type Sender } from "./message";

const TIMEOUT_MS = 6000;
/** Twilio would keep trying for ten hours, long after a passcode has lapsed. */
const VALID_SECONDS = { passcode: "300", order: "3600", update: "1800", alert: "900" };
/** Trying again cannot help with these: the fault is in the number, or in sending to it. */
const UNREACHABLE_CODES = [
  21211, // It is not a number.
  21217, // It is not a valid one.
  21265, // It is a short code.
  21266, // It is the sender's own.
  21268, // It is a premium one.
  21408, // Its country is turned off.
  21610, // Its owner has opted out.
  21612, // This sender cannot reach it.
  21614, // It is not a mobile.
  21635, // It is a landline.
];

export function twilioSender(env: Bindings): Sender | undefined {
  const {
    TWILIO_ACCOUNT_SID: account,
    TWILIO_AUTH_TOKEN: token,
    TWILIO_BASE_URL: base = "https://api.twilio.com",
  } = env;
  if (!account || !token) return undefined;
  const templates = {
    passcode: env.TWILIO_PASSCODE_TEMPLATE,
    order: env.TWILIO_ORDER_TEMPLATE,
    update: env.TWILIO_UPDATE_TEMPLATE,
    alert: undefined,
  };

  const fieldsOf = ({ kind, to, channel, text, value }: Message): Record<string, string> => {
    const from = env.TWILIO_SMS_FROM ?? "";
    if (channel === "sms")
      return {
        To: to,
        [/^MG[0-9a-f]{32}$/.test(from) ? "MessagingServiceSid" : "From"]: from,
        Body: text,
      };
    return {
      To: `whatsapp:${to}`,
      From: `whatsapp:${env.TWILIO_WHATSAPP_FROM}`,
      ContentSid: templates[kind] ?? "",
      ContentVariables: JSON.stringify({ 1: value }),
    };
  };
  return {
    isPrinted: false,
    channelsFor: (kind) =>
      CHANNELS.filter((channel) =>
        channel === "sms" ? env.TWILIO_SMS_FROM : env.TWILIO_WHATSAPP_FROM && templates[kind],
      ),
    send: async (message) => {
      const response = await fetch(new URL(`/2010-04-01/Accounts/${account}/Messages.json`, base), {
        method: "POST",
        headers: { Authorization: `Basic ${btoa(`${account}:${token}`)}` },
        body: new URLSearchParams({
          ...fieldsOf(message),
          ValidityPeriod: VALID_SECONDS[message.kind],
        }),
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      const { code = 0 } = await response.json<{ code?: number }>();
      if (response.ok || UNREACHABLE_CODES.includes(code)) return response.ok;
      throw new MessageRejected(`Twilio answered ${response.status}, code ${code}`);
    },
  };
}
