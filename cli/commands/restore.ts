import { checkArchive, type Manifest } from "../backups/archive";
import { restore } from "../backups/restore";
import { summaryOf } from "../backups/summary";
import { defineCommand, TEXT } from "../command";
import { Deployment } from "../deploy/deployment";
import { scratchFolder } from "../deploy/scratch-folder";
import { apiName, requireShopName } from "../deploy/target";
import { changeLocalState, markAsReal, openDataFolder, startCommand } from "../local/data-folder";
import { type Connection, REMOTE_HELP, REMOTE_OPTIONS, withShop } from "../shop/connect";
import { failWhenInterrupted } from "../signals";
import { UserError } from "../user-error";

const HELP = `Usage: sufra restore <file> [options]

Puts a backup into a shop that has no venue: a new data folder, or a new
deployment. Nothing changes unless all of it is restored.

  --name <name>       Of the deployment on Cloudflare, whose cookie secret is set
                      through wrangler. A workers.dev address gives it
${REMOTE_HELP}

Example:
  SUFRA_DATA=/var/lib/sufra sufra restore shop-2027-03-01.sufra`;

export const command = defineCommand({
  help: HELP,
  takes: "the backup's file",
  options: { ...REMOTE_OPTIONS, name: TEXT },
  async run(path, flags) {
    if (flags.name !== undefined && flags.remote === undefined)
      throw new UserError("--name is for a deployment, so give its API with --remote too");
    const named = flags.name === undefined ? undefined : requireShopName(flags.name);
    const manifest = await checkArchive(path);
    const { platformKey, cookieSecrets } = manifest.secrets;
    await withShop(
      flags,
      async (shop) => {
        const name = named ?? /^(.+)-api\.[^.]+\.workers\.dev$/.exec(shop.url.hostname)?.[1];
        await restore(shop, path, manifest, async () => {
          if (name && cookieSecrets) await setCookieSecrets(name, cookieSecrets);
          // Before the switch, so that no crash leaves a real shop in a folder that a trial accepts.
          if (shop.dataFolder && manifest.isReal)
            markAsReal(
              shop.dataFolder,
              openDataFolder(shop.dataFolder).siteUrl ?? manifest.siteUrl,
            );
        });
        if (shop.dataFolder)
          changeLocalState(shop.dataFolder, {
            platformKey,
            ...(cookieSecrets && { cookieSecret: cookieSecrets }),
          });
        printNextSteps(shop, manifest, Boolean(cookieSecrets && (name || shop.dataFolder)));
      },
      { makesFolder: true },
    );
  },
});

async function setCookieSecrets(name: string, secrets: string): Promise<void> {
  failWhenInterrupted();
  const deployment = new Deployment(scratchFolder(), false);
  for (const worker of [apiName({ name }), name])
    await deployment.setSecrets(worker, { COOKIE_SECRETS: secrets });
}

function printNextSteps(
  { startWith, dataFolder }: Connection,
  { database, madeAt, variables, isReal }: Manifest,
  keepsCookies: boolean,
): void {
  const steps = [
    !keepsCookies &&
      "The cookie secret was not restored, so customers log in again and each desk needs a new link.",
    variables.length > 0 && `Set these again, as the shop had them: ${variables.join(", ")}`,
    "Payments and refunds made since then are not in it: compare them with the gateway's own records.",
    isReal &&
      "Never serve it while the original is live, since both would use the real gateway keys.",
    startWith && isReal && "Below, SITE_URL must be the address that the shop has from now on.",
    startWith && dataFolder && `To open it, run: ${startCommand(dataFolder)}`,
  ];
  console.log(`Restored ${summaryOf(database)}, as they were at ${madeAt}.`);
  for (const step of steps) if (step) console.log(step);
}
