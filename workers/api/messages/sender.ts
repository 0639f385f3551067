import { CHANNELS } from "~/domain/passcode";
import { type Bindings, isLocalRun } from "../runtime/services";
import type { Sender } from "./message";
import { twilioSender } from "./twilio";

const terminal: Sender = {
  isPrinted: true,
  channelsFor: () => CHANNELS,
  send: async ({ to, channel, text }) => {
    console.log(`\n${channel} to ${to}, not sent in a local run:\n${text}\n`);
    return true;
  },
};

export function senderOf(env: Bindings): Sender | undefined {
  return twilioSender(env) ?? (isLocalRun(env) ? terminal : undefined);
}
