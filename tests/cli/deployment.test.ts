import { readdirSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { hashOf } from "../../cli/secret";
import { runSufra } from "../support/command";
import { folderWith } from "../support/folders";
import { startCloudflare } from "../support/stand-ins/cloudflare";

test("a deployment makes all that it needs, and a failed look at the secrets does not replace them", async () => {
  const { account, variables, stop } = await startCloudflare();
  onTestFinished(stop);
  const { output, errors, status } = await runSufra(folderWith(), ["deploy"], variables);
  expect(status, errors).toBe(0);
  const [, key] = /not shown again:\n +(\S+)/.exec(output);
  const { sufra, "sufra-api": api } = account.workers;
  expect(account).toMatchObject({
    databases: [{ name: "sufra" }],
    buckets: ["sufra"],
    uploads: ["sufra-api", "sufra"],
  });
  expect(account.migrations).toEqual(
    readdirSync("workers/api/db/migrations").filter((name) => name.endsWith(".sql")),
  );
  expect(api).toEqual({
    crons: ["* * * * *"],
    bindings: [
      { name: "FILES", type: "r2_bucket", bucket_name: "sufra" },
      { name: "DB", type: "d1", id: account.databases[0].uuid },
    ],
    secrets: {
      ENCRYPTION_KEY: expect.stringMatching(/.{32}/),
      PLATFORM_KEY_HASH: hashOf(key),
      STOREFRONT_KEY_HASH: hashOf(sufra.secrets.STOREFRONT_KEY),
      API_URL: "https://sufra-api.example.workers.dev",
      SITE_URL: "https://sufra.example.workers.dev",
    },
  });
  expect([Object.keys(sufra.secrets), sufra.bindings.map(({ name }) => name).sort()]).toEqual([
    ["COOKIE_SECRETS", "STOREFRONT_KEY"],
    ["API", "IMAGES"],
  ]);

  account.failsOn = /secrets$/;
  expect([
    (await runSufra(folderWith(), ["deploy"], variables)).status,
    account.uploads.length,
    // Only one wrangler runs at a time, so a failure leaves none behind.
    account.refusals,
  ]).toEqual([1, 2, 1]);
}, 120_000);
