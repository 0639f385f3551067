import { defineCommand } from "../command";
import { announce } from "../local/announce";
import { markAsReal } from "../local/data-folder";
import { openFront, trustIn } from "../local/front";
import { noteRunning, requireOwnFolder } from "../local/ownership";
import { requireFreePorts } from "../local/ports";
import { API_WORKER, startRuntime } from "../local/runtime";
import { localSettings, requireSiteUrl } from "../local/settings";
import { supervise } from "../local/supervise";
import { demoVenuesIn } from "../venues/demo";

const HELP = `Usage: sufra serve

Serves a real shop from this machine, behind a proxy that does the https. It has
no demo venue, no practice gateway and no printed passcode.

  SITE_URL          The shop's public address. It must be set
  TRUSTED_PROXIES   The proxies whose X-Forwarded-For is believed, as addresses
                    or ranges with commas between them (none)

It also takes the settings of: sufra start --help

Example:
  SITE_URL=https://order.example.com TRUSTED_PROXIES=127.0.0.1 sufra serve`;

export const command = defineCommand({ help: HELP, options: {}, run: serve });

async function serve(): Promise<void> {
  const asked = localSettings(process.env);
  const { host, port, apiPort, dataFolder, apiBaseUrl } = asked;
  const siteUrl = requireSiteUrl(asked.siteUrl);
  const isProxy = trustIn(asked.trustedProxies ?? []);
  const lock = apiBaseUrl ? undefined : await requireOwnFolder(dataFolder);
  await requireFreePorts(host, apiBaseUrl ? { PORT: port } : { PORT: port, API_PORT: apiPort });
  if (lock) markAsReal(dataFolder, siteUrl);

  const onLoopback = { host: "127.0.0.1", port: 0, apiPort: 0 };
  const settings = { ...asked, ...onLoopback, asDeployed: true, siteUrl, lock };
  const runtime = await startRuntime(settings);
  const { storefrontUrl: workers, api } = runtime;
  const front = { site: new URL(siteUrl), workers, apiWorker: api && API_WORKER, isProxy };
  const listening = await openFront(front, host, port);
  const apiListening = api && (await openFront(front, host, apiPort, true));
  if (api) await noteRunning(dataFolder, front.site, api.url);

  announce(siteUrl, [
    ["Listening", listening.origin],
    ["API", apiListening ? `${siteUrl}/api, and ${apiListening.origin}` : String(apiBaseUrl)],
    ["Data", dataFolder],
  ]);
  const hidden = api ? await demoVenuesIn(api) : [];
  if (hidden.length > 0)
    console.log(`\nThe folder's demo venues are not served: ${hidden.join(", ")}`);
  await supervise(runtime, settings);
}
