import type { Diary } from "./diary";
import { COUNTED, type Line } from "./dishes";
import { reckon } from "./reckoning";

const MEANS = ["uncollected", "online", "wallet"];

/** A rush in which one of these never happened says nothing about it. */
const WANTED = [
  ...["removals", "goodwill"].flatMap((kind) => MEANS.map((means) => `${kind}: ${means}`)),
  "changes after hand-over: cash",
  "changes sent: answer lost",
  "changes sent: two desks, the same",
  "changes sent: two desks, different",
  "changes sent: too large at first",
  "changes racing with the order's end",
  "changed, then called off: online",
  "changed, then called off: wallet",
  "gateway: answers to part refunds lost",
  "stock: returned by a removal",
  "stock: kept by a removal as sold out",
  "stock: kept by a removal after hand-over",
  "stock: returned by an order called off",
  "stock: returned by an order left unpaid",
  "stock: kept by an order emptied as sold out",
  ...COUNTED.flatMap(({ name }) => [`stock: ${name} ran out`, `stock: went short of ${name}`]),
];

/** A name for each thing that happened to changes and to stock, as often as it did. */
export function happeningsIn(diary: Diary) {
  const names: string[] = [];
  const note = (name: string, hasHappened: unknown = true) => hasHappened && names.push(name);
  for (const entry of diary.orders.values()) {
    const { plan, bill, rounds, confirmedId, emptiedFor } = entry;
    const { changes, counts, held, isCalledOff } = reckon(entry);
    const isCounted = (line: number) => COUNTED.some(({ dish }) => dish === bill.lines[line].dish);
    for (const { remove, goodwill, reason, back, isAfterHandOver } of changes) {
      note("changes made");
      for (const means of Object.keys(back).filter((name) => back[name] > 0)) {
        note(`removals: ${means}`, remove.length);
        note(`goodwill: ${means}`, goodwill);
        note(`changes after hand-over: ${means}`, isAfterHandOver);
      }
      if (!remove.some(({ line }) => isCounted(line))) continue;
      if (reason === "sold_out") note("stock: kept by a removal as sold out");
      else if (isAfterHandOver) note("stock: kept by a removal after hand-over");
      else note("stock: returned by a removal");
    }
    for (const { isRacing } of rounds) note("changes racing with the order's end", isRacing);
    for (const means of ["online", "wallet"])
      note(
        `changed, then called off: ${means}`,
        isCalledOff && held[means] > 0 && changes.some(({ back }) => back[means] > 0),
      );
    if (isCalledOff && counts.some((count, line) => count > 0 && isCounted(line))) {
      if (emptiedFor === "sold_out") note("stock: kept by an order emptied as sold out");
      else note(`stock: returned by an order ${confirmedId ? "called off" : "left unpaid"}`);
    }
    for (const { name, dish } of COUNTED) {
      const unitsIn = (lines: Line[]) => lines.find((line) => line.dish === dish)?.count ?? 0;
      note(`stock: went short of ${name}`, unitsIn(bill.lines) < unitsIn(plan.lines));
    }
  }
  for (const { name } of COUNTED) note(`stock: ${name} ran out`, diary.lowestCounts[name] === 0);
  return names;
}

export function neverHappened(diary: Diary) {
  const happened = new Set([...happeningsIn(diary), ...Object.keys(diary.counts)]);
  return WANTED.filter((name) => !happened.has(name));
}
