import { deletionAnswer } from "~/v5/contract/publishing";
import { defineCommand } from "../command";
import { nextCommand, REMOTE_HELP, REMOTE_OPTIONS, withShop } from "../shop/connect";
import { callOperator } from "../shop/operator";
import { counted } from "../terminal";
import { UserError } from "../user-error";

const HELP = `Usage: sufra delete <venue> [options]

Deletes a business for good: its branches, menu, pictures, orders, reservations,
accounts, wallets and keys. It needs the platform key. Without --yes it only says
what would go.

  --yes               Delete it
  --force             Even with open orders, reservations, refunds or real money
                      in wallets. Nobody is refunded or told
${REMOTE_HELP}

Example:
  sufra delete my-cafe --yes`;

export const command = defineCommand({
  help: HELP,
  takes: "the venue",
  options: { ...REMOTE_OPTIONS, yes: { type: "boolean" }, force: { type: "boolean" } },
  run: (business, flags) =>
    withShop(flags, async (shop) => {
      const { yes = false, force = false } = flags;
      const path = `venues/${encodeURIComponent(business)}/delete`;
      const { orders, reservations, accounts } = await callOperator(shop, path, deletionAnswer, {
        force,
        dry_run: !yes,
      });
      const what = `${business}, with ${counted(orders, "order")}, ${counted(reservations, "reservation")} and ${counted(accounts, "account")}`;
      if (yes) return console.log(`Deleted ${what}. Its pages are gone within a minute.`);
      throw new UserError(
        `This would delete ${what}, and cannot be undone. Nothing was deleted.\nTo go on, run: ${nextCommand(`delete ${business} --yes${force ? " --force" : ""}`, flags)}`,
      );
    }),
});
