import type { AppLoadContext, EntryContext } from "@remix-run/cloudflare";
import { isRouteErrorResponse, RemixServer } from "@remix-run/react";
import { renderToReadableStream } from "react-dom/server.browser";
import { log } from "~/log/log.server";
import { Nonce } from "~/ui/nonce";
import { ServedMarkup } from "~/ui/served-markup";

/** Resolves as soon as the shell is ready; anything deferred follows in the same stream. */
export default async function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  entry: EntryContext,
  context: AppLoadContext,
): Promise<Response> {
  const { nonce } = context;
  const body = await renderToReadableStream(
    <ServedMarkup.Provider value={context.markup}>
      <Nonce.Provider value={nonce}>
        <RemixServer context={entry} url={request.url} nonce={nonce} />
      </Nonce.Provider>
    </ServedMarkup.Provider>,
    { nonce, onError: handleError },
  );
  headers.set("Content-Type", "text/html; charset=utf-8");
  return new Response(body, { status, headers });
}

/** A wrong address or method is the visitor's mistake, and no fault to log. */
export function handleError(error: unknown): void {
  if (!isRouteErrorResponse(error)) log("error", "Unexpected failure", {}, error);
}
