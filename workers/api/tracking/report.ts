import { eq } from "drizzle-orm";
import {
  metaDetails,
  SERVER_TRACKERS,
  type ServerTracker,
  STANDARD_EVENTS,
  tiktokDetails,
} from "~/domain/tracking";
import { log } from "~/log/log.server";
import type { EventRequest } from "~/v5/contract/tracking";
import { trackingTokens } from "../db/tables/venues";
import type { Bindings, Services } from "../runtime/services";
import { decrypt } from "../secrets/encryption";
import type { Branch } from "../venues/find-branch";

const TIMEOUT_MS = 8000;

type Report = (
  env: Bindings,
  pixelId: string,
  token: string,
  request: EventRequest,
) => Promise<void>;

function postJson(url: URL, headers: Record<string, string>, body: object): Promise<Response> {
  return fetch(url, {
    method: "POST",
    headers: { ...headers, "Content-Type": "application/json" },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
}

function nowInSeconds(): number {
  return Math.floor(Date.now() / 1000);
}

const reportToMeta: Report = async (
  { META_BASE_URL = "https://graph.facebook.com" },
  pixelId,
  token,
  { event, url, ip, user_agent, cookies },
) => {
  const entry = {
    event_name: STANDARD_EVENTS[event.step],
    event_time: nowInSeconds(),
    event_id: event.id,
    action_source: "website",
    event_source_url: url,
    user_data: {
      client_ip_address: ip || undefined,
      client_user_agent: user_agent,
      fbp: cookies._fbp,
      fbc: cookies._fbc,
    },
    custom_data: metaDetails(event),
  };
  const response = await postJson(
    new URL(`/v23.0/${pixelId}/events`, META_BASE_URL),
    {},
    { data: [entry], access_token: token },
  );
  await response.body?.cancel();
  if (!response.ok) throw new Error(`Meta answered ${response.status}`);
};

const reportToTiktok: Report = async (
  { TIKTOK_BASE_URL = "https://business-api.tiktok.com" },
  pixelId,
  token,
  { event, url, ip, user_agent, cookies },
) => {
  const entry = {
    event: STANDARD_EVENTS[event.step],
    event_time: nowInSeconds(),
    event_id: event.id,
    user: { ip: ip || undefined, user_agent, ttp: cookies._ttp },
    page: { url },
    properties: tiktokDetails(event),
  };
  const body = { event_source: "web", event_source_id: pixelId, data: [entry] };
  const response = await postJson(
    new URL("/open_api/v1.3/event/track/", TIKTOK_BASE_URL),
    { "Access-Token": token },
    body,
  );
  // TikTok refuses with a code, often under status 200.
  const { code } = await response.json<{ code?: number }>();
  if (code !== 0) throw new Error(`TikTok answered ${response.status}, code ${code}`);
};

const REPORTERS: Readonly<Record<ServerTracker, Report>> = {
  meta_conversions: reportToMeta,
  tiktok_events: reportToTiktok,
};

/** A tracker that fails is logged, and holds no other up. */
export async function reportEvent(
  { db, env }: Services,
  { businessId, file }: Branch,
  request: EventRequest,
): Promise<void> {
  const tokens = await db
    .select()
    .from(trackingTokens)
    .where(eq(trackingTokens.businessId, businessId));
  const sent = SERVER_TRACKERS.map(async (kind) => {
    const [pixelId, stored] = [file.tracking[kind], tokens.find((each) => each.kind === kind)];
    if (!pixelId) return;
    try {
      if (!stored) throw new Error("It has no access token");
      const token = await decrypt(env, `${businessId} ${kind}`, stored.encryptedToken);
      const send = (): Promise<void> => REPORTERS[kind](env, pixelId, token, request);
      // Both services drop a repeat of an event's id.
      await send().catch(send);
    } catch (error) {
      log("warn", "An event did not reach its tracker", { venue: file.id, kind }, error);
    }
  });
  await Promise.all(sent);
}
