import { directionOf } from "./language";
import type { Translate } from "./messages";

const RUNS_LEFT_TO_RIGHT = /^\+|[\u200e\u202a]|[^\P{L}\p{scx=Arab}\p{scx=Hebr}]/u;

const RUNS_RIGHT_TO_LEFT = /[\p{sc=Arab}\p{sc=Hebr}\u200f\u202b]/u;

/** Where a list runs both ways, a number at the edge of one entry would move over to its neighbour. */
export function joinedApart(entries: readonly string[], separator: string): string {
  const all = entries.join("");
  const isMixed =
    entries.length > 1 && RUNS_LEFT_TO_RIGHT.test(all) && RUNS_RIGHT_TO_LEFT.test(all);
  return entries.map((entry) => (isMixed ? `\u2068${entry}\u2069` : entry)).join(separator);
}

/** Keeps a value that runs the other way, such as a dish's name or a phone number, from reordering its sentence. */
export function isolatingValues(t: Translate, language: string): Translate {
  const runsAgainst = directionOf(language) === "rtl" ? RUNS_LEFT_TO_RIGHT : RUNS_RIGHT_TO_LEFT;
  return (key, values) => {
    const entries = Object.entries(values ?? {}).map(([name, value]) => [
      name,
      typeof value === "string" && runsAgainst.test(value) ? `\u2068${value}\u2069` : value,
    ]);
    return t(key, Object.fromEntries(entries));
  };
}
