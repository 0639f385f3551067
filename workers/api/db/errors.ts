/** D1 has no interactive transactions, so a race is lost on a constraint. */
export function violates(
  error: unknown,
  constraint:
    | "UNIQUE constraint"
    | "coupon_has_uses_left"
    | "slot_has_room"
    | "stock_covers_it"
    | "seating_is_free"
    | "wallet_covers_it"
    | "account_is_idle"
    | "account_exists"
    | "precondition_holds",
): boolean {
  return (
    error instanceof Error &&
    (error.message.includes(constraint) || violates(error.cause, constraint))
  );
}
