import { defineCommand } from "../command";
import { announce } from "../local/announce";
import { noteRunning, requireDemoFolder } from "../local/ownership";
import { startRuntime } from "../local/runtime";
import { localSettings } from "../local/settings";
import { supervise } from "../local/supervise";
import { demoVenuesIn, seedDemoVenues } from "../venues/demo";

const HELP = `Usage: sufra start

Serves the storefront and the bundled API for a trial, with the demo venues, a
practice gateway and printed passcodes. For a real shop, see: sufra serve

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
  const asked = localSettings(process.env);
  const { dataFolder, apiBaseUrl } = asked;
  const settings = { ...asked, lock: apiBaseUrl ? undefined : await requireDemoFolder(dataFolder) };
  const runtime = await startRuntime(settings);
  const { storefrontUrl, api } = runtime;
  if (api) {
    await noteRunning(dataFolder, storefrontUrl, api.url);
    await seedDemoVenues(api, dataFolder);
  }

  announce(storefrontUrl.origin, [
    ...(api ? await demoVenuesIn(api) : []).map((id) => [id, new URL(id, storefrontUrl)] as const),
    ["API", api ? new URL("openapi.json", api.url) : String(apiBaseUrl)],
    ["Data", dataFolder],
  ]);
  if (api) console.log("\nIn another terminal: sufra import --help, or sufra desk demo");
  await supervise(runtime, settings);
}
