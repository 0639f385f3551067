import type { Row } from "~/v5/contract/backup";
import type { Bindings } from "../runtime/services";
import { decrypt, encrypt } from "../secrets/encryption";

/** What each table's secrets are encrypted for, after their business's id. Their columns begin with `encrypted_`. */
const PURPOSES: Readonly<Record<string, (row: Row) => unknown>> = {
  gateway_accounts: (row) => row.gateway,
  tracking_tokens: (row) => row.kind,
  webhook_endpoints: () => "webhook",
  push_keys: () => "push",
};

export const TABLES_WITH_SECRETS = Object.keys(PURPOSES);

/** Each secret of a row. Its text is missing if the key does not open it. */
export function secretsIn(
  table: string,
  row: Row,
  key: string,
): Promise<{ column: string; owner: string; text: string | undefined }[]> {
  const owner = `${row.business_id ?? "platform"} ${PURPOSES[table]?.(row)}`;
  const sealed = Object.entries(row).filter(
    ([column, value]) => column.startsWith("encrypted_") && value,
  );
  return Promise.all(
    sealed.map(async ([column, value]) => ({
      column,
      owner,
      text: await decrypt({ ENCRYPTION_KEY: key }, owner, String(value)).catch(() => undefined),
    })),
  );
}

/** A worker cannot change its own key, so a restored secret is stored again under it. */
export async function underOwnKey(
  env: Bindings,
  table: string,
  row: Row,
  backupKey: string,
): Promise<Row> {
  const changed = { ...row };
  for (const { column, owner, text } of await secretsIn(table, row, backupKey))
    if (text !== undefined) changed[column] = await encrypt(env, owner, text);
  return changed;
}
