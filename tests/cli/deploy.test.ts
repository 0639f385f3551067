import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:http";
import { resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { planSecrets } from "../../cli/deploy/secrets";
import { hashOf } from "../../cli/secret";
import { isLocalRun } from "../../workers/api/runtime/services";
import { runSufra } from "../support/command";
import { folderWith } from "../support/folders";
import { variablesForCloudflareAt } from "../support/stand-ins/cloudflare";

test("a dry run checks both bundles, and needs no account", async () => {
  const { output, errors, status } = await runSufra(
    folderWith(),
    ["deploy", "--dry-run", "--name", "my-shop"],
    { TWILIO_AUTH_TOKEN: "hush" },
  );
  expect(status, errors).toBe(0);
  expect(output).toMatch(
    /database my-shop.*bucket my-shop.*migrations.*my-shop-api, with the secrets TWILIO_AUTH_TOKEN, ENCRYPTION_KEY.*env.DB.*env.API \(my-shop-api\).*dry run/s,
  );
  expect(output).not.toMatch(/hush|LOCAL_RUN|DEMO_VENUES|The platform key/);
});

test("with API_BASE_URL, the storefront goes alone", async () => {
  const { output } = await runSufra(folderWith(), ["deploy", "--dry-run"], {
    API_BASE_URL: "https://v5.example/api",
  });
  expect([output.includes("env.API_BASE_URL"), /D1|R2|sufra-api/.test(output)]).toEqual([
    true,
    false,
  ]);
});

test("demo features cannot be turned on", async () => {
  expect(
    (await runSufra(folderWith(), ["deploy", "--dry-run"], { LOCAL_RUN: "true" })).errors,
  ).toContain("Demo features cannot be on");
  expect(["true", true, { fetch: "yes" }].map((LOCAL_RUN) => isLocalRun({ LOCAL_RUN }))).toEqual([
    false,
    false,
    false,
  ]);
});

test("an upgrade leaves the secrets alone, and mends a pair that a failed deployment left half set", () => {
  const api = ["ENCRYPTION_KEY", "PLATFORM_KEY_HASH", "STOREFRONT_KEY_HASH"];
  const plan = (storefront, wantsNewKey = false) =>
    planSecrets(
      { api, storefront },
      { ENCRYPTION_KEY: "another", TWILIO_BASE_URL: "http://127.0.0.1" },
      { isAlone: false, wantsNewKey },
    );
  expect(plan(["COOKIE_SECRETS", "STOREFRONT_KEY"])).toEqual({
    api: {},
    storefront: {},
    platformKey: undefined,
  });
  const mended = plan([], true);
  expect(mended.api).toEqual({
    COOKIE_SECRETS: mended.storefront.COOKIE_SECRETS,
    STOREFRONT_KEY_HASH: hashOf(mended.storefront.STOREFRONT_KEY),
    PLATFORM_KEY_HASH: hashOf(mended.platformKey),
  });
});

test("a deployment that is stopped leaves no wrangler running, and no files", async () => {
  const silent = createServer().listen(0, "127.0.0.1");
  await once(silent, "listening");
  onTestFinished(() => silent.close().closeAllConnections());
  const [home, scratch] = [folderWith(), folderWith()];
  const variables = variablesForCloudflareAt(`http://127.0.0.1:${silent.address().port}`);
  const command = spawn(process.execPath, [resolve("build/cli/main.js"), "deploy"], {
    cwd: home,
    env: { HOME: home, TMPDIR: scratch, ...variables },
  });
  onTestFinished(() => void command.kill());
  const ownFolders = () => readdirSync(scratch).filter((name) => name.startsWith("sufra-"));

  const [{ socket }] = await once(silent, "request");
  expect(ownFolders()).toHaveLength(1);
  command.kill("SIGTERM");
  expect([await once(command, "exit"), ownFolders()]).toEqual([[143, null], []]);
  // Wrangler holds its call open for as long as it lives.
  await expect.poll(() => socket.destroyed, { timeout: 10_000 }).toBe(true);
});
