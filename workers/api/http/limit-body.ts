import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { MEGABYTE } from "~/domain/limits";
import { Refused } from "../runtime/refused";
import type { ApiEnv } from "./router";

export function limitBody(maxSize: number): MiddlewareHandler<ApiEnv> {
  const onError = (): never => {
    const size = maxSize < MEGABYTE ? `${maxSize / 1024} KB` : `${maxSize / MEGABYTE} MB`;
    throw new Refused("too_large", `The body is larger than ${size}`, { limit: maxSize });
  };
  return bodyLimit({ maxSize, onError });
}
