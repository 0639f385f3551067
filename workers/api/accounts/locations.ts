import { and, eq, inArray } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { LIMITS } from "~/domain/limits";
import type { LocationRequest } from "~/v5/contract/account-request";
import type { Customer } from "../auth/tokens";
import { atomically } from "../db/batch";
import { locations } from "../db/tables/customers";
import { findDestination, requireAddress, servesPlace } from "../places/destination";
import { Refused } from "../runtime/refused";
import type { Services } from "../runtime/services";
import { requireBranchesOfBusiness } from "../venues/find-branch";
import { requirePhone } from "../venues/require-phone";

function noSuchLocation(): Refused {
  return new Refused("not_found", "There is no such location");
}

/** An address that is already saved is replaced, so a form sent twice saves one. */
export async function saveLocation(
  services: Services,
  customer: Customer,
  request: LocationRequest,
): Promise<void> {
  const { db } = services;
  const branches = await requireBranchesOfBusiness(services, customer.businessId);
  const branch = branches.find((each) => servesPlace(each, request)) ?? branches[0];
  const destination = requireAddress(branch, request, findDestination(branch, request));
  const typedPhone = request.address?.phone ?? "";
  const country = destination.country ?? branch.file.country;
  const phone = typedPhone && requirePhone(typedPhone, country, "address.phone").e164;

  const isTheirs = eq(locations.customerId, customer.id);
  const saved = await db.select().from(locations).where(isTheirs);
  if (request.id !== undefined && !saved.some(({ id }) => id === request.id))
    throw noSuchLocation();
  const replaced = saved.filter(
    (each) =>
      each.id === request.id || JSON.stringify(each.destination) === JSON.stringify(destination),
  );
  if (replaced.length === 0 && saved.length >= LIMITS.locations)
    throw new Refused(
      "too_many_locations",
      `An account holds at most ${LIMITS.locations} locations`,
    );

  const location = {
    label: request.id === undefined ? request.label || replaced[0]?.label || "" : request.label,
    isDefault: request.default ?? replaced.some(({ isDefault }) => isDefault),
    phone,
  };
  const replacedIds = replaced.map(({ id }) => id);
  await atomically(db, [
    db.delete(locations).where(and(isTheirs, inArray(locations.id, replacedIds))),
    ...(location.isDefault ? [db.update(locations).set({ isDefault: false }).where(isTheirs)] : []),
    db
      .insert(locations)
      .values({
        ...location,
        id: request.id ?? replaced[0]?.id,
        customerId: customer.id,
        destination,
      })
      .onConflictDoNothing(),
  ]);
}

export async function makeDefaultLocation(
  db: DrizzleD1Database,
  customer: Customer,
  id: number,
): Promise<void> {
  const isTheirs = eq(locations.customerId, customer.id);
  if ((await db.$count(locations, and(isTheirs, eq(locations.id, id)))) === 0)
    throw noSuchLocation();
  await db
    .update(locations)
    .set({ isDefault: eq(locations.id, id) })
    .where(isTheirs);
}

export async function deleteLocation(
  db: DrizzleD1Database,
  customer: Customer,
  id: number,
): Promise<void> {
  const deleted = await db
    .delete(locations)
    .where(and(eq(locations.customerId, customer.id), eq(locations.id, id)))
    .returning();
  if (deleted.length === 0) throw noSuchLocation();
}
