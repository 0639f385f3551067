import { defineConfig } from "vitest/config";
import base from "../../vitest.config";

export default defineConfig({
  resolve: base.resolve,
  test: {
    include: ["tests/stress/*.test.ts"],
    // Each of these loads the whole machine.
    fileParallelism: false,
    reporters: "verbose",
    testTimeout: 15 * 60_000,
    hookTimeout: 60_000,
  },
});
