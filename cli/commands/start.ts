import { defineCommand } from "../command";
import { noteRunning, runningServer } from "../local/running-server";
import { startRuntime } from "../local/runtime";
import { localSettings } from "../local/settings";
import { supervise } from "../local/supervise";
import { UserError } from "../user-error";
import { demoVenueIds, seedDemoVenues } from "../venues/demo";

const HELP = `Usage: sufra start

Serves the storefront and the bundled API, with the demo venues.

  PORT            The storefront's port (8787)
  API_PORT        The bundled API's port (PORT + 1)
  HOST            The address to listen on (127.0.0.1)
  SUFRA_DATA      The data folder (.sufra)
  API_BASE_URL    Use that v5 server, and do not start the bundled one
  LOG_LEVEL       debug, info (a line for each request), warn or error (warn)

Example:
  PORT=3000 sufra start`;

export const command = defineCommand({ help: HELP, options: {}, run: start });

async function start(): Promise<void> {
  const settings = localSettings(process.env);
  const running = !settings.apiBaseUrl && (await runningServer(settings.dataFolder));
  if (running)
    throw new UserError(
      `${settings.dataFolder} is in use: Sufra is already running at ${running.site}`,
    );
  const runtime = await startRuntime(settings);
  const { storefrontUrl, api } = runtime;
  if (api) {
    await noteRunning(settings.dataFolder, storefrontUrl, api.url);
    await seedDemoVenues(api, settings.dataFolder);
  }

  const rows = api
    ? [
        ...demoVenueIds().map((id) => [id, new URL(id, storefrontUrl)]),
        ["API", new URL("openapi.json", api.url)],
      ]
    : [["API", settings.apiBaseUrl]];
  console.log(`\nSufra is running at ${storefrontUrl.origin}\n`);
  for (const [name, address] of [...rows, ["Data", settings.dataFolder]]) {
    console.log(`  ${String(name).padEnd(14)}${address}`);
  }
  if (api) console.log("\nIn another terminal: sufra import --help, or sufra desk demo");
  await supervise(runtime, settings);
}
