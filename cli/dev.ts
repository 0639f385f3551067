import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { createServer as createViteServer } from "vite";
import { openDataFolder } from "./local/data-folder";
import { noteRunning, requireDemoFolder } from "./local/ownership";
import { requireFreePorts } from "./local/ports";
import { startRuntime, storefrontVariables } from "./local/runtime";
import { localSettings } from "./local/settings";
import { seedDemoVenues } from "./venues/demo";

// The storefront worker's own source runs in Vite, for hot reload. The built API runs in workerd.
type Storefront = typeof import("../workers/storefront");

const settings = localSettings(process.env);
await requireFreePorts(settings.host, { PORT: settings.port });
const lock = settings.apiBaseUrl ? undefined : await requireDemoFolder(settings.dataFolder);
const api = lock && (await startRuntime({ ...settings, port: 0, lock })).api;
if (api) {
  await noteRunning(
    settings.dataFolder,
    new URL(`http://${settings.host}:${settings.port}`),
    api.url,
  );
  await seedDemoVenues(api, settings.dataFolder);
}

const bindings = {
  ...storefrontVariables(settings, openDataFolder(settings.dataFolder)),
  API_BASE_URL: settings.apiBaseUrl ?? api?.url.href,
};

const server = createServer();
const vite = await createViteServer({
  server: { middlewareMode: true, hmr: { server } },
  appType: "custom",
});
const serveWorker = getRequestListener(
  async (request) => {
    const worker = (await vite.ssrLoadModule("/workers/storefront/index.ts")) as Storefront;
    return worker.default.fetch(request, bindings, { waitUntil: () => undefined });
  },
  { overrideGlobalObjects: false },
);

server.on("request", (request, response) => {
  vite.middlewares(request, response, () => serveWorker(request, response));
});
server.listen(settings.port, settings.host, () => {
  console.log(
    `\nSufra is running with hot reload at http://${settings.host}:${settings.port}/demo`,
  );
});
