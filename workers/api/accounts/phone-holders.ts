import { and, desc, eq, ne, type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import type { Customer } from "../auth/tokens";
import type { Statement } from "../db/batch";
import { customers, formerPhones } from "../db/tables/customers";
import { Refused } from "../runtime/refused";

// Anyone can type a number, so an account that has not proved its number only holds it until someone does.

/** Each costs a password hash at login. */
const MOST_ACCOUNTS = 5;

export function phoneTaken(): Refused {
  return new Refused("phone_taken", "This phone number already has an account");
}

/** The account that holds the number, if one does, and then those that have lost it, newest first. */
export function accountsWithPhone(
  db: DrizzleD1Database,
  businessId: number,
  phone: string,
): Promise<Customer[]> {
  return db
    .select()
    .from(customers)
    .where(and(eq(customers.businessId, businessId), eq(customers.phone, phone)))
    .orderBy(customers.hasLostPhone, desc(customers.id))
    .limit(MOST_ACCOUNTS);
}

export async function holderOfPhone(
  db: DrizzleD1Database,
  businessId: number,
  phone: string,
): Promise<Customer | undefined> {
  return (await accountsWithPhone(db, businessId, phone)).find(({ hasLostPhone }) => !hasLostPhone);
}

/** Accounts that were made with this customer's proved number and a password. They may or may not be the same person's. */
export async function earlierAccountsOf(
  db: DrizzleD1Database,
  { id, businessId, phone, isVerified }: Customer,
): Promise<Customer[]> {
  const accounts = isVerified && phone ? await accountsWithPhone(db, businessId, phone) : [];
  return accounts.filter((each) => each.id !== id && each.passwordHash !== null);
}

/** For someone who has just proved the number. The account that loses it keeps its logins and all that it holds. */
export function takeFromUnproved(
  db: DrizzleD1Database,
  businessId: number,
  phone: string,
  takerId = 0,
): Statement {
  return phoneLoss(
    db,
    and(
      eq(customers.businessId, businessId),
      eq(customers.phone, phone),
      eq(customers.isVerified, false),
      ne(customers.id, takerId),
    ),
  );
}

/** Takes an account's number away, and remembers that it was. */
export function phoneLoss(db: DrizzleD1Database, account: SQL | undefined): Statement {
  return db
    .update(customers)
    .set({
      hasLostPhone: true,
      isVerified: false,
      lostPhones: sql`json_insert(lost_phones, '$[#]', phone)`,
    })
    .where(and(account, eq(customers.hasLostPhone, false)));
}

/** Comes before a statement that takes an account's number away, and notes the number if it was proved. */
export function noteFormerPhone(db: DrizzleD1Database, customerId: number): Statement {
  return db
    .insert(formerPhones)
    .select(
      sql`select id, phone, ${new Date().toISOString()} from customers where id = ${customerId} and is_verified`,
    );
}
