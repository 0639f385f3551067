import { CHANNELS, type Channel } from "~/domain/passcode";
import { type Bindings, isLocalRun } from "../runtime/services";
import { twilioSender } from "./twilio";

export interface Message {
  readonly kind: "passcode" | "order" | "alert";
  readonly to: string;
  readonly channel: Channel;
  readonly text: string;
  /** WhatsApp sends only approved templates, and this is their one variable: the code or the link. */
  readonly value: string;
}

export interface Sender {
  readonly isPrinted: boolean;
  channelsFor(kind: Message["kind"]): readonly Channel[];
  /** False if the number cannot be sent to. It throws if the service could not be used. */
  send(message: Message): Promise<boolean>;
}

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
