import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const REPLACING_MODULES = ["tests/edge/*.test.ts", "tests/importing/importers.fuzz.test.ts"];

export default defineConfig({
  resolve: { alias: { "~": fileURLToPath(new URL("app", import.meta.url)) } },
  test: {
    // Tests of faults make the workers log on purpose.
    silent: "passed-only",
    // The default leaves a core free, and so runs one file at a time on two.
    maxWorkers: 2,
    projects: [
      {
        extends: true,
        test: {
          name: "unit",
          include: ["tests/*.test.ts", "tests/{domain,importing,languages,v5,visitor}/*.test.ts"],
          exclude: REPLACING_MODULES,
          // Loading the modules again for each file takes longer than its tests.
          isolate: false,
          restoreMocks: true,
        },
      },
      { extends: true, test: { name: "isolated", include: REPLACING_MODULES } },
      {
        extends: true,
        test: {
          name: "workers",
          include: ["tests/{api,storefront,cli}/*.test.ts"],
          // These tests keep no state in their modules, and loading them once saves a sixth of the time.
          isolate: false,
          globalSetup: "tests/support/shared-server.ts",
          testTimeout: 60_000,
          hookTimeout: 60_000,
        },
      },
    ],
  },
});
