import { z } from "zod";
import type { Secrets } from "~/edge/cookies/seal.server";
import { mapVariables, type Tiles } from "~/edge/maps/settings";
import { LOG_LEVELS } from "~/log/log.server";
import type { ApiConnection } from "~/v5/client/transport.server";
import type { ImagesBinding } from "./images/resize";

export interface Bindings {
  readonly API?: { fetch(request: Request): Promise<Response> };
  readonly IMAGES?: ImagesBinding;
  readonly [variable: string]: unknown;
}

export interface Settings {
  readonly api: ApiConnection;
  readonly images: ImagesBinding | undefined;
  readonly cookieSecrets: Secrets;
  /** An owner's change shows within this time. */
  readonly cacheDeadlineMs: number;
  /** A served shop's own address. Any other host is a venue's domain, or leads here. */
  readonly site: URL | undefined;
  /** For a trial run, which has no certificate. */
  readonly allowsPlainHttp: boolean;
  readonly demoVenues: readonly string[];
  readonly geocoderUrl: string | undefined;
  readonly tiles: Tiles | undefined;
}

const commaList = z
  .string("Expected one or more values, with commas between them")
  .transform((value) => value.split(",").map((part) => part.trim()));

const secret = z.string().min(32, "Each secret needs at least 32 characters");

const variables = z.object({
  COOKIE_SECRETS: commaList.pipe(z.tuple([secret], secret)),
  API_BASE_URL: z.url({ protocol: /^https?$/ }).optional(),
  STOREFRONT_KEY: z.string().optional(),
  CACHE_SECONDS: z.coerce.number().min(0).max(60).default(60),
  LOG_LEVEL: z.enum(LOG_LEVELS).optional(),
  SITE_URL: z.url({ protocol: /^https?$/ }).optional(),
  PLAIN_HTTP: z.stringbool().default(false),
  DEMO_VENUES: commaList.default([]),
  ...mapVariables.shape,
});

const checked = new WeakMap<Bindings, Settings>();

/** Throws, naming the setting, rather than serve with a missing secret. */
export function settingsOf(bindings: Bindings): Settings {
  const settings = checked.get(bindings) ?? checkSettings(bindings);
  checked.set(bindings, settings);
  return settings;
}

function checkSettings(bindings: Bindings): Settings {
  const { data, error } = variables.safeParse(bindings);
  if (error) throw new Error(`The storefront's settings are wrong:\n${z.prettifyError(error)}`);
  return {
    api: { ...connectionTo(data.API_BASE_URL, bindings), storefrontKey: data.STOREFRONT_KEY },
    images: bindings.IMAGES,
    cookieSecrets: data.COOKIE_SECRETS,
    cacheDeadlineMs: data.CACHE_SECONDS * 1000,
    site: data.SITE_URL ? new URL(data.SITE_URL) : undefined,
    allowsPlainHttp: data.PLAIN_HTTP,
    demoVenues: data.DEMO_VENUES,
    geocoderUrl: data.GEOCODER_URL && withEndSlash(data.GEOCODER_URL),
    tiles: data.TILE_URL ? { url: data.TILE_URL, attribution: data.TILE_ATTRIBUTION } : undefined,
  };
}

function connectionTo(baseUrl: string | undefined, { API }: Bindings): ApiConnection {
  if (baseUrl) return { baseUrl: withEndSlash(baseUrl), fetch: (request) => fetch(request) };
  if (API) return { baseUrl: "https://api.invalid/", fetch: (request) => API.fetch(request) };
  throw new Error("The storefront needs either API_BASE_URL or the API service binding");
}

function withEndSlash(url: string): string {
  return url.replace(/\/*$/, "/");
}
