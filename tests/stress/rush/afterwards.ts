import { ORDER_STATUS } from "~/domain/order-codes";
import type { Entry } from "./diary";
import type { RushVenue } from "./venue";

const { accepted, ready, delivered, rejected, cancelled } = ORDER_STATUS;

/** What staff and the customer do with an order once it is confirmed. `withdraw` is the customer's button. */
export async function follow({ staff }: RushVenue, entry: Entry, withdraw: () => Promise<boolean>) {
  const { afterwards, changes, lastChange, lines, emptiedFor } = entry.plan;
  const ask = async (status: number, isGranted: Promise<boolean>) => {
    entry.asked.push(status);
    if (await isGranted) entry.granted.push(status);
  };
  const move = (status: number) => ask(status, staff.move(entry, status));
  const cancel = () => ask(cancelled, withdraw());
  const alongside = (ending: Promise<unknown>) =>
    Promise.all([ending, lastChange && staff.change(entry, lastChange, true)]);

  if (afterwards === "delivered" || afterwards === "accepted, then cancelled") await move(accepted);
  for (const change of changes) await staff.change(entry, change);

  if (afterwards === "cancels") await alongside(cancel());
  if (afterwards === "rejected") await alongside(move(rejected));
  if (afterwards === "accepted, then cancelled") await alongside(move(cancelled));
  if (afterwards === "cancels as staff act")
    await alongside(Promise.all([cancel(), move(lines[0].count % 2 ? accepted : rejected)]));
  if (afterwards === "emptied") await ask(cancelled, staff.empty(entry, emptiedFor));
  if (afterwards === "delivered") {
    for (const status of [ready, delivered]) await move(status);
    if (lastChange) await staff.change(entry, lastChange);
  }
}
