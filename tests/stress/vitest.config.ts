import { defineConfig } from "vitest/config";
import base from "../../vitest.config";

export default defineConfig({
  resolve: base.resolve,
  test: {
    // Each of these loads the whole machine.
    fileParallelism: false,
    reporters: "verbose",
    testTimeout: 15 * 60_000,
    hookTimeout: 60_000,
    projects: [
      { extends: true, test: { name: "stress", include: ["tests/stress/*.test.ts"] } },
      {
        extends: true,
        test: {
          // The properties of `npm test`, run more often. FUZZ_SEED picks other inputs.
          name: "fuzz",
          include: ["tests/*/*.fuzz.test.ts", "tests/domain/{money,places,pricing}.test.ts"],
          env: { FUZZ_SCALE: process.env.FUZZ_SCALE ?? "30" },
          globalSetup: "tests/support/shared-server.ts",
        },
      },
    ],
  },
});
