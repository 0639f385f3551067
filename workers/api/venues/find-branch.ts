import { and, eq, getTableColumns, type SQL, sql } from "drizzle-orm";
import type { DrizzleD1Database } from "drizzle-orm/d1";
import { pickText } from "~/v5/venue-file/values";
import { precondition, type Statement } from "../db/batch";
import type { GatewayName } from "../db/tables/payments";
import { branches, businesses, domains, venueVersions } from "../db/tables/venues";
import { Refused } from "../runtime/refused";
import { isLocalRun, type Services } from "../runtime/services";
import type { NumberedBranch } from "./numbered-places";
import { loadPublished, type PublishedVenue } from "./published";

export interface Branch
  extends PublishedVenue,
    Pick<typeof branches.$inferSelect, "pausedUntil" | "soldOut" | "soldOutOptions" | "revision"> {
  readonly id: number;
  readonly businessId: number;
  /** Of the venue file that it was read from. */
  readonly version: number;
  readonly settings: NumberedBranch;
  /** How many are left of each item and option that is counted, as under `item 3`. */
  readonly stock: Readonly<Record<string, number>>;
  /** Those that its business has keys for, by name. */
  readonly gateways: readonly GatewayName[];
}

export const isPublishedVersion = and(
  eq(venueVersions.businessId, businesses.id),
  eq(venueVersions.version, businesses.version),
);

/** For a batch that takes something on at a branch: an import may have removed the branch, the table or the wallet since it was read. */
export function stillPublished(db: DrizzleD1Database, { businessId, version }: Branch): Statement {
  return precondition(
    db,
    sql`(select version from businesses where id = ${businessId}) = ${version}`,
  );
}

export async function findBranchById(services: Services, id: number): Promise<Branch | undefined> {
  return (await findBranches(services, eq(branches.id, id)))[0];
}

export async function requireBranchById(services: Services, id: number): Promise<Branch> {
  return requireActive(await findBranchById(services, id));
}

export async function requireBranchByReference(services: Services, name: string): Promise<Branch> {
  return requireActive(
    (await findBranches(services, eq(branches.referenceId, name.toLowerCase())))[0],
  );
}

export function branchesOfBusiness(services: Services, businessId: number): Promise<Branch[]> {
  return findBranches(services, eq(branches.businessId, businessId));
}

export async function requireBranchesOfBusiness(
  services: Services,
  businessId: number,
): Promise<[Branch, ...Branch[]]> {
  const [first, ...others] = await branchesOfBusiness(services, businessId);
  return [requireActive(first), ...others];
}

export function branchesAtDomain(services: Services, host: string): Promise<Branch[]> {
  return findBranches(services, eq(domains.host, host.toLowerCase()));
}

function requireActive(branch: Branch | undefined): Branch {
  if (!branch) throw new Refused("not_found", "There is no such venue");
  const { suspended, name, languages } = branch.file;
  if (!suspended) return branch;
  const business_name = pickText(name, [], languages[0]).text;
  throw new Refused("suspended", "This venue is suspended", { business_name });
}

/** The matching branches of one business that its published file still lists, in that order. */
async function findBranches({ db, files, env }: Services, condition: SQL): Promise<Branch[]> {
  const rows = await db
    .select({
      ...getTableColumns(branches),
      version: businesses.version,
      objectKey: venueVersions.objectKey,
      stock:
        sql`(select json_group_object(subject, remaining) from stock_counts where branch_id = ${branches.id})`.mapWith(
          (counts: string): Branch["stock"] => JSON.parse(counts),
        ),
      gateways:
        sql`(select json_group_array(gateway) from gateway_accounts where business_id = ${businesses.id})`.mapWith(
          (names: string): Branch["gateways"] => JSON.parse(names).sort(),
        ),
    })
    .from(branches)
    .innerJoin(businesses, eq(businesses.id, branches.businessId))
    .innerJoin(venueVersions, isPublishedVersion)
    .leftJoin(domains, eq(domains.businessId, businesses.id))
    .where(and(condition, isLocalRun(env) ? undefined : eq(businesses.isDemo, false)));
  if (!rows[0]) return [];

  const published = await loadPublished(files, rows[0].objectKey);
  return published.branches.flatMap((settings) => {
    const row = rows.find(({ referenceId }) => referenceId === settings.id);
    return row ? [{ ...published, ...row, settings }] : [];
  });
}
