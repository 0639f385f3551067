import type { Refusal, RefusalCode } from "~/v5/contract/refusal";

/** Thrown anywhere in the API to answer with a coded refusal. */
export class Refused extends Error {
  constructor(
    readonly code: RefusalCode,
    message: string,
    readonly details: Partial<
      Pick<
        Refusal,
        | "issues"
        | "business_name"
        | "retry_after"
        | "needs_login"
        | "limit"
        | "item_name"
        | "unreachable"
      >
    > = {},
  ) {
    super(message);
  }
}

export function invalidRequest(
  problems: readonly { path: readonly PropertyKey[]; message: string }[],
): Refused {
  const issues = problems.map(({ path, message }) => ({ path: path.join("."), message }));
  const [first] = issues;
  const summary = [first?.path, first?.message].filter(Boolean).join(": ");
  return new Refused("invalid_request", summary, { issues });
}
