import { keyAnswer } from "~/v5/contract/operator";
import { defineCommand } from "../command";
import { REMOTE_HELP, REMOTE_OPTIONS, withShop } from "../shop/connect";
import { callOperator } from "../shop/operator";

const HELP = `Usage: sufra owner <venue> [options]

Makes an owner's key, and prints the link that opens the owner's pages with it.
Open it on a phone to change the menu, hours and offers. Earlier keys keep
working: see sufra keys.

${REMOTE_HELP}

Example:
  sufra owner my-cafe`;

export const command = defineCommand({
  help: HELP,
  takes: "the venue",
  options: REMOTE_OPTIONS,
  run: (business, flags) =>
    withShop(flags, async (shop) => {
      const { id, key } = await callOperator(shop, "keys", keyAnswer, { business });
      console.log(
        `The owner's pages of ${business} (key ${id}):\n  ${shop.site ?? ""}/desk/owner/open?key=${key}`,
      );
      console.log(
        "\nAnyone with the link can change the venue and read its orders. It is not shown again.",
      );
      if (shop.startWith) console.log(`To open it, run: ${shop.startWith}`);
    }),
});
