import { doneAnswer } from "~/v5/contract/account";
import { accountsAnswer, resetLinkAnswer, type WireFoundAccount } from "~/v5/contract/recovery";
import { defineCommand, TEXT } from "../command";
import { addressOf, REMOTE_HELP, REMOTE_OPTIONS, withShop } from "../shop/connect";
import { callOperator } from "../shop/operator";
import { oneLine, printTable } from "../terminal";
import { UserError } from "../user-error";
import { requirePublished } from "../venues/publish";

const HELP = `Usage: sufra customer <venue> --phone <number> [options]

Lists the accounts that were made with a phone number, to help a customer who
cannot log in. The desk's Customers page does the same.

  --phone <number>    The number that the customer logs in with
  --reset-password    Print a link with which they choose a new password. It works
                      once, for an hour. First check that they know the account's name
  --release-phone     Free the number for its real owner, when someone else has
                      registered with it. First call the number
  --account <id>      Which account, if the number has several
${REMOTE_HELP}

Example:
  sufra customer my-cafe --phone "+965 5000 0000" --reset-password`;

const FLAG = { type: "boolean" } as const;

export const command = defineCommand({
  help: HELP,
  takes: "the venue",
  options: {
    ...REMOTE_OPTIONS,
    phone: TEXT,
    account: TEXT,
    "reset-password": FLAG,
    "release-phone": FLAG,
  },
  async run(business, flags) {
    const { phone, "reset-password": resets, "release-phone": releases } = flags;
    if (!phone) throw new UserError(`Give the customer's number with --phone.\n\n${HELP}`);
    if (resets && releases)
      throw new UserError("Choose --reset-password or --release-phone, not both");
    await withShop(flags, async (shop) => {
      const { accounts } = await callOperator(shop, "customers/find", accountsAnswer, {
        business,
        phone,
      });
      if (accounts.length === 0)
        throw new UserError(`${business} has no account with that number.`);
      if (!resets && !releases) return printAccounts(accounts);
      const { id, name } = requireOne(accounts, flags.account);
      if (releases) {
        await callOperator(shop, "customers/release-phone", doneAnswer, { business, id });
        return console.log(
          `The number is free to register with. The account of ${oneLine(name)} still opens with its own password.`,
        );
      }
      const { venue } = await requirePublished(shop, business);
      const { path } = await callOperator(shop, "customers/reset-link", resetLinkAnswer, {
        business,
        id,
      });
      console.log(
        `The link for ${oneLine(name)}, which works once and for an hour:\n  ${addressOf(shop, venue.domain, path)}`,
      );
    });
  },
});

function requireOne(
  accounts: readonly WireFoundAccount[],
  wanted: string | undefined,
): WireFoundAccount {
  const [account, another] = accounts.filter(
    ({ id }) => wanted === undefined || String(id) === wanted,
  );
  if (account && !another) return account;
  printAccounts(accounts);
  throw new UserError("Name one of these with --account.");
}

function printAccounts(accounts: readonly WireFoundAccount[]): void {
  printTable([
    ["Account", "Name", "Made", "Orders", "Number"],
    ...accounts.map(({ id, name, created_at, orders, phone_status }) => [
      String(id),
      name,
      created_at.slice(0, 10),
      String(orders),
      phone_status,
    ]),
  ]);
}
