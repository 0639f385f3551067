import { readdirSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { readMigrations } from "../../cli/local/migrate";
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
    flags: ["nodejs_als", "global_fetch_strictly_public"],
    hasPreviews: false,
    bindings: [
      { name: "FILES", type: "r2_bucket", bucket_name: "sufra" },
      { name: "DB", type: "d1", id: account.databases[0].uuid },
      { name: "IMAGES", type: "images" },
    ],
    secrets: {
      COOKIE_SECRETS: sufra.secrets.COOKIE_SECRETS,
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
  expect(sufra).toMatchObject({
    flags: ["nodejs_compat", "global_fetch_strictly_public"],
    hasPreviews: false,
  });

  account.failsOn = /secrets$/;
  expect([
    (await runSufra(folderWith(), ["deploy"], variables)).status,
    account.uploads.length,
    // Only one wrangler runs at a time, so a failure leaves none behind.
    account.refusals,
  ]).toEqual([1, 2, 1]);
}, 120_000);

test("a domain is attached only where nothing else is, and the worker keeps its others", async () => {
  const { account, variables, stop } = await startCloudflare();
  onTestFinished(stop);
  account.dnsRecords.push("www.example.com");
  account.domains = { "blog.example.com": "blog", "cafe.example.com": "sufra" };
  const deployAt = (domain: string) =>
    runSufra(folderWith(), ["deploy", "--domain", domain], {
      ...variables,
      API_BASE_URL: "https://v5.example",
    });
  expect(await deployAt("www.example.com")).toMatchObject({
    status: 1,
    errors: expect.stringContaining("already has a DNS record"),
  });
  expect(await deployAt("blog.example.com")).toMatchObject({
    status: 1,
    errors: expect.stringContaining("another worker"),
  });
  expect((await deployAt("Order.example.com")).output).toContain(
    "deployed at https://order.example.com",
  );
  expect(account).toMatchObject({
    dnsRecords: ["www.example.com"],
    domains: {
      "blog.example.com": "blog",
      "cafe.example.com": "sufra",
      "order.example.com": "sufra",
    },
  });
}, 180_000);

test("migrations from a Windows checkout are sent with Unix line ends", async () => {
  const folder = folderWith({ "0001_trigger.sql": "CREATE TRIGGER a\r\nBEGIN SELECT 1; END;\r\n" });
  expect((await readMigrations(folder))[0].sql).toBe("CREATE TRIGGER a\nBEGIN SELECT 1; END;\n");
});
