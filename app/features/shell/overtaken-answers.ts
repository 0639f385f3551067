/** The same stream, except that it goes quiet when it is aborted. Any other failure is passed on. */
function quietOnAbort(body: ReadableStream, signal: AbortSignal): ReadableStream {
  const { readable, writable } = new TransformStream();
  body.pipeTo(writable, { preventAbort: true }).catch(async (failure: unknown) => {
    if (!signal.aborted) await writable.abort(failure);
  });
  return readable;
}

/**
 * Remix aborts a data request when the customer's next step overtakes it. If the answer had begun, its
 * decoder then reports that abort as an error, and Remix has no hook but `fetch` to keep it from doing so.
 */
export function dropOvertakenAnswers(): void {
  const send = window.fetch;
  window.fetch = async (address, init): Promise<Response> => {
    const response = await send(address, init);
    const isData = address instanceof URL && address.pathname.endsWith(".data");
    if (!isData || !response.body || !init?.signal) return response;
    return new Response(quietOnAbort(response.body, init.signal), response);
  };
}
