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
                      once, for an hour. First check who is asking
  --release-phone     Free the number for its real owner, when someone else has
                      registered with it. First call the number
  --account <id>      Which account, if several could be meant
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
      const canBeHelped = (account: WireFoundAccount): boolean =>
        !account.opens_by_passcode && !(releases && account.phone_status === "lost");
      const account = requireOne(accounts, flags.account, canBeHelped);
      const { id, name } = account;
      if (releases) {
        await callOperator(shop, "customers/release-phone", doneAnswer, { business, id });
        const wayIn = account.opens_by_password
          ? "still opens with its own password"
          : "opens only with a reset link, since this venue logs customers in with passcodes";
        return console.log(
          `The number is free to register with. The account of ${oneLine(name)} ${wayIn}.`,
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
      console.log(
        account.phone_status === "lost"
          ? `Do not send it to ${account.phone}, which this account has lost. A name is not proof enough, so first ask about its last order: ${lastOrderOf(account)}.`
          : `Send it only to ${account.phone}.`,
      );
    });
  },
});

function lastOrderOf({ last_order }: WireFoundAccount): string {
  return last_order
    ? `${oneLine(last_order.items.join(", "))}, on ${last_order.created_at.slice(0, 10)}`
    : "it has none";
}

function requireOne(
  accounts: readonly WireFoundAccount[],
  wanted: string | undefined,
  canBeHelped: (account: WireFoundAccount) => boolean,
): WireFoundAccount {
  const named = accounts.filter(({ id }) => wanted === undefined || String(id) === wanted);
  // With none that can be helped, the API says why.
  const [account, another] = named.some(canBeHelped) ? named.filter(canBeHelped) : named;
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
