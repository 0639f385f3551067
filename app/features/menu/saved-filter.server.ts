import type { LoaderFunctionArgs } from "@remix-run/cloudflare";
import { z } from "zod";
import { ALLERGENS, DIETS, type DietFilter } from "~/domain/diet";
import { DAY_MS } from "~/domain/duration";
import type { Venue } from "~/domain/venue";
import { schemaCookie } from "~/edge/cookies/schema-cookie.server";

const saved = z.object({
  businessId: z.int(),
  without: z.array(z.enum(ALLERGENS)),
  diets: z.array(z.enum(DIETS)),
});

const FILTER_COOKIE = schemaCookie(saved, { name: "sufra_filter", lastsMs: DAY_MS });

/**
 * The filter in the address, else the last one. It holds until it is cleared, since a customer
 * with an allergy may not notice that a link has dropped it. `?filter=` alone clears it.
 */
export function currentFilter(
  { context: { cookies }, request }: LoaderFunctionArgs,
  { businessId }: Venue,
): DietFilter {
  const parameters = new URL(request.url).searchParams;
  if (!["filter", "diet", "without"].some((name) => parameters.has(name))) {
    return cookies.readAt({ businessId }, FILTER_COOKIE) ?? { without: [], diets: [] };
  }
  const without = ALLERGENS.filter((name) => parameters.getAll("without").includes(name));
  const diets = DIETS.filter((name) => parameters.getAll("diet").includes(name));
  if (without.length + diets.length > 0)
    cookies.write(FILTER_COOKIE, { businessId, without, diets });
  else cookies.clear(FILTER_COOKIE);
  return { without, diets };
}
