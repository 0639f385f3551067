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
  { url, key }: Operator,
  path: string,
  schema: z.ZodType<Answer>,
  body?: object,
): Promise<Answer> {
  const isJson = body !== undefined && !(body instanceof Blob);
  const sent = isJson ? new Blob([JSON.stringify(body)]) : body;
  // The API would close the connection before its refusal could be read.
  if (sent && sent.size > LIMITS.importBytes)
    throw new UserError(
      `This comes to more than ${LIMITS.importBytes / MEGABYTE} MB, which is the most that the API takes`,
    );
  const response = await fetch(new URL(`operator/${path}`, url), {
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
  const answer: unknown = await response.json().catch(() => undefined);
  const read = schema.safeParse(answer);
  if (response.ok && read.success) return read.data;
  const { code, message = "" } = refusal.safeParse(answer).data ?? {};
  if (!code)
    throw new UserError(
      `${url.origin} did not answer as Sufra's API does (status ${response.status}). Give the API's address, not the storefront's.`,
    );
  throw code === "not_found" ? new NotFound(oneLine(message)) : new UserError(oneLine(message));
}
