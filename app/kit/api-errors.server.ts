import type { MessageKey } from "~/domain/messages";
import type { RequestContext } from "~/edge/context";
import { errorScreen } from "~/edge/responses";
import { ApiOutage, ApiRefusal, isApiFailure } from "~/v5/client/failures";
import { SUSPENDED_STATUS } from "~/v5/contract/suspended";

/** Awaits a call that the page cannot do without, and turns its failure into the error screen. */
export async function orErrorScreen<Value>(
  { t }: RequestContext,
  call: Promise<Value>,
  whenDown: MessageKey = "problem.venueUnreachable",
): Promise<Value> {
  try {
    return await call;
  } catch (error) {
    if (error instanceof ApiOutage) throw errorScreen(503, { message: t(whenDown) });
    if (!(error instanceof ApiRefusal)) throw error;
    const { status, message, businessName } = error.facts;
    if (status === 404 || status === SUSPENDED_STATUS) {
      throw errorScreen(status, { shopName: businessName });
    }
    throw errorScreen(502, { message });
  }
}

/** Awaits a call that the page can do without. */
export async function ifAnswered<Value>(call: Promise<Value>): Promise<Value | undefined> {
  try {
    return await call;
  } catch (error) {
    if (isApiFailure(error)) return undefined;
    throw error;
  }
}
