import type { Call } from "./transport.server";

/** Makes one customer's call, and reads its answer. */
export type Send = <Value>(
  read: (answer: unknown) => Value,
  call: Pick<Call, "path"> &
    Partial<Call> & {
      readonly isProfile?: boolean;
      /** The page does without its answer, so it is waited for only briefly, and never ends a login. */
      readonly isExtra?: boolean;
    },
) => Promise<Value>;

/** For a call in which the API waits on a gateway or a sender. */
export const SLOW_CALL_MS = 15_000;

export const ORDER_TIMEOUT_MS = 10_000;
