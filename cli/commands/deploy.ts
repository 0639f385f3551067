import { z } from "zod";
import { defineCommand, type Flags, TEXT } from "../command";
import { apiConfig, storefrontConfig } from "../deploy/configs";
import { Deployment } from "../deploy/deployment";
import { scratchFolder } from "../deploy/scratch-folder";
import { planSecrets } from "../deploy/secrets";
import { apiName, requireShopName, type Target } from "../deploy/target";
import { localSettings } from "../local/settings";
import { failWhenInterrupted } from "../signals";
import { UserError } from "../user-error";

const HELP = `Usage: sufra deploy [options]

Creates the D1 database and the R2 bucket, migrates, sets the secrets and deploys
both workers through wrangler. Run it again to upgrade. With API_BASE_URL set, it
deploys the storefront alone. Log in first, with: npx wrangler login

  --name <name>       Of the workers, the database and the bucket (sufra)
  --domain <host>     Serve the storefront at this host, in a zone of your account.
                      It stops if the host already has a DNS record or a worker
  --dry-run           Show the steps and check the bundles, without an account
  --new-platform-key  Replace the platform key, if it is lost or has leaked

TWILIO_* and the map's variables are stored as secrets where they are set.

Example:
  sufra deploy --domain order.example.com`;

const OPTIONS = {
  name: TEXT,
  domain: TEXT,
  "dry-run": { type: "boolean" },
  "new-platform-key": { type: "boolean" },
} as const;

export const command = defineCommand({
  help: HELP,
  options: OPTIONS,
  async run(_none, flags) {
    const [name, domain] = [requireShopName(flags.name ?? "sufra"), flags.domain?.toLowerCase()];
    if (domain !== undefined && !z.hostname().safeParse(domain).success)
      throw new UserError("--domain: Expected a host name, such as order.example.com");
    const demo = ["LOCAL_RUN", "DEMO_VENUES"].find((variable) => process.env[variable]);
    if (demo)
      throw new UserError(
        `${demo} is set. Demo features cannot be on in a deployment, so unset it.`,
      );
    const target = { name, domain, apiBaseUrl: localSettings(process.env).apiBaseUrl };
    failWhenInterrupted();
    await deploy(new Deployment(scratchFolder(), flags["dry-run"] === true), target, flags);
  },
});

async function deploy(
  deployment: Deployment,
  target: Target,
  flags: Flags<typeof OPTIONS>,
): Promise<void> {
  const { name, domain } = target;
  const isAlone = target.apiBaseUrl !== undefined;
  const api = isAlone ? [] : await deployment.secretsOf(apiName(target));
  const storefront = await deployment.secretsOf(name);
  const secrets = planSecrets({ api, storefront }, process.env, {
    isAlone,
    wantsNewKey: flags["new-platform-key"] === true,
  });
  const apiUrl = isAlone ? undefined : await deployApi(deployment, target, secrets.api);
  // At once, since a later step may fail and only its hash is kept.
  if (secrets.platformKey && !flags["dry-run"])
    console.log(`\nThe platform key, which is not shown again:\n  ${secrets.platformKey}\n`);
  const ownUrl = await deployment.deploy(name, storefrontConfig(target), secrets.storefront);
  const lacks = (secret: string): boolean =>
    !isAlone && !secrets.api[secret] && !api.includes(secret);
  await deployment.setSecrets(apiName(target), {
    ...(apiUrl && lacks("API_URL") && { API_URL: apiUrl }),
    ...(ownUrl && lacks("SITE_URL") && { SITE_URL: ownUrl }),
  });
  if (domain) await deployment.attachDomain(name, domain);
  if (flags["dry-run"])
    return console.log("\nThis was a dry run: nothing was created or deployed.");

  const site = domain ? `https://${domain}` : ownUrl;
  if (domain && !isAlone)
    await deployment.setSecrets(apiName(target), { SITE_URL: `https://${domain}` });
  console.log(`\nSufra is deployed${site ? ` at ${site}` : ""}`);
  if (apiUrl)
    console.log(`Next, with the key in SUFRA_KEY: sufra import <folder> --remote ${apiUrl}`);
}

/** The API goes first, since the storefront is bound to it. */
async function deployApi(
  deployment: Deployment,
  target: Target,
  secrets: Record<string, string>,
): Promise<string | undefined> {
  const config = apiConfig(target, await deployment.ensureDatabase(target.name));
  await deployment.ensureBucket(target.name);
  await deployment.migrate(target.name, config);
  return deployment.deploy(apiName(target), config, secrets);
}
