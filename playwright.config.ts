import { defineConfig, devices } from "@playwright/test";
import { launchOptions } from "./tests/support/chromium";

const phone = { ...devices["Pixel 7"], deviceScaleFactor: 1 };

export default defineConfig({
  testDir: "tests/browser",
  globalSetup: "./tests/browser/start-server.ts",
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  timeout: 60_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: { launchOptions, trace: "off" },
  projects: [
    { name: "JavaScript on", use: phone, grepInvert: /@long/ },
    {
      name: "JavaScript off",
      use: { ...phone, javaScriptEnabled: false },
      grepInvert: /@scripts|@long/,
    },
    { name: "Long", use: phone, grep: /@long/ },
  ],
});
