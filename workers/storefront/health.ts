import { DEFAULT_LANGUAGE } from "~/domain/language";
import type { ApiConnection } from "~/v5/client/transport.server";
import { v5Headers } from "~/v5/contract/headers";

const TIMEOUT_MS = 4000;

/** 200 if orders could be taken, else 503. Another v5 server has no such call, so its 404 will do. */
export async function health(api: ApiConnection, build: string): Promise<Response> {
  const request = new Request(`${api.baseUrl}health`, {
    headers: v5Headers(DEFAULT_LANGUAGE, Date.now()),
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  const answer = await api.fetch(request).catch(() => undefined);
  await answer?.body?.cancel();
  const isUp = answer?.ok || answer?.status === 404;
  return Response.json(
    { status: isUp ? "ok" : "api_unreachable", build },
    { status: isUp ? 200 : 503, headers: { "Cache-Control": "no-store" } },
  );
}
