import { z } from "zod";
import { DAY_MS } from "~/domain/duration";
import type { Pin } from "~/domain/shape";
import type { AnswerCache } from "~/v5/client/answer-cache";

export interface FoundPlace {
  readonly name: string;
  readonly street: string;
  readonly pin: Pin;
}

interface GeocoderSetup {
  /** Ends in a slash. */
  readonly baseUrl: string;
  readonly cache: AnswerCache;
  /** Resolves when the service may be asked, or rejects. */
  awaitTurn(): Promise<void>;
  /** The site that is asking, which the service must be able to identify. */
  readonly origin: string;
  readonly language: string;
}

export const PLACES_KEPT_MS = 30 * DAY_MS;
const TIMEOUT_MS = 5000;
/** About eleven metres, so that pins in one building share an answer. */
const CACHE_DECIMALS = 4;

const place = z.object({
  lat: z.coerce.number().min(-90).max(90),
  lon: z.coerce.number().min(-180).max(180),
  display_name: z.string().default(""),
  address: z.record(z.string(), z.string()).default({}),
});

const nothingThere = z.object({ error: z.string() });

/** A Nominatim server, asked on behalf of customers so that it learns nothing else about them. */
export class Geocoder {
  constructor(private readonly setup: GeocoderSetup) {}

  /** Free text cannot be mixed with a structured `country`, so the country is a filter. */
  search(text: string, country: string): Promise<FoundPlace[]> {
    const query = { q: text.toLowerCase(), countrycodes: country.toLowerCase(), limit: "5" };
    return this.ask("search", query, (answer) =>
      z
        .array(place)
        .parse(answer)
        .map((each) => toPlace(each, each.display_name)),
    );
  }

  /** One place, or none. */
  reverse({ lat, lng }: Pin): Promise<FoundPlace[]> {
    const query = {
      lat: lat.toFixed(CACHE_DECIMALS),
      lon: lng.toFixed(CACHE_DECIMALS),
      zoom: "18",
    };
    return this.ask("reverse", query, (answer) => {
      if (nothingThere.safeParse(answer).success) return [];
      const found = place.parse(answer);
      return [toPlace(found, shortName(found.address) || found.display_name)];
    });
  }

  private ask(
    path: string,
    query: Record<string, string>,
    read: (answer: unknown) => FoundPlace[],
  ): Promise<FoundPlace[]> {
    const { baseUrl, cache, awaitTurn, origin, language } = this.setup;
    const parameters = {
      ...query,
      format: "jsonv2",
      addressdetails: "1",
      "accept-language": language,
    };
    const url = `${baseUrl}${path}?${new URLSearchParams(parameters)}`;
    return cache.get({
      key: url,
      policy: { freshShare: 1, staleIfErrorMs: PLACES_KEPT_MS },
      load: async () => {
        await awaitTurn();
        const headers = { "User-Agent": `Sufra (${origin})` };
        const response = await fetch(url, { headers, signal: AbortSignal.timeout(TIMEOUT_MS) });
        if (!response.ok) throw new Error(`The geocoder answered ${response.status}`);
        return response.text();
      },
      read: (text) => read(JSON.parse(text)),
    });
  }
}

function toPlace({ lat, lon, address }: z.output<typeof place>, name: string): FoundPlace {
  return { name, street: address.road ?? "", pin: { lat, lng: lon } };
}

function shortName({
  building,
  road,
  neighbourhood,
  suburb,
  district,
  quarter,
  city,
  state,
}: Record<string, string>): string {
  const parts = [building, road, neighbourhood, suburb, district, quarter, city ?? state];
  return [...new Set(parts.filter(Boolean))].join(", ");
}
