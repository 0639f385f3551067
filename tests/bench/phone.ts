import { type Browser, devices } from "@playwright/test";

const BYTES_A_SECOND = 400_000 / 8;

export interface Arrival {
  locale?: string;
  javaScriptEnabled?: boolean;
  cookies?: { name: string; value: string; url: string }[];
}

/** A tab with a cold cache, at 400 kbit/s and 400 ms, with the CPU slowed four times. */
export async function slowPhone(browser: Browser, { cookies = [], ...options }: Arrival = {}) {
  const context = await browser.newContext({ ...devices["Moto G4"], ...options });
  await context.addCookies(cookies);
  const page = await context.newPage();
  page.setDefaultTimeout(90_000);
  const session = await context.newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", {
    offline: false,
    latency: 400,
    downloadThroughput: BYTES_A_SECOND,
    uploadThroughput: BYTES_A_SECOND,
  });
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  // A new tab is still starting up, which would be charged to whichever page came next.
  await page.waitForTimeout(500);
  return { page, session, close: () => context.close() };
}
