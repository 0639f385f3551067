import type { MiddlewareHandler } from "hono";
import { bodyLimit } from "hono/body-limit";
import { Refused } from "./refusals";
import type { ApiEnv } from "./router";

const MEGABYTE = 1024 * 1024;

export function limitBody(maxSize: number): MiddlewareHandler<ApiEnv> {
  const onError = (): never => {
    const size = maxSize < MEGABYTE ? `${maxSize / 1024} KB` : `${maxSize / MEGABYTE} MB`;
    throw new Refused("too_large", `The body is larger than ${size}`);
  };
  return bodyLimit({ maxSize, onError });
}
