import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { OFFLINE } from "../../cli/build/checkout.js";
import { startRuntime } from "../../cli/local/runtime";
import type { LocalSettings } from "../../cli/local/settings";
import { seedDemoVenues } from "../../cli/venues/demo";
import { startPush } from "./stand-ins/push";
import { startStripe } from "./stand-ins/stripe";
import { startTap } from "./stand-ins/tap";
import { startTrackers } from "./stand-ins/trackers";
import { startTwilio } from "./stand-ins/twilio";

export function temporaryFolder() {
  return mkdtempSync(join(tmpdir(), "sufra-"));
}

/** The built workers on free loopback ports, with a database of their own. */
export async function startServer(settings: Partial<LocalSettings> & { demo?: boolean } = {}) {
  Object.assign(process.env, OFFLINE);
  const dataFolder = temporaryFolder();
  const defaults = { host: "127.0.0.1", port: 0, apiPort: 0 };
  const runtime = await startRuntime({ ...defaults, dataFolder, ...settings });
  if (settings.demo && runtime.api) await seedDemoVenues(runtime.api, dataFolder);
  return {
    addresses: {
      origin: runtime.storefrontUrl.origin,
      api: runtime.api?.url.origin ?? "",
      key: runtime.api?.key ?? "",
    },
    database: runtime.api?.database,
    sweep: runtime.api?.sweep,
    async stop() {
      await runtime.stop();
      rmSync(dataFolder, { recursive: true, force: true });
    },
  };
}

/** As `startServer`, with a stand-in for each service that the API calls. */
export async function startWithStandIns(settings: Parameters<typeof startServer>[0] = {}) {
  const standIns = await Promise.all([
    startTwilio(),
    startStripe(),
    startTap(),
    startTrackers(),
    startPush(),
  ]);
  const [twilio, stripe, tap, trackers, push] = standIns;
  const apiVariables = {
    ...twilio.variables,
    ...trackers.variables,
    STRIPE_BASE_URL: stripe.origin,
    TAP_BASE_URL: tap.origin,
    PUSH_BASE_URL: push.origin,
    API_URL: "http://api.localhost",
  };
  const server = await startServer({ ...settings, apiVariables });
  const stop = async () => {
    await server.stop();
    for (const standIn of standIns) standIn.stop();
  };
  return {
    ...server,
    addresses: {
      ...server.addresses,
      twilio: twilio.origin,
      trackers: trackers.origin,
      push: push.origin,
    },
    twilio,
    stripe,
    tap,
    push,
    stop,
  };
}

export type Addresses = Awaited<ReturnType<typeof startServer>>["addresses"] & {
  twilio?: string;
  trackers?: string;
  push?: string;
};
