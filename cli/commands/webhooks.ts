import { doneAnswer } from "~/v5/contract/account";
import { webhookAnswer, webhooksAnswer } from "~/v5/contract/operator";
import { defineCommand, TEXT } from "../command";
import { REMOTE_HELP, REMOTE_OPTIONS, withShop } from "../shop/connect";
import { callOperator } from "../shop/operator";
import { counted, printTable } from "../terminal";
import { UserError } from "../user-error";

const HELP = `Usage: sufra webhooks <venue> [options]

Lists the addresses that are sent a venue's orders and reservations, as
Standard Webhooks.

  --add <url>         Add one, and print its secret
  --remove <number>   Remove one
${REMOTE_HELP}

Example:
  sufra webhooks my-cafe --add https://till.example.com/sufra`;

export const command = defineCommand({
  help: HELP,
  takes: "the venue",
  options: { ...REMOTE_OPTIONS, add: TEXT, remove: TEXT },
  run: (business, flags) =>
    withShop(flags, async (shop) => {
      const { webhooks } = await callOperator(
        shop,
        `webhooks?${new URLSearchParams({ business })}`,
        webhooksAnswer,
      );
      if (flags.remove !== undefined) {
        if (!webhooks.some(({ id }) => String(id) === flags.remove))
          throw new UserError(`${business} has no webhook ${flags.remove}`);
        await callOperator(shop, `webhooks/${flags.remove}/delete`, doneAnswer, {});
        console.log(`Webhook ${flags.remove} is removed.`);
      }
      if (flags.add !== undefined) {
        const { id, secret } = await callOperator(shop, "webhooks", webhookAnswer, {
          business,
          url: flags.add,
        });
        console.log(`The secret of webhook ${id}, which is not shown again:\n  ${secret}`);
      }
      if (flags.remove !== undefined || flags.add !== undefined) return;
      printTable([
        ["Webhook", "Address", "State"],
        ...webhooks.map(({ id, url, disabled, waiting }) => [
          String(id),
          url,
          disabled ? "disabled, since it answered 410" : `${counted(waiting, "event")} waiting`,
        ]),
      ]);
    }),
});
