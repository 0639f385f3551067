import { z } from "zod";
import { LIMITS } from "~/domain/limits";
import { STEPS } from "~/domain/tracking";
import { id } from "./request-values";
import { integer, list, optional, own, text } from "./values";

/** Any other field, such as a token that a server puts here, is never read. */
export const pixels = list(
  own(
    z.object({
      type: optional(integer).describe(
        "1 Meta Pixel, 2 Meta Conversions API, 3 GA4, 4 Google Tag Manager, 5 TikTok Pixel, 6 TikTok Events API, 7 Snap Pixel",
      ),
      pixel_id: text,
    }),
  ),
);

const brief = z.string().max(500);

export const eventRequest = own(
  z.strictObject({
    event: z.strictObject({
      id: z.string().min(8).max(100),
      step: z.enum(STEPS),
      currency: z.string().max(10),
      value: z.number().nonnegative(),
      items: z
        .array(z.strictObject({ id, name: brief, quantity: z.int(), price: z.number() }))
        .max(LIMITS.cartLines),
    }),
    url: z.url().max(1000),
    ip: brief,
    user_agent: brief,
    cookies: z
      .strictObject({ _fbp: brief, _fbc: brief, _ttp: brief })
      .partial()
      .describe("Set by the services' own scripts"),
  }),
);

export type EventRequest = z.output<typeof eventRequest>;
