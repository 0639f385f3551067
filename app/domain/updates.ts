import { CHANNELS } from "./passcode";

/** The ways in which a customer or a desk can be told of a change. */
export const UPDATE_CHANNELS = ["push", ...CHANNELS] as const;

export type UpdateChannel = (typeof UPDATE_CHANNELS)[number];

export interface Subscriber {
  readonly channel: UpdateChannel;
  /** For a push, the fingerprint of its endpoint, by which a browser knows its own. */
  readonly device: string;
}

/** The browser makers' own services. The API posts to no other host, whatever a subscription names. */
const PUSH_HOSTS =
  /^(fcm\.googleapis\.com|jmt17\.google\.com|[\w.-]+\.(push\.services\.mozilla\.com|push\.apple\.com|notify\.windows\.com))$/;

export function isPushEndpoint(address: string): boolean {
  const [, host = ""] = /^https:\/\/([\w.-]+)\/[!-~]*$/.exec(address) ?? [];
  return PUSH_HOSTS.test(host);
}
