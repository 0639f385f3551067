import type { z } from "zod";
import type { SignedCookie } from "./jar.server";

/** A cookie in format 1 that stores its value as it is. A later format needs its own `unpack`. */
export function schemaCookie<Value>(
  schema: z.ZodType<Value>,
  settings: Pick<SignedCookie<Value>, "name" | "lastsMs"> &
    Partial<Pick<SignedCookie<Value>, "parts">>,
): SignedCookie<Value> {
  return {
    version: 1,
    parts: 1,
    ...settings,
    pack: (value) => value,
    unpack: (data, version) => (version === 1 ? schema.safeParse(data).data : undefined),
  };
}
