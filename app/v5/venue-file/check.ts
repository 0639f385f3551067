import type { z } from "zod";
import { LIMITS } from "~/domain/limits";
import { couponKey } from "~/domain/pricing/coupon";
import { branchProblems } from "./check-branches";
import { chargeProblems } from "./check-charges";
import { optionProblems } from "./check-options";
import type { FileItem } from "./menu";
import { type FileProblem, priceProblems, repeats } from "./problems";
import { referenceProblems } from "./references";
import { type VenueFile, venueFile } from "./venue";
import { categoriesIn, itemsIn, located, type Path } from "./walk";

type FileCheck =
  { venue: VenueFile; problems?: undefined } | { venue?: undefined; problems: FileProblem[] };

/** Reads a venue file, and reports all that is wrong with it at once. */
export function checkVenueFile(source: unknown): FileCheck {
  // Counted first, since reading each item of a far larger menu would take long.
  const excess = excessOfItems(countItems(source));
  if (excess) return { problems: [{ path: ["menu"], message: excess }] };
  const parsed = venueFile.safeParse(source, { error: plainWording });
  if (!parsed.success) return { problems: parsed.error.issues.flatMap(problemsOfIssue) };
  const problems = [...crossProblems(parsed.data)];
  return problems.length > 0 ? { problems } : { venue: parsed.data };
}

function excessOfItems(count: number): string | undefined {
  return count > LIMITS.menuItems
    ? `A menu holds at most ${LIMITS.menuItems} items; this one has ${count}`
    : undefined;
}

function countItems(source: unknown): number {
  const listIn = (owner: unknown, name: string): unknown[] => {
    const list = (owner as Record<string, unknown> | null | undefined)?.[name];
    return Array.isArray(list) ? list : [];
  };
  return listIn(source, "menu")
    .flatMap((category) => [category].concat(listIn(category, "subcategories")))
    .reduce<number>((total, category) => total + listIn(category, "items").length, 0);
}

function plainWording(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code !== "invalid_type") return undefined;
  if (issue.expected === "boolean") return "Write true or false";
  return issue.input === undefined ? "This is missing" : undefined;
}

function problemsOfIssue(issue: z.core.$ZodIssue): FileProblem[] {
  if (issue.code !== "unrecognized_keys") return [{ path: issue.path, message: issue.message }];
  return issue.keys.map((key) => ({ path: [...issue.path, key], message: "Unknown setting" }));
}

function* crossProblems(venue: VenueFile): Generator<FileProblem> {
  const items = itemsIn(venue);
  const branches = venue.branches.map(({ id }) => ({ name: id }));
  yield* repeats(venue, located(branches, ["branches"]), "Give each branch its own id");
  yield* repeats(venue, categoriesIn(venue));
  yield* repeats(venue, located(venue.smart_categories, ["smart_categories"]));
  yield* repeats(venue, located(venue.banners, ["banners"]));
  const codes = venue.coupons.map(({ code }) => ({ name: couponKey(code) }));
  yield* repeats(venue, located(codes, ["coupons"]), "Give each coupon its own code");
  for (const [{ amount }, path] of [
    ...located(venue.discounts, ["discounts"]),
    ...located(venue.coupons, ["coupons"]),
  ]) {
    yield* priceProblems(venue, amount, path, "amount");
  }
  const packages = located(venue.wallet?.packages ?? [], ["wallet", "packages"]);
  yield* repeats(venue, packages);
  for (const [entry, path] of packages) {
    for (const name of ["price", "credit"] as const)
      yield* priceProblems(venue, entry[name], path, name);
  }
  if (venue.verify_guests && venue.disable_otp)
    yield { path: ["verify_guests"], message: "This needs passcodes, which disable_otp turns off" };
  const questions = located(venue.feedback?.questions ?? [], ["feedback", "questions"]);
  yield* repeats(venue, questions);
  for (const [{ options }, path] of questions)
    yield* repeats(
      venue,
      located(
        options.map((name) => ({ name })),
        [...path, "options"],
      ),
      "List each option once",
    );
  yield* branchProblems(venue);
  yield* referenceProblems(venue);
  yield* repeats(venue, items);
  for (const [item, path] of items) yield* itemProblems(venue, item, path);
  yield* optionProblems(venue);
  yield* chargeProblems(venue);
}

function* itemProblems(venue: VenueFile, item: FileItem, path: Path): Generator<FileProblem> {
  const sizes = located(item.sizes ?? [], [...path, "sizes"]);
  yield* repeats(venue, sizes);
  for (const [entry, at] of [[item, path] as const, ...sizes]) {
    yield* priceProblems(venue, entry.price, at);
    if ((entry.min ?? item.min ?? 1) > (entry.max ?? item.max ?? LIMITS.lineCount)) {
      yield { path: at, message: "min is more than max" };
    }
  }
  for (const [index, name] of item.modifiers.entries()) {
    const at = [...path, "modifiers", index];
    if (!Object.hasOwn(venue.modifiers, name)) {
      yield { path: at, message: `There is no modifier group "${name}"` };
    } else if (item.modifiers.indexOf(name) < index) {
      yield { path: at, message: `"${name}" is listed twice` };
    }
  }
}
