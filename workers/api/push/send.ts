import { generateRequestDetails } from "web-push-neo";
import type { PushSubscriptionFields } from "~/v5/contract/updates";
import type { Services } from "../runtime/services";
import { openPushKeys } from "./keys";

/** What `workers/service-worker/push.ts` shows. */
export interface Push {
  readonly title: string;
  readonly body: string;
  readonly lang: string;
  /** The path that a tap opens. */
  readonly path: string;
  /** The same on every try, so that a repeat replaces the first and does not show twice. */
  readonly tag: string;
  /** It stays on the screen until someone taps it. */
  readonly insists: boolean;
}

const TIMEOUT_MS = 6000;
const TTL_SECONDS = 1800;
const GONE = [404, 410];

/** False if the browser has ended its subscription. It throws if the service could not be used. */
export async function sendPush(
  services: Services,
  { endpoint, p256dh, auth }: PushSubscriptionFields,
  push: Push,
  site: string | null | undefined,
): Promise<boolean> {
  const { PUSH_BASE_URL, SITE_URL } = services.env;
  const keys = await openPushKeys(services);
  if (!keys) throw new Error("The push keys cannot be opened");
  // Push services ask whom to contact, and take only an https address.
  const subject = `https://${new URL(SITE_URL || site || "https://localhost").host}`;
  const { headers, body } = await generateRequestDetails(
    { endpoint, keys: { p256dh, auth } },
    JSON.stringify(push),
    { TTL: TTL_SECONDS, urgency: "high", topic: push.tag, vapidDetails: { ...keys, subject } },
  );
  const { pathname, search } = new URL(endpoint);
  const response = await fetch(PUSH_BASE_URL ? PUSH_BASE_URL + pathname + search : endpoint, {
    method: "POST",
    headers,
    body,
    redirect: "manual",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  await response.body?.cancel();
  if (response.ok || GONE.includes(response.status)) return response.ok;
  throw new Error(`The push service answered ${response.status}`);
}
