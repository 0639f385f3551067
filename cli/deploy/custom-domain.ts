import { z } from "zod";
import { UserError } from "../user-error";
import type { CloudflareApi } from "./cloudflare-api";

const domains = z
  .array(z.object({ hostname: z.string(), modified: z.boolean().optional() }))
  .default([]);
const changes = z.object({ updated: domains, removed: domains, conflicting: domains });

/**
 * Adds a Custom Domain, and keeps the worker's others. Without a terminal, wrangler would take the host
 * from whatever website or worker has it.
 */
export async function attachDomain(
  api: CloudflareApi,
  worker: string,
  hostname: string,
): Promise<void> {
  const path = `workers/scripts/${worker}/domains`;
  const { updated, removed, conflicting } = changes.parse(
    await api("POST", `${path}/changeset?replace_state=true`, [{ hostname }]),
  );
  const obstacle =
    (conflicting.length > 0 && "already has a DNS record, and may be a live website") ||
    (updated.some(({ modified }) => modified) && "already leads to another worker");
  if (obstacle)
    throw new UserError(
      `${hostname} ${obstacle}, so it was left as it is. Choose another host, or remove that in Cloudflare's dashboard and deploy again. The shop is deployed at its workers.dev address.`,
    );
  await api("PUT", `${path}/records`, {
    override_scope: true,
    override_existing_origin: false,
    override_existing_dns_record: false,
    origins: [{ hostname }, ...removed.map((kept) => ({ hostname: kept.hostname }))],
  });
}
