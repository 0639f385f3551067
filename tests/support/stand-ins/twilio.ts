import { serveStandIn } from "./serve";

const ACCOUNT = "AC-test";
const TOKEN = "test-token";

/** Twilio refuses these: as not a mobile, as a landline, and as out of the sender's reach. */
export const UNREACHABLE = { "+96522220000": 21614, "+96522220001": 21635, "+96550009999": 21612 };

/** Twilio's Messages resource as its documentation describes it. `/sent?to=` is the tests' own. */
export async function startTwilio() {
  const sent: Record<string, string>[] = [];
  const standIn = await serveStandIn(({ url, headers, body }) => {
    if (url.pathname === "/sent")
      return [200, sent.filter(({ To }) => To.endsWith(url.searchParams.get("to")))];
    if (url.pathname !== `/2010-04-01/Accounts/${ACCOUNT}/Messages.json`)
      return [404, { code: 20404 }];
    if (headers.authorization !== `Basic ${btoa(`${ACCOUNT}:${TOKEN}`)}`)
      return [401, { code: 20003 }];
    const message = Object.fromEntries(new URLSearchParams(body));
    const isWhatsApp = message.To.startsWith("whatsapp:");
    if (UNREACHABLE[message.To]) return [400, { code: UNREACHABLE[message.To] }];
    if (isWhatsApp ? !(message.ContentSid && message.From.startsWith("whatsapp:")) : !message.Body)
      return [400, { code: 63016 }];
    sent.push(message);
    return [201, { sid: `SM${sent.length}`, status: "queued", error_code: null }];
  });
  const variables = {
    TWILIO_BASE_URL: standIn.origin,
    TWILIO_ACCOUNT_SID: ACCOUNT,
    TWILIO_AUTH_TOKEN: TOKEN,
    TWILIO_SMS_FROM: "Sufra",
    TWILIO_WHATSAPP_FROM: "+447700900001",
    TWILIO_PASSCODE_TEMPLATE: "HX-passcode",
    TWILIO_ORDER_TEMPLATE: "HX-order",
    TWILIO_UPDATE_TEMPLATE: "HX-update",
  };
  return Object.assign(standIn, { variables });
}
