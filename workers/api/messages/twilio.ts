import { CHANNELS } from "~/domain/passcode";
import type { Bindings } from "../runtime/services";
import type { Message, Sender } from "./sender";
import { TurnedDown } from "./turned-down";

const TIMEOUT_MS = 6000;
/** Twilio would keep trying for ten hours, long after a passcode has lapsed. */
const VALID_SECONDS = { passcode: "300", order: "3600", alert: "900" };
/** Not a number, not a mobile, its country is turned off, or its owner has opted out. */
const UNREACHABLE_CODES = [21211, 21614, 21408, 21610];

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
      throw new TurnedDown(`Twilio answered ${response.status}, code ${code}`);
    },
  };
}
