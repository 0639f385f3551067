import { existsSync, rmSync, writeFileSync } from "node:fs";
import { rename } from "node:fs/promises";
import { isArchive } from "../backups/archive";
import { backUp } from "../backups/back-up";
import { summaryOf } from "../backups/summary";
import { defineCommand } from "../command";
import { REMOTE_HELP, REMOTE_OPTIONS, withShop } from "../shop/connect";
import { failWhenInterrupted } from "../signals";
import { counted } from "../terminal";
import { UserError } from "../user-error";

const HELP = `Usage: sufra backup <file> [options]

Writes a whole shop to one file while it trades: the database, the venues, their
pictures and the secrets. It needs the platform key. Keep the file as you would
that key. An earlier backup of that name is replaced once the new one is whole.

${REMOTE_HELP}

Example:
  sufra backup shop-2027-03-01.sufra`;

export const command = defineCommand({
  help: HELP,
  takes: "the file to write",
  options: REMOTE_OPTIONS,
  async run(path, flags) {
    if (existsSync(path) && !(await isArchive(path)))
      throw new UserError(
        `${path} exists and is not a backup, so it is not replaced. Name another file.`,
      );
    const draft = `${path}.${process.pid}.part`;
    try {
      writeFileSync(draft, "", { mode: 0o600 });
    } catch (error) {
      throw Object.assign(error as Error, { path });
    }
    failWhenInterrupted();
    process.once("exit", () => rmSync(draft, { force: true }));
    await withShop(flags, async (shop) => {
      const { database, cookie_secrets, unreadable_secrets } = await backUp(shop, draft);
      await rename(draft, path);
      console.log(
        `Wrote ${summaryOf(database)} to ${path}. It holds the shop's secrets, so keep it private.`,
      );
      if (!cookie_secrets)
        console.error(
          "This deployment's cookie secret cannot be read, so the backup lacks it. Deploy once with COOKIE_SECRETS set.",
        );
      if (unreadable_secrets > 0)
        throw new UserError(
          `The backup is written, but the shop's ENCRYPTION_KEY does not open ${counted(unreadable_secrets, "stored secret")} of gateways, trackers or webhooks. Set it as the server has it and back up again, or store those secrets again.`,
        );
    });
  },
});
