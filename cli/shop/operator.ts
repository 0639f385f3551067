import type { z } from "zod";
import { LIMITS, MEGABYTE } from "~/domain/limits";
import { refusal } from "~/v5/contract/refusal";
import { oneLine } from "../terminal";
import { UserError } from "../user-error";

/** An API, and the key that may change it. */
export interface Operator {
  readonly url: URL;
  readonly key: string;
}

export class NotFound extends UserError {}

const TIMEOUT_MS = 120_000;

/** With a body, it is a POST. A refusal is thrown in the API's own words. */
export async function callOperator<Answer>(
  operator: Operator,
  path: string,
  schema: z.ZodType<Answer>,
  body?: object,
  mostBytes = LIMITS.importBytes,
): Promise<Answer> {
  const response = await send(operator, path, body, mostBytes);
  const answer: unknown = await response.json().catch(() => undefined);
  const read = schema.safeParse(answer);
  if (response.ok && read.success) return read.data;
  throw failureOf(operator, response, answer);
}

export async function downloadFromOperator(operator: Operator, path: string): Promise<Buffer> {
  const response = await send(operator, path, undefined, 0);
  if (response.ok) return Buffer.from(await response.arrayBuffer());
  throw failureOf(operator, response, await response.json().catch(() => undefined));
}

async function send(
  { url, key }: Operator,
  path: string,
  body: object | undefined,
  mostBytes: number,
): Promise<Response> {
  const isJson = body !== undefined && !(body instanceof Blob);
  const sent = isJson ? new Blob([JSON.stringify(body)]) : body;
  // The API would close the connection before its refusal could be read.
  if (sent && sent.size > mostBytes)
    throw new UserError(
      `This comes to more than ${mostBytes / MEGABYTE} MB, which is the most that the API takes`,
    );
  return fetch(new URL(`operator/${path}`, url), {
    method: body ? "POST" : "GET",
    headers: {
      Authorization: `Bearer ${key}`,
      ...(isJson && { "Content-Type": "application/json" }),
    },
    body: sent ?? null,
    redirect: "manual",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch((error: Error) => {
    throw new UserError(`${url.origin} cannot be reached: ${error.cause ?? error.message}`);
  });
}

function failureOf({ url }: Operator, { status }: Response, answer: unknown): UserError {
  const { code, message = "" } = refusal.safeParse(answer).data ?? {};
  if (!code)
    return new UserError(
      `${url.origin} did not answer as Sufra's API does (status ${status}). Give the API's address, not the storefront's. Under sufra serve, it ends in /api.`,
    );
  return code === "not_found" ? new NotFound(oneLine(message)) : new UserError(oneLine(message));
}
