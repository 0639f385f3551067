export const CHANNELS = ["sms", "whatsapp"] as const;

export type Channel = (typeof CHANNELS)[number];

export const PASSCODE_DIGITS = 6;
export const RESEND_SECONDS = 30;

/** A code that has been sent, and is waiting to be typed. */
export interface SentPasscode {
  /** A secret that binds the code to whoever asked for it. */
  readonly requestId: string;
  readonly channel: Channel;
  readonly resendSeconds: number;
  /** A local run prints the code in its terminal. */
  readonly isPrinted: boolean;
}
