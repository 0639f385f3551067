import { and, eq, getTableColumns, type SQL } from "drizzle-orm";
import { pickText } from "~/v5/venue-file/values";
import { branches, businesses, domains, venueVersions } from "../db/tables/venues";
import { Refused } from "../http/refusals";
import type { NumberedBranch } from "../places/numbered-places";
import type { Services } from "../runtime/services";
import { loadPublished, type PublishedVenue } from "./published";

export interface Branch
  extends PublishedVenue,
    Pick<typeof branches.$inferSelect, "pausedUntil" | "soldOut"> {
  readonly id: number;
  readonly businessId: number;
  readonly settings: NumberedBranch;
}

export const isPublishedVersion = and(
  eq(venueVersions.businessId, businesses.id),
  eq(venueVersions.version, businesses.version),
);

export async function findBranchById(services: Services, id: number): Promise<Branch | undefined> {
  return (await findBranches(services, eq(branches.id, id)))[0];
}

export async function requireBranchById(services: Services, id: number): Promise<Branch> {
  return trading(await findBranchById(services, id));
}

export async function requireBranchByReference(services: Services, name: string): Promise<Branch> {
  return trading((await findBranches(services, eq(branches.referenceId, name.toLowerCase())))[0]);
}

export function branchesOfBusiness(services: Services, businessId: number): Promise<Branch[]> {
  return findBranches(services, eq(branches.businessId, businessId));
}

export async function requireBranchesOfBusiness(
  services: Services,
  businessId: number,
): Promise<[Branch, ...Branch[]]> {
  const [first, ...others] = await branchesOfBusiness(services, businessId);
  return [trading(first), ...others];
}

export function branchesAtDomain(services: Services, host: string): Promise<Branch[]> {
  return findBranches(services, eq(domains.host, host.toLowerCase()));
}

function trading(branch: Branch | undefined): Branch {
  if (!branch) throw new Refused("not_found", "There is no such venue");
  const { suspended, name, languages } = branch.file;
  if (!suspended) return branch;
  const business_name = pickText(name, [], languages[0]).text;
  throw new Refused("suspended", "This venue is suspended", { business_name });
}

/** The matching branches of one business that its published file still lists, in that order. */
async function findBranches({ db, files }: Services, condition: SQL): Promise<Branch[]> {
  const rows = await db
    .select({ ...getTableColumns(branches), objectKey: venueVersions.objectKey })
    .from(branches)
    .innerJoin(businesses, eq(businesses.id, branches.businessId))
    .innerJoin(venueVersions, isPublishedVersion)
    .leftJoin(domains, eq(domains.businessId, businesses.id))
    .where(condition);
  if (!rows[0]) return [];

  const published = await loadPublished(files, rows[0].objectKey);
  return published.branches.flatMap((settings) => {
    const row = rows.find(({ referenceId }) => referenceId === settings.id);
    return row ? [{ ...published, ...row, settings }] : [];
  });
}
