import { keyAnswer } from "~/v5/contract/operator";
import { defineCommand, TEXT } from "../command";
import { REMOTE_HELP, REMOTE_OPTIONS, withShop } from "../shop/connect";
import { callOperator } from "../shop/operator";
import { requirePublished } from "../venues/publish";

const HELP = `Usage: sufra desk <venue> [options]

Makes a key for each branch's order desk, and prints the link that opens it.
Open it on the kitchen's tablet. Earlier keys keep working: see sufra keys.

  --branch <id>       Only this branch
${REMOTE_HELP}

Example:
  sufra desk my-cafe`;

export const command = defineCommand({
  help: HELP,
  takes: "the venue",
  options: { ...REMOTE_OPTIONS, branch: TEXT },
  run: (business, flags) =>
    withShop(flags, async (shop) => {
      const { venue } = await requirePublished(shop, business);
      for (const branch of flags.branch ? [flags.branch] : venue.branches.map(({ id }) => id)) {
        const { id, key } = await callOperator(shop, "keys", keyAnswer, { business, branch });
        console.log(
          `The desk of ${branch} (key ${id}):\n  ${shop.site ?? ""}/desk/open?key=${key}`,
        );
      }
      console.log(
        "\nAnyone with a link can read and answer that branch's orders. It is not shown again.",
      );
      if (shop.startWith) console.log(`To open it, run: ${shop.startWith}`);
    }),
});
