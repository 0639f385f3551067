import type { Channel } from "~/domain/passcode";

export interface Message {
  readonly kind: "passcode" | "order" | "update" | "alert";
  readonly to: string;
  readonly channel: Channel;
  readonly text: string;
  /** WhatsApp sends only approved templates, and this is their one variable: the code, the link or the news. */
  readonly value: string;
}

export interface Sender {
  readonly isPrinted: boolean;
  channelsFor(kind: Message["kind"]): readonly Channel[];
  /** False if the number cannot be sent to. It throws if the service could not be used. */
  send(message: Message): Promise<boolean>;
}

/** The service answered that it sent nothing. After any other failure the message may have gone, and counts. */
export class MessageRejected extends Error {}
