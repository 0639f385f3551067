import { and, eq, gt, lt, lte } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { DAY_MINUTES, DAY_MS, MINUTE_MS } from "~/domain/duration";
import { openDays, wholeDay } from "~/domain/hours";
import type { Period } from "~/domain/open-state";
import { freeFor, type Hold, SERVICE_SEATING, type Seating, staysWithin } from "~/domain/seating";
import { type ReserveType, sellingTypeOf } from "~/domain/selling-type";
import { dateInZone } from "~/domain/time-zone";
import type { FreeTimesAnswer } from "~/v5/contract/reservation";
import type { FileReservations } from "~/v5/venue-file/reservations";
import type { StoredTable } from "../db/tables/orders";
import { holds } from "../db/tables/reservations";
import { timetableOf } from "../hours/branch-hours";
import { Refused } from "../runtime/refused";
import type { Branch } from "../venues/find-branch";

export interface Room {
  readonly branch: Branch;
  readonly type: ReserveType;
  readonly terms: FileReservations;
  readonly seating: readonly (Seating & { readonly table?: StoredTable })[];
  readonly largestParty: number;
}

/** Nothing, where this branch takes no such reservation. */
export function roomAt(branch: Branch, type: ReserveType): Room | undefined {
  const terms = branch.file.reservations;
  const isTable = type === "reserv_dinein";
  if (!branch.settings.reservations || !terms?.of.includes(isTable ? "table" : "service"))
    return undefined;
  const seating = isTable
    ? branch.settings.tables.flatMap(({ id, code, name, seats }) =>
        seats ? { id, seats, isShared: false, table: { id, code, name } } : [],
      )
    : [{ id: SERVICE_SEATING, seats: terms.places, isShared: true }];
  const most = Math.max(0, ...seating.map(({ seats }) => seats));
  return most > 0
    ? { branch, type, terms, seating, largestParty: Math.min(most, terms.max_party) }
    : undefined;
}

export function requireRoom(branch: Branch, type: ReserveType): Room {
  const room = roomAt(branch, type);
  if (!room)
    throw new Refused(
      "reservation_not_offered",
      `This branch takes no reservation of type ${type}`,
    );
  return room;
}

/** The stays that the hours and the advance limits allow, in order, whoever holds them. */
export function staysOnOffer({ branch, type, terms }: Room, now: number): Period[] {
  const usual = timetableOf(branch, sellingTypeOf(type));
  const timetable = { ...usual, hours: branch.settings.reservation_hours ?? usual.hours };
  // One more day, for the end of a stay that starts on the last.
  const days = openDays(timetable, now, Math.ceil(terms.max_advance / DAY_MINUTES) + 1);
  const [earliest, latest] = [
    now + terms.min_advance * MINUTE_MS,
    now + terms.max_advance * MINUTE_MS,
  ];
  return staysWithin(
    days.flatMap(({ periods }) => periods),
    terms.stay,
    terms.every,
  ).filter(({ from }) => from > earliest && from <= latest);
}

export function holdsDuring(
  db: DrizzleD1Database,
  { branch, type }: Room,
  { from, to }: Period,
): Promise<Hold[]> {
  // No stay is longer than a day, which lets the index bound the search at both ends.
  const overlaps = and(gt(holds.to, from), lte(holds.to, to + DAY_MS), lt(holds.from, to));
  return db
    .select()
    .from(holds)
    .where(and(eq(holds.branchId, branch.id), eq(holds.type, type), overlaps));
}

/** How far to look for a first day with a free time. */
const DAYS_TRIED = 7;

export async function freeTimes(
  db: DrizzleD1Database,
  room: Room,
  party: number,
  date: string | undefined,
): Promise<FreeTimesAnswer> {
  const days = byCalendarDay(staysOnOffer(room, Date.now()), room.branch.file.time_zone);
  const dates = [...days.keys()];
  const tried = date ? [date] : dates.slice(0, DAYS_TRIED);
  const answer = { max_users: room.largestParty, dates, date: tried[0] ?? "", times: [] };
  for (const day of party <= room.largestParty ? tried : []) {
    const times = await timesAmong(db, room, party, days.get(day) ?? []);
    if (times.length > 0) return { ...answer, date: day, times };
  }
  return answer;
}

async function timesAmong(
  db: DrizzleD1Database,
  room: Room,
  party: number,
  stays: readonly Period[],
): Promise<FreeTimesAnswer["times"]> {
  const [first, last] = [stays[0], stays.at(-1)];
  const held = first && last ? await holdsDuring(db, room, { from: first.from, to: last.to }) : [];
  return stays.flatMap((stay) => {
    const free = freeFor(party, room.seating, held, stay);
    if (free.length === 0) return [];
    return {
      from: new Date(stay.from).toISOString(),
      to: new Date(stay.to).toISOString(),
      table_ids: free.filter(({ table }) => table).map(({ id }) => id),
    };
  });
}

/** A customer looks for 1 a.m. under their calendar's day, not under its shift's. */
function byCalendarDay(stays: readonly Period[], timeZone: string): Map<string, Period[]> {
  const days = new Map<string, Period[]>();
  let day = { endsAt: 0, stays: [] as Period[] };
  for (const stay of stays) {
    if (stay.from >= day.endsAt) {
      const date = dateInZone(stay.from, timeZone);
      day = { endsAt: wholeDay(date, timeZone).to, stays: [] };
      days.set(date, day.stays);
    }
    day.stays.push(stay);
  }
  return days;
}
