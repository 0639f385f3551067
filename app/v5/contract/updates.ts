import { z } from "zod";
import { CHANNELS } from "~/domain/passcode";
import { isPushEndpoint } from "~/domain/updates";
import { own } from "./values";

const endpoint = z.string().max(2000);

/** What a browser's `PushSubscription` holds, with its keys in base64url. */
export const pushSubscription = own(
  z.strictObject({
    endpoint: endpoint.refine(isPushEndpoint, "Expected the address of a browser's push service"),
    p256dh: z.string().regex(/^B[\w-]{86}$/),
    auth: z.string().regex(/^[\w-]{22}$/),
  }),
);

export const subscribeRequest = own(
  z.discriminatedUnion("channel", [
    pushSubscription.extend({ channel: z.literal("push") }),
    z.strictObject({ channel: z.enum(CHANNELS).describe("To the order's own phone number") }),
  ]),
);

export const unsubscribeRequest = own(
  z.strictObject({
    endpoint: endpoint.default("").describe("Of a push. Without it, messages to the phone stop"),
  }),
);

export type PushSubscriptionFields = z.output<typeof pushSubscription>;
export type SubscribeRequest = z.output<typeof subscribeRequest>;
