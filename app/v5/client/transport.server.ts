import { currentRequestId, log, REQUEST_ID_HEADER } from "~/log/log.server";
import { FORWARDING_HEADERS, v5Headers } from "../contract/headers";
import { redirectIn, redirection, refusal } from "../contract/refusal";
import { SUSPENDED_STATUS } from "../contract/suspended";
import { ApiOutage, ApiRefusal } from "./failures";

/** A service binding, or the network. `baseUrl` ends in a slash. */
export interface ApiConnection {
  readonly baseUrl: string;
  /** Proves to the bundled API that a forwarded address comes from the storefront. */
  readonly storefrontKey?: string | undefined;
  fetch(request: Request): Promise<Response>;
}

export interface Call {
  readonly path: string;
  readonly language: string;
  readonly body?: unknown;
  /** The customer's own address, for the API's rate limits. */
  readonly client?: string | undefined;
  /** The origin that the customer is on, for the links and codes that the API sends them. */
  readonly site?: string | undefined;
  readonly token?: string | undefined;
  readonly timeoutMs: number;
  /** Whether sending it twice has the effect of sending it once. */
  readonly repeatable: boolean;
}

const TRY_LATER_STATUSES = [408, 429];
/** These say all that is needed, whatever their body. */
const PLAIN_STATUSES = [401, 403, SUSPENDED_STATUS];

/** Encodes each value as one path segment or query value. */
export function apiPath(parts: TemplateStringsArray, ...values: (string | number)[]): string {
  return String.raw({ raw: parts }, ...values.map(encodeURIComponent));
}

/** Resolves to the answer's JSON, or throws an `ApiRefusal` or an `ApiOutage`. */
export async function callApi(connection: ApiConnection, call: Call): Promise<unknown> {
  // One deadline covers both tries, so a hanging API costs the customer a single wait.
  const deadline = new AbortController();
  const timer = setTimeout(() => deadline.abort(), call.timeoutMs);
  try {
    return await callOnce(connection, call, deadline.signal).catch((error: unknown) => {
      if (error instanceof ApiRefusal || !call.repeatable || deadline.signal.aborted) throw error;
      return callOnce(connection, call, deadline.signal);
    });
  } catch (cause) {
    if (cause instanceof ApiRefusal) throw cause;
    // The rest of a path may hold an order's secret, or what a customer typed.
    const name = call.path.replace(/(\/\d|\?).*/s, "");
    log("warn", "The API gave no usable answer", { call: name }, cause);
    throw new ApiOutage(`No usable answer to ${name}`, { cause });
  } finally {
    clearTimeout(timer);
  }
}

async function callOnce(
  connection: ApiConnection,
  { path, language, body, client, site, token }: Call,
  signal: AbortSignal,
): Promise<unknown> {
  const { storefrontKey } = connection;
  const requestId = currentRequestId();
  const forwarding = site &&
    storefrontKey && {
      [FORWARDING_HEADERS.client]: client ?? "",
      [FORWARDING_HEADERS.site]: site,
      [FORWARDING_HEADERS.key]: storefrontKey,
    };
  const response = await connection.fetch(
    new Request(connection.baseUrl + path, {
      method: body === undefined ? "GET" : "POST",
      headers: {
        ...v5Headers(language, Date.now(), token),
        ...forwarding,
        ...(requestId && { [REQUEST_ID_HEADER]: requestId }),
      },
      body: body instanceof Blob ? body : (JSON.stringify(body) ?? null),
      signal,
    }),
  );
  const { status } = response;
  const text = await response.text();
  if (status >= 500) throw new Error(`Status ${status}`);

  const answer: unknown = JSON.parse(
    PLAIN_STATUSES.includes(status) && text[0] !== "{" ? "{}" : text,
  );
  const stated = refusal.safeParse(answer).data;
  if (response.ok && !stated?.error) return answer;
  const { code = "", message = "", business_name: businessName } = stated ?? {};

  // A busy server is an outage. A limit on this one customer is an answer.
  if (TRY_LATER_STATUSES.includes(status) && code !== "too_many_tries")
    throw new Error(`Status ${status}`);
  throw new ApiRefusal({
    status,
    code,
    message,
    businessName,
    retryAfterSeconds: stated?.retry_after,
    limit: stated?.limit,
    itemName: stated?.item_name,
    isUnreachable: stated?.unreachable,
    needsLogin: stated?.needs_login,
    movedTo: redirectIn(redirection.safeParse(answer).data),
  });
}

/** An answer of the wrong shape is as good as none. */
export function readAnswer<Value>(read: (answer: unknown) => Value, answer: unknown): Value {
  try {
    return read(answer);
  } catch (cause) {
    if (cause instanceof ApiRefusal) throw cause;
    log("warn", "The API's answer has the wrong shape", {}, cause);
    throw new ApiOutage("The API's answer has the wrong shape", { cause });
  }
}
