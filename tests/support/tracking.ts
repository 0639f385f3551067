import { randomInt } from "node:crypto";
import { apiAt } from "./api";
import type { Addresses } from "./server";
import { TOKENS } from "./stand-ins/trackers";

/** A café with all seven trackers, and a domain of its own. */
export async function openTracked(server: Addresses) {
  const api = apiAt(server);
  const number = String(randomInt(1e13, 1e14));
  const domain = `cafe-${randomInt(1e9)}.localhost`;
  const tracking = {
    meta_pixel: number,
    meta_conversions: number,
    ga4: "G-TEST1234",
    gtm: "GTM-TEST12",
    tiktok_pixel: `C${number}`,
    tiktok_events: `C${number}`,
    snap_pixel: "00000000-0000-4000-8000-000000000000",
  };
  const venue = await api.openVenue({ tracking, domain, payments: ["cash", "online"] });
  for (const [kind, access_token] of Object.entries(TOKENS))
    await api.operate("tracking", { business: venue.id, kind, access_token });
  const received = async (pixel: string) =>
    (await fetch(`${server.trackers}/received?pixel=${pixel}`)).json();
  return {
    ...venue,
    domain,
    tracking,
    atMeta: () => received(number),
    atTiktok: () => received(`C${number}`),
  };
}
