/** Why staff turn something down or change it. A code, so that each customer reads it in their own language. */
export const REASONS = [
  "sold_out",
  "too_busy",
  "closing",
  "cannot_deliver",
  "fully_booked",
  "no_contact",
  "customer_asked",
  "mistake",
  "late",
  "unanswered",
] as const;

export type Reason = (typeof REASONS)[number];

export interface Explanation {
  readonly reason: Reason | undefined;
  /** In the staff's own words. */
  readonly note: string;
}

/** Nothing, for a code that only another server knows. */
export function reasonNamed(name: string | null | undefined): Reason | undefined {
  return REASONS.find((reason) => reason === name);
}
