import { execFileSync } from "node:child_process";
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, inject, onTestFinished, test, vi } from "vitest";
import { isListening } from "../../cli/local/ports";
import { apiAt } from "../support/api";
import { runSufra } from "../support/command";
import { folderWith } from "../support/folders";
import { commandsOn, launch } from "../support/own-server";
import { startServer, temporaryFolder } from "../support/server";
import { Visitor } from "../support/visitor";

const data = temporaryFolder();
afterAll(() => rmSync(data, { recursive: true, force: true }));

async function start(variables = {}) {
  const server = await launch("start", data, variables);
  onTestFinished(server.stop);
  return server;
}

/** The watchdog is started after it. A slim Linux has no pgrep, and other systems have no /proc. */
function workerdOf(pid: number) {
  const list = `/proc/${pid}/task/${pid}/children`;
  const children = existsSync(list)
    ? readFileSync(list)
    : execFileSync("pgrep", ["-P", String(pid), "workerd"]);
  return Number.parseInt(String(children), 10);
}

test("of two starts at once, one serves the folder and the other says so", async () => {
  const outcomes = await Promise.allSettled([start(), start()]);
  const [served] = outcomes.filter(({ status }) => status === "fulfilled");
  const [refused] = outcomes.filter(({ status }) => status === "rejected");
  expect(refused.reason.message).toContain(`already running at ${served.value.addresses.origin}`);
}, 120_000);

test("an order and a cart are still there after a restart, and after workerd dies", async () => {
  const first = await start();
  const guest = new Visitor(first.addresses.origin);
  await guest.send("/demo/dinein", { add: 1 });
  const { path } = await guest.open(
    "/demo/dinein/checkout",
    await guest.checkoutForm("/demo/dinein", { table: "4" }),
  );
  await guest.send("/demo/dinein", { add: 2 });
  await first.stop();

  const second = await start();
  const returning = guest.copy(second.addresses.origin);
  expect((await returning.send(path)).text).toMatch(/Order #1.*Hummus/);
  expect(await returning.cartLines("/demo/dinein")).toEqual(["1 Fattoush"]);

  const workerd = workerdOf(second.child.pid);
  expect(workerd).toBeGreaterThan(0);
  process.kill(workerd, "SIGKILL");
  await expect.poll(second.output, { timeout: 30_000 }).toContain("The workers stopped");
  await vi.waitFor(async () => expect((await returning.send(path)).text).toContain("Order #1"), {
    timeout: 30_000,
    interval: 250,
  });
}, 120_000);

test("after kill -9 nothing goes on serving, and a restart at once takes the same ports", async () => {
  const first = await start();
  const { origin, api } = first.addresses;
  first.child.kill("SIGKILL");
  const second = await start({ PORT: new URL(origin).port, API_PORT: new URL(api).port });
  expect((await new Visitor(origin).send("/health")).status).toBe(200);
  second.child.kill("SIGKILL");
  await expect.poll(() => isListening(new URL(origin)), { timeout: 10_000 }).toBe(false);
}, 120_000);

test("a command works on its own folder, though that is a copy of one that is being served", async () => {
  const live = await start();
  const home = folderWith({ "menu.csv": "name,price\nTea,0.500\n" });
  const copy = join(home, "copy");
  cpSync(data, copy, { recursive: true });
  const importInto = (folder: string, id: string) =>
    commandsOn(folder, home)("import", "menu.csv", "--venue", id, "--currency", "KWD");
  // Two at once on the copy, so that one has to wait for the other.
  const runs = await Promise.all([
    importInto(copy, "copy-one"),
    importInto(copy, "copy-two"),
    importInto(data, "live-one"),
  ]);
  expect(
    runs.map(({ status }) => status),
    runs[0].errors,
  ).toEqual([0, 0, 0]);
  const isLive = async (id) => (await apiAt(live.addresses).operate(`venues/${id}`)).status === 200;
  expect(await Promise.all(["copy-one", "copy-two", "live-one"].map(isLive))).toEqual([
    false,
    false,
    true,
  ]);
}, 120_000);

test("a folder of format 1 learns which venues are the demo's, and a served shop leaves those out", async () => {
  const home = folderWith();
  const old = join(home, "old");
  cpSync(data, old, { recursive: true });
  const trial = await startServer({ dataFolder: old });
  await trial.database.prepare("update businesses set is_demo = 0").run();
  const { venue, pictures } = (await apiAt(trial.addresses).operate("venues/demo-salon")).body;
  await apiAt(trial.addresses).operate("venues", {
    venue: { ...venue, name: "My own salon" },
    pictures,
  });
  await trial.stop();
  const state = JSON.parse(readFileSync(join(old, "local.json"), "utf8"));
  writeFileSync(join(old, "local.json"), JSON.stringify({ ...state, version: 1 }));

  const served = await launch("serve", old, { SITE_URL: "https://order.example" });
  onTestFinished(served.stop);
  const statusOf = async (path) => (await new Visitor(served.addresses.origin).open(path)).status;
  expect(
    await Promise.all(["/demo", "/demo-large", "/demo-salon", "/live-one"].map(statusOf)),
  ).toEqual([404, 404, 200, 200]);
  expect((await new Visitor(served.addresses.origin).open("/")).html).not.toContain("/demo");
  await served.stop();
  await expect(launch("start", old)).rejects.toThrow(
    "holds the real shop at https://order.example",
  );
}, 120_000);

test("the storefront refuses to serve without a proper cookie secret", async () => {
  const server = await startServer({ apiBaseUrl: inject("server").api, cookieSecrets: "short" });
  onTestFinished(server.stop);
  const page = await new Visitor(server.addresses.origin).send("/demo/car_pickup", { add: 1 });
  expect([page.status, page.headers["set-cookie"]]).toEqual([500, undefined]);
});

const SITE_URL = "https://order.example";

test.each([
  [["start"], { PORT: "eighty" }, "PORT: Expected a port number"],
  [["start"], { PORT: new URL(inject("server").origin).port }, "is in use"],
  [["start"], { API_BASE_URL: "localhost:9" }, "API_BASE_URL: Expected an http or https address"],
  [
    ["start"],
    { GEOCODER_URL: "http://me:hush@127.0.0.1" },
    "GEOCODER_URL: Leave the user name and password out",
  ],
  [["serve"], {}, "SITE_URL: Give the shop's public address"],
  [["serve"], { SITE_URL: "order.example" }, "SITE_URL: Give the shop's public address"],
  [["serve"], { SITE_URL: "http://order.example" }, "SITE_URL: Use https"],
  [["serve"], { SITE_URL: `${SITE_URL}/shop` }, "a whole host name"],
  [["serve"], { SITE_URL, TRUSTED_PROXIES: "caddy" }, "TRUSTED_PROXIES: Expected addresses"],
  [["begin"], {}, 'There is no command "begin"'],
])("%j with %j stops with a plain message", async (words, variables, message) => {
  const { errors, status } = await runSufra(folderWith(), words, variables);
  expect([errors, status]).toEqual([expect.stringContaining(message), 1]);
  expect(errors).not.toContain("    at ");
});
