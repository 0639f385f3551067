import { AsyncLocalStorage } from "node:async_hooks";
import { describeError, framesOf } from "./scrub";

export const LOG_LEVELS = ["debug", "info", "warn", "error"] as const;
export const REQUEST_ID_HEADER = "X-Request-Id";

export type LogLevel = (typeof LOG_LEVELS)[number];

export interface LogScope {
  readonly worker: "storefront" | "api";
  readonly requestId: string;
  readonly level: LogLevel;
}

/** Ids, names of our own and counts: never what a customer typed, an address's path, or a secret. */
type Facts = Readonly<Record<string, string | number | undefined>>;

const scopes = new AsyncLocalStorage<LogScope>();

export function logLevelOf(variable: unknown): LogLevel {
  return LOG_LEVELS.find((level) => level === variable) ?? "info";
}

/** Whatever `work` logs carries the scope's id, also after the answer has gone. */
export function inLogScope<Result>(scope: LogScope, work: () => Result): Result {
  return scopes.run(scope, work);
}

export function currentRequestId(): string | undefined {
  return scopes.getStore()?.requestId;
}

/** One line of JSON. */
export function log(level: LogLevel, event: string, facts: Facts = {}, error?: unknown): void {
  const { worker, requestId, level: least = "info" } = scopes.getStore() ?? {};
  if (LOG_LEVELS.indexOf(level) < LOG_LEVELS.indexOf(least)) return;
  const failure = error !== undefined && {
    error: describeError(error),
    ...(level === "error" && { stack: framesOf(error) }),
  };
  const time = new Date().toISOString();
  console[level](JSON.stringify({ time, level, worker, requestId, event, ...facts, ...failure }));
}

/** A request that failed on our side is logged at every level. */
export function logRequest(facts: Facts & { readonly status: number }): void {
  log(facts.status >= 500 ? "error" : "info", "Request", facts);
}
