import { currencyOf, fitsCurrency } from "~/domain/money";
import { type Keyed, keyOf } from "./keys";
import type { VenueFile } from "./venue";
import type { Path } from "./walk";

export interface FileProblem {
  readonly path: Path;
  readonly message: string;
}

export function priceProblems(
  venue: VenueFile,
  price: number | undefined,
  path: Path,
  name = "price",
): FileProblem[] {
  const currency = currencyOf(venue.currency);
  if (price === undefined || fitsCurrency(Math.abs(price), currency)) return [];
  const message = `${currency.code} has ${currency.digits} decimals, and ${price} has more`;
  return [{ path: [...path, name], message }];
}

export function* repeats(
  venue: VenueFile,
  entries: readonly (readonly [Keyed, Path])[],
  advice = "Give one of them a key",
): Generator<FileProblem> {
  const seen = new Set<string>();
  for (const [entry, path] of entries) {
    const key = keyOf(entry, venue.languages[0]);
    if (seen.has(key)) yield { path, message: `"${key}" is used twice. ${advice}` };
    seen.add(key);
  }
}
