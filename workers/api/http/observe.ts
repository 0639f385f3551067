import type { MiddlewareHandler } from "hono";
import { routePath } from "hono/route";
import {
  inLogScope,
  type LogScope,
  logLevelOf,
  logRequest,
  REQUEST_ID_HEADER,
} from "~/log/log.server";
import type { Bindings } from "../runtime/services";
import type { ApiEnv } from "./router";

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;

/** The storefront's id is kept, so that one search finds both workers' lines. */
export function logScopeOf({ LOG_LEVEL }: Bindings, callersId = ""): LogScope {
  const requestId = UUID.test(callersId) ? callersId : crypto.randomUUID();
  return { worker: "api", requestId, level: logLevelOf(LOG_LEVEL) };
}

/** Gives each call an id, a line in the log and a `Server-Timing`. */
export const observe: MiddlewareHandler<ApiEnv> = (context, next) => {
  const { req } = context;
  const scope = logScopeOf(context.env, req.header(REQUEST_ID_HEADER));
  return inLogScope(scope, async () => {
    const startedAt = Date.now();
    await next();
    const ms = Date.now() - startedAt;
    const { headers, status } = context.res;
    headers.set(REQUEST_ID_HEADER, scope.requestId);
    headers.set("Server-Timing", `total;dur=${ms}`);
    headers.set("X-Content-Type-Options", "nosniff");
    logRequest({ method: req.method, route: routePath(context, -1), status, ms });
  });
};
