// An answer can be lost between the API and the storefront, or between the storefront and the browser.
// So an order, a reservation, a top-up or feedback may exist although its customer has seen no sign of it.

export interface Found {
  /** It is what the customer is asking for now. */
  readonly isSame: boolean;
  /** It was rejected or cancelled, or it expired. */
  readonly isCalledOff: boolean;
}

export type EarlierAttempt =
  | { readonly state: "none" | "unreachable" }
  /** `isKnown` means that the browser has had an answer about it. A hidden one is another login's. */
  | { readonly state: "hidden"; readonly isKnown: boolean }
  | ({ readonly state: "found"; readonly isKnown: boolean } & Found);

export type NextStep =
  | "send"
  | "show"
  /** Show it, and say that what the customer has changed since was not applied. */
  | "show-unchanged"
  | "try-later"
  | "log-in";

/** Nothing is sent while it could be a second copy of something that the customer does not know of. */
export function nextStep(earlier: EarlierAttempt): NextStep {
  switch (earlier.state) {
    case "none":
      return "send";
    case "unreachable":
      return "try-later";
    case "hidden":
      return earlier.isKnown ? "send" : "log-in";
    case "found":
      if (earlier.isKnown) return earlier.isSame && !earlier.isCalledOff ? "show" : "send";
      return earlier.isSame || earlier.isCalledOff ? "show" : "show-unchanged";
  }
}
