import { isRefusal } from "~/v5/client/failures";
import type { BusinessMemory, FormKind } from "~/visitor/business-memory.server";
import { type Found, nextStep } from "./earlier-attempt";

interface Sending<Result> {
  /** The API answers a key that it has seen with what that key made. */
  send(idempotencyKey: string): Promise<Result>;
  compare(result: Result): Found;
}

type Outcome<Result> =
  | { readonly step: "show" | "show-unchanged"; readonly result: Result }
  | { readonly step: "log-in" };

/** For a form whose sending is also the search for an earlier attempt. An outage is thrown, and keeps the key. */
export async function sendOnce<Result>(
  memory: BusinessMemory,
  form: FormKind,
  postedKey: unknown,
  sending: Sending<Result>,
): Promise<Outcome<Result>> {
  const key =
    typeof postedKey === "string" && /^[\w-]{16,64}$/.test(postedKey)
      ? postedKey
      : memory.keyFor(form);
  const isKnown = memory.hasMovedOnFrom(form, key);
  const result = await sending.send(key).catch((error: unknown) => {
    if (!isRefusal(error, "key_taken")) throw error;
    return undefined;
  });
  const step = nextStep(
    result === undefined
      ? { state: "hidden", isKnown }
      : { state: "found", isKnown, ...sending.compare(result) },
  );
  if (step === "send") return sendOnce(memory, form, memory.keyFor(form), sending);
  if (!isKnown) memory.renewKey(form);
  return result === undefined
    ? { step: "log-in" }
    : { step: step === "show" ? step : "show-unchanged", result };
}
