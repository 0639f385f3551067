import { inLogScope, log, logLevelOf, logRequest, REQUEST_ID_HEADER } from "~/log/log.server";
import { Deadline } from "~/v5/client/deadline";
import { ApiOutage } from "~/v5/client/failures";
import { detectLanguage } from "~/visitor/language.server";
import { plainPage } from "./plain-page";
import { addSecurityHeaders } from "./security-headers";
import { type Lifetime, serve, type Trace } from "./serve";
import type { Bindings } from "./settings";

async function answer(
  request: Request,
  bindings: Bindings,
  lifetime: Lifetime,
  trace: Trace,
): Promise<Response> {
  const language = await detectLanguage(request);
  try {
    return await serve(request, language, bindings, lifetime, trace);
  } catch (error) {
    if (error instanceof ApiOutage) return plainPage(503, "problem.venueUnreachable", language);
    log("error", "Unexpected failure", {}, error);
    return plainPage(500, "common.serverErrorText", language);
  }
}

export default {
  fetch(request: Request, bindings: Bindings, lifetime: Lifetime): Promise<Response> {
    const [requestId, startedAt] = [crypto.randomUUID(), Date.now()];
    const level = logLevelOf(bindings.LOG_LEVEL);
    return inLogScope({ worker: "storefront", requestId, level }, async () => {
      const trace: Trace = { deadline: new Deadline() };
      const response = await answer(request, bindings, lifetime, trace);
      const { headers, status } = response;
      const [ms, apiMs] = [Date.now() - startedAt, trace.deadline.waitedMs];
      addSecurityHeaders(headers, request.url.startsWith("https:"));
      headers.set(REQUEST_ID_HEADER, requestId);
      headers.set("Server-Timing", `api;dur=${apiMs}, total;dur=${ms}`);
      const cache = headers.has("Cache-Status") ? "hit" : undefined;
      logRequest({ method: request.method, route: trace.route, status, ms, apiMs, cache });
      return response;
    });
  },
};
