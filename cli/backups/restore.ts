import { LIMITS } from "~/domain/limits";
import { doneAnswer } from "~/v5/contract/account";
import { type FinishRestoreRequest, restoreAnswer } from "~/v5/contract/backup";
import { readMigrations } from "../local/migrate";
import type { Connection } from "../shop/connect";
import { callOperator } from "../shop/operator";
import { UserError } from "../user-error";
import { type Manifest, readArchive } from "./archive";

/** The shop stays empty until the last call. `beforeSwitch` runs once all else is in place. */
export async function restore(
  shop: Connection,
  path: string,
  { database, secrets, isReal }: Manifest,
  beforeSwitch: () => Promise<void>,
): Promise<void> {
  const { id, migrations, is_trial } = await callOperator(shop, "restores", restoreAnswer, {});
  const send = (call: string, body: object): Promise<unknown> =>
    callOperator(shop, `restores/${id}/${call}`, doneAnswer, body, LIMITS.restoreBytes);
  try {
    if (isReal && is_trial && !shop.startWith)
      throw new UserError(
        "The backup is of a real shop, and this one is a trial that is running. Restore it into a new data folder.",
      );
    const upgrades = await upgradesBetween(database.migrations, migrations);
    for await (const { name, bytes } of readArchive(path)) {
      const [, table] = /^rows\/(\w+)\//.exec(name) ?? [];
      const [, key] = /^files\/(.+)/s.exec(name) ?? [];
      if (table)
        await send("rows", {
          table,
          rows: JSON.parse(String(bytes)),
          encryption_key: secrets.encryptionKey,
        });
      if (key)
        await send(`files?${new URLSearchParams({ key })}`, new Blob([new Uint8Array(bytes)]));
    }
    await beforeSwitch();
    await send("finish", { database, upgrades });
  } catch (error) {
    await callOperator(shop, `backups/${id}/end`, doneAnswer, {}).catch(() => undefined);
    throw error;
  }
}

async function upgradesBetween(
  ofBackup: readonly string[],
  ofShop: readonly string[],
): Promise<FinishRestoreRequest["upgrades"]> {
  if (ofBackup.some((name) => !ofShop.includes(name)))
    throw new UserError(
      "The backup is from a newer release of Sufra than this shop runs. Upgrade the shop first.",
    );
  const known = await readMigrations();
  return ofShop
    .filter((name) => !ofBackup.includes(name))
    .map((name) => {
      const { statements } = known.find((each) => each.name === name) ?? {};
      if (!statements)
        throw new UserError(
          "The shop runs a newer release of Sufra than this command. Upgrade the command first.",
        );
      return { name, statements };
    });
}
