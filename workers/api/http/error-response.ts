import { HTTPException } from "hono/http-exception";
import { log } from "~/log/log.server";
import type { Refusal, RefusalCode } from "~/v5/contract/refusal";
import { SUSPENDED_STATUS } from "~/v5/contract/suspended";
import { violates } from "../db/errors";
import { Refused } from "../runtime/refused";

const STATUS: Partial<Record<RefusalCode, number>> = {
  unauthorized: 401,
  forbidden: 403,
  not_found: 404,
  conflict: 409,
  total_changed: 409,
  due_changed: 409,
  key_taken: 409,
  out_of_stock: 409,
  time_taken: 409,
  table_taken: 409,
  status_not_allowed: 409,
  group_changed: 409,
  bill_changed: 409,
  sender_down: 424,
  gateway_down: 424,
  scaler_down: 424,
  too_large: 413,
  too_many_pixels: 413,
  too_many_tries: 429,
  suspended: SUSPENDED_STATUS,
  server_error: 500,
};

export function errorResponse(error: unknown): Response {
  const { code, message, details } = asRefused(error);
  const body: Refusal = { error: 1, code, message, issues: [], ...details };
  return Response.json(body, { status: STATUS[code] ?? 422 });
}

function asRefused(error: unknown): Refused {
  if (error instanceof Refused) return error;
  if (error instanceof HTTPException && error.status < 500) {
    return new Refused("invalid_request", error.message);
  }
  if (violates(error, "account_exists"))
    return new Refused("unauthorized", "The account has been deleted");
  log("error", "Unexpected failure", {}, error);
  return new Refused("server_error", "Something Went Wrong");
}
