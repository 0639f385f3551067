import { errorScreen } from "~/edge/responses";
import { ApiOutage, ApiRefusal, isApiFailure } from "~/v5/client/failures";
import { SUSPENDED_STATUS } from "~/v5/contract/refusal";

/** Awaits a call that the page cannot do without, and turns its failure into the error screen. */
export async function orErrorScreen<Value>(call: Promise<Value>, whenDown: string): Promise<Value> {
  try {
    return await call;
  } catch (error) {
    if (error instanceof ApiOutage) throw errorScreen(503, { message: whenDown });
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
