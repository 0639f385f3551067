import { serveStandIn } from "./serve";

export const TOKENS = {
  meta_conversions: "meta-secret-token",
  tiktok_events: "tiktok-secret-token",
};

/** Meta's Conversions API and TikTok's Events API. `/received?pixel=` is the tests' own. */
export async function startTrackers() {
  const received = [];
  const standIn = await serveStandIn(({ url, headers, body }) => {
    if (url.pathname === "/received")
      return [200, received.filter(({ pixel }) => pixel === url.searchParams.get("pixel"))];
    const { data, access_token, event_source, event_source_id } = JSON.parse(body);
    const [, pixel] = /^\/v\d+\.0\/(\d+)\/events$/.exec(url.pathname) ?? [];
    if (pixel) {
      const isWhole = data.every(
        (event) =>
          event.event_time &&
          event.action_source &&
          event.event_source_url &&
          event.user_data.client_user_agent,
      );
      if (access_token !== TOKENS.meta_conversions || !isWhole)
        return [400, { error: { code: isWhole ? 190 : 100 } }];
      received.push(...data.map((event) => ({ ...event, pixel })));
      return [200, { events_received: data.length }];
    }
    if (url.pathname !== "/open_api/v1.3/event/track/" || event_source !== "web") return [404, {}];
    if (headers["access-token"] !== TOKENS.tiktok_events) return [200, { code: 40105 }];
    received.push(...data.map((event) => ({ ...event, pixel: event_source_id })));
    return [200, { code: 0, message: "OK" }];
  });
  return Object.assign(standIn, {
    variables: { META_BASE_URL: standIn.origin, TIKTOK_BASE_URL: standIn.origin },
  });
}
