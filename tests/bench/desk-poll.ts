import { ORDER_STATUS } from "~/domain/order-codes";
import { apiAt } from "../support/api";
import { customersAt } from "../support/customers";
import { deskOf } from "../support/desk";
import { startServer } from "../support/server";
import { Visitor } from "../support/visitor";
import { serverTimes } from "./server-time";
import { copyOrder } from "./stored-orders";

type Desk = Awaited<ReturnType<typeof openDesk>>;
type Pair = [many: number[], few: number[]];

const LATER_DAYS = 5;
/** A board of 1,000 cards is too slow for the usual 600. */
const FULL_BOARD_REQUESTS = 60;

/** The times of the desk's poll with 1,000 open orders and with 20, in microseconds. */
export async function deskPollTimes() {
  const desks = [await openDesk(20, 0), await openDesk(20, 980), await openDesk(1000, 0)];
  const [few, mostlyLater, allLive] = desks;
  try {
    return {
      unchanged: await unchangedTimes([allLive, few]),
      mostlyLater: (await serverTimes([mostlyLater.behind, few.behind])) as Pair,
      allLive: (await serverTimes([allLive.behind, few.behind], FULL_BOARD_REQUESTS)) as Pair,
    };
  } finally {
    await Promise.all(desks.map(({ stop }) => stop()));
  }
}

/** A version also changes each quarter of an hour, which spoils a run that it falls in. */
async function unchangedTimes(desks: Desk[]): Promise<Pair> {
  const versions = () => Promise.all(desks.map(async ({ poll }) => (await poll("")).version));
  const seen = await versions();
  const times = await serverTimes(desks.map(({ target }, index) => target(seen[index])));
  return String(await versions()) === String(seen) ? (times as Pair) : unchangedTimes(desks);
}

/** A server of its own, whose one desk has that many orders on its board, and that many accepted for later days. */
async function openDesk(live: number, later: number) {
  const { addresses, database, stop } = await startServer();
  const api = apiAt(addresses);
  const venue = await api.openVenue({ selling: { car_pickup: { scheduling: { slot: 60 } } } });
  const desk = await deskOf(api, venue.id);
  const order = (more = {}) => customersAt(addresses).orderTea(venue, 2, more);
  const accept = ({ id }) => desk.call(`orders/${id}/status`, { status: ORDER_STATUS.accepted });

  const waiting = await order();
  const cooking = await order();
  await accept(cooking);
  for (const { id } of [waiting, cooking]) await copyOrder(database, id, live / 2 - 1);
  const days = (await api.call(`webapp/v5/shifts/${venue.branchId}`)).body.other_days.car_pickup;
  for (const { slots } of later > 0 ? days.slice(1, 1 + LATER_DAYS) : []) {
    const scheduled = await order({ scheduled_at: slots.at(-1).from });
    await accept(scheduled);
    await copyOrder(database, scheduled.id, later / LATER_DAYS - 1);
  }

  const staff = new Visitor(addresses.origin);
  await staff.open(desk.link);
  const pathOf = (seen: string) => `/desk/live?seen=${encodeURIComponent(seen)}`;
  const poll = async (seen: string) => JSON.parse((await staff.send(pathOf(seen))).html);
  const target = (seen: string) => ({
    url: addresses.origin + pathOf(seen),
    cookie: staff.cookieHeader,
  });

  const before = (await poll("")).version;
  await accept(waiting);
  // A board that hid orders would be quick, and would flatter the figure.
  const { columns, laterCount } = await poll(before);
  const cards = Object.values(columns).flat().length;
  if (cards !== live || laterCount !== later)
    throw new Error(`The desk has ${cards} cards and ${laterCount} orders for later`);
  /** The poll of a page that has yet to see the last change. */
  const behind = target(before);
  return { poll, target, behind, stop };
}
