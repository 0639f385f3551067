import { and, eq, or, type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { Period } from "~/domain/open-state";
import { REQUEST_STATUS } from "~/domain/reservation";
import { freeFor, type Hold, seatsTakenBy } from "~/domain/seating";
import type { BookingRequest } from "~/v5/contract/reservation-request";
import { precondition, type Statement } from "../db/batch";
import { violates } from "../db/errors";
import type { StoredTable } from "../db/tables/orders";
import { holds, reservations } from "../db/tables/reservations";
import { instantAt } from "../hours/branch-hours";
import { Refused } from "../runtime/refused";
import { type Branch, stillPublished } from "../venues/find-branch";
import { holdsDuring, type Room, requireRoom, staysOnOffer } from "./availability";
import { standsAfter } from "./find-reservation";

type Party = Pick<
  typeof reservations.$inferInsert,
  "ref" | "name" | "phone" | "comment" | "customerId" | "idempotencyKey"
>;

/** A reservation that is ready to be stored. */
interface Seated {
  readonly stay: Period;
  readonly table: StoredTable | undefined;
  readonly statements: readonly Statement[];
}

/**
 * Seats the party and has `store` write it in one batch. If another party takes that table first,
 * a trigger fails the batch, and the next free one is tried.
 */
export async function book<Stored>(
  db: DrizzleD1Database,
  branch: Branch,
  request: BookingRequest,
  party: Party,
  store: (seated: Seated) => Promise<Stored>,
): Promise<Stored> {
  const room = requireRoom(branch, request.type);
  const stay = requireStay(room, request);
  const guards = [stillPublished(db, branch), ...(await requireWithinCap(db, room, party))];
  for (let tries = 0; ; tries++) {
    const seating = requireSeating(room, request, await holdsDuring(db, room, stay), stay);
    try {
      const booking = seated(db, room, { ...party, party: request.users }, stay, seating);
      return await store({ ...booking, statements: [...guards, ...booking.statements] });
    } catch (error) {
      // Each lost race leaves one table fewer.
      if (!violates(error, "seating_is_free") || tries > room.seating.length) throw error;
    }
  }
}

/** One guest must not be able to take every table. They are known by their phone or their account, at every branch. */
async function requireWithinCap(
  db: DrizzleD1Database,
  { branch, terms: { per_guest: limit } }: Room,
  { phone, customerId }: Party,
): Promise<Statement[]> {
  const isTheirs = and(
    or(eq(reservations.phone, phone), eq(reservations.customerId, customerId ?? 0)),
    // The plus keeps the search to the guest's own rows.
    sql`+${reservations.businessId} = ${branch.businessId}`,
    standsAfter(Date.now()),
  );
  if ((await db.$count(reservations, isTheirs)) < limit)
    return [precondition(db, sql`${db.$count(reservations, isTheirs)} < ${limit}`)];
  throw new Refused("too_many_reservations", `A guest has at most ${limit} reservations ahead`, {
    limit,
  });
}

function requireStay(room: Room, { starts_at, users }: BookingRequest): Period {
  if (users > room.largestParty)
    throw new Refused("party_too_large", `A party is at most ${room.largestParty}`);
  const start = instantAt(room.branch, starts_at);
  const stay = staysOnOffer(room, Date.now()).find(({ from }) => from === start);
  if (!stay)
    throw new Refused(
      "time_not_offered",
      "starts_at is too soon, too far off or not among the times on offer",
    );
  return stay;
}

function requireSeating(
  { terms, seating }: Room,
  { users, table_id }: BookingRequest,
  held: readonly Hold[],
  stay: Period,
): Room["seating"][number] {
  const isChosen = typeof table_id === "number";
  const wanted = isChosen
    ? seating.filter(({ table }) => terms.choose_table && table?.id === table_id)
    : seating;
  if (wanted.length === 0)
    throw new Refused("table_unknown", `Table ${table_id} cannot be chosen here`);
  if (wanted.every(({ seats }) => seats < users))
    throw new Refused("party_too_large", `Table ${table_id} does not seat ${users}`);
  const [best] = freeFor(users, wanted, held, stay);
  if (best) return best;
  throw isChosen
    ? new Refused("table_taken", "This table is taken at that time")
    : new Refused("time_taken", "Nothing is free for this party at that time");
}

export function reservationWithRef(ref: string): SQL {
  return sql`(select id from reservations where ref = ${ref})`;
}

function seated(
  db: DrizzleD1Database,
  { branch, type }: Room,
  party: Party & { party: number },
  stay: Period,
  seating: Room["seating"][number],
): Seated {
  const { table } = seating;
  const statements = [
    db.insert(reservations).values({
      ...party,
      businessId: branch.businessId,
      branchId: branch.id,
      branchName: branch.settings.name,
      venueLanguage: branch.file.languages[0],
      number: sql`(select coalesce(max(number), 0) + 1 from reservations where branch_id = ${branch.id})`,
      status: REQUEST_STATUS.pending,
      type,
      startsAt: stay.from,
      endsAt: stay.to,
      table,
      createdAt: new Date().toISOString(),
    }),
    db.insert(holds).values({
      ...stay,
      reservationId: reservationWithRef(party.ref),
      branchId: branch.id,
      type,
      seatingId: seating.id,
      seats: seating.seats,
      seatsTaken: seatsTakenBy(party.party, seating),
    }),
  ];
  return { stay, table, statements };
}
