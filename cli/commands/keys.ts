import { doneAnswer } from "~/v5/contract/account";
import { keyAnswer, keysAnswer } from "~/v5/contract/operator";
import { defineCommand, TEXT } from "../command";
import { REMOTE_HELP, REMOTE_OPTIONS, withShop } from "../shop/connect";
import { callOperator } from "../shop/operator";
import { printTable } from "../terminal";
import { UserError } from "../user-error";

const HELP = `Usage: sufra keys <venue> [options]

Lists a venue's keys. Only their hashes are stored, so none can be shown again.

  --new-owner         Make an owner's key, which reaches this venue alone
  --revoke <number>   Revoke a key. A desk that uses it is logged out
${REMOTE_HELP}

Example:
  sufra keys my-cafe --revoke 3`;

export const command = defineCommand({
  help: HELP,
  takes: "the venue",
  options: { ...REMOTE_OPTIONS, "new-owner": { type: "boolean" }, revoke: TEXT },
  run: (business, flags) =>
    withShop(flags, async (shop) => {
      const { keys } = await callOperator(
        shop,
        `keys?${new URLSearchParams({ business })}`,
        keysAnswer,
      );
      if (flags.revoke !== undefined) {
        if (!keys.some(({ id }) => String(id) === flags.revoke))
          throw new UserError(`${business} has no key ${flags.revoke}`);
        await callOperator(shop, `keys/${flags.revoke}/revoke`, doneAnswer, {});
        console.log(`Key ${flags.revoke} is revoked.`);
      }
      if (flags["new-owner"]) {
        const { id, key } = await callOperator(shop, "keys", keyAnswer, { business });
        console.log(`The owner's key (key ${id}), which is not shown again:\n  ${key}`);
      }
      if (flags.revoke !== undefined || flags["new-owner"]) return;
      printTable([
        ["Key", "Opens"],
        ...keys.map(({ id, branch }) => [
          String(id),
          branch ? `the desk of ${branch}` : "the whole venue",
        ]),
      ]);
    }),
});
