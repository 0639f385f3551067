import type { RefusalCode } from "../contract/refusal";

export interface RefusalFacts {
  readonly status: number;
  readonly code: string;
  readonly message: string;
  readonly retryAfterSeconds?: number | undefined;
  readonly limit?: number | undefined;
  readonly itemName?: string | undefined;
  readonly isUnreachable?: boolean | undefined;
  readonly needsLogin?: boolean | undefined;
  readonly businessName?: string | undefined;
  /** Where the API sends visitors instead. It is not yet checked. */
  readonly movedTo?: string | undefined;
}

/** The API understood, and said no. */
export class ApiRefusal extends Error {
  constructor(readonly facts: RefusalFacts) {
    super(facts.message);
  }
}

/** The API gave no answer, or none that could be read. Whether it acted is unknown. */
export class ApiOutage extends Error {}

export function isDenial(error: unknown): boolean {
  return error instanceof ApiRefusal && [401, 403].includes(error.facts.status);
}

export function isApiFailure(error: unknown): error is ApiRefusal | ApiOutage {
  return error instanceof ApiRefusal || error instanceof ApiOutage;
}

export function isRefusal(error: unknown, code: RefusalCode): boolean {
  return error instanceof ApiRefusal && error.facts.code === code;
}
