import { Buffer } from "node:buffer";
import { serveOnLoopback } from "../loopback";

const PIXEL = Buffer.from("R0lGODlhAQABAAAAACH5BAEKAAEALAAAAAABAAEAAAICTAEAOw==", "base64");
const STRUCTURED = ["street", "city", "county", "state", "country", "postalcode", "amenity"];

const MARKET = {
  place_id: 1,
  lat: "29.0500000",
  lon: "48.0200000",
  display_name: "Fish Market, Palm Street, Old Town, Kuwait",
  address: {
    building: "Fish Market",
    road: "Palm Street",
    suburb: "Old Town",
    state: "Coast",
    country: "Kuwait",
  },
};

/** Nominatim as its manual describes it, knowing one place, and a tile server beside it. */
export async function startMapServices() {
  const calls: { path: string; query: Record<string, string>; headers: object }[] = [];
  const server = await serveOnLoopback((request, response) => {
    const { pathname: path, searchParams } = new URL(request.url ?? "", "http://127.0.0.1");
    if (path.startsWith("/tiles/")) return response.end(PIXEL);
    const query = Object.fromEntries(searchParams);
    calls.push({ path, query, headers: request.headers });
    const answer = (status: number, body: unknown) =>
      response.writeHead(status, { Connection: "close" }).end(JSON.stringify(body));
    if (query.q === "overload") return answer(429, {});
    if (query.q && STRUCTURED.some((name) => name in query))
      return answer(400, { error: { code: 400, message: "Structured query mixed with q" } });
    if (path === "/search") return answer(200, /market/i.test(query.q) ? [MARKET] : []);
    return answer(200, Number(query.lon) < 48.1 ? MARKET : { error: "Unable to geocode" });
  });
  const { origin, stop } = server;
  return {
    settings: { GEOCODER_URL: origin, TILE_URL: `${origin}/tiles/{z}/{x}/{y}.png` },
    calls,
    stop,
  };
}
