import type { MiddlewareHandler } from "hono";
import { isPlainAndPublic } from "~/domain/host";
import { Refused } from "../runtime/refused";
import { isLocalRun } from "../runtime/services";
import type { ApiEnv } from "./router";

/** A redirect would hide from a program that it has just sent its key in clear. */
export const requireHttps: MiddlewareHandler<ApiEnv> = ({ req, env }, next) => {
  if (isPlainAndPublic(new URL(req.url)) && !isLocalRun(env))
    throw new Refused("forbidden", "This API answers only over https");
  return next();
};
