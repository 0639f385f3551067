import { cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { openWorld } from "../support/access/world";
import { apiAt, cafeFile, TEA } from "../support/api";
import { runSufra } from "../support/command";
import { customersAt, WITH_WALLET } from "../support/customers";
import { folderWith } from "../support/folders";
import { ISSUED, returning } from "../support/format-1";
import { commandsOn, launch } from "../support/own-server";
import { startServer, startWithStandIns } from "../support/server";
import { startCloudflare } from "../support/stand-ins/cloudflare";
import { STRIPE_KEYS } from "../support/stand-ins/stripe";
import { allRows } from "../support/stored-accounts";
import { Visitor } from "../support/visitor";

const FIRST_FORMAT = resolve("tests/fixtures/backup-1/old-mill.sufra");

async function started(settings = {}, start = startWithStandIns) {
  const server = await start(settings);
  onTestFinished(server.stop);
  const home = folderWith();
  const remotely = (words: string[], variables = {}) =>
    runSufra(home, [...words, "--remote", server.addresses.api], {
      SUFRA_KEY: server.addresses.key,
      ...variables,
    });
  return {
    ...server,
    home,
    remotely,
    api: apiAt(server.addresses),
    customers: customersAt(server.addresses),
  };
}

const succeeds = async (run: ReturnType<typeof runSufra>) => {
  const { status, errors, output } = await run;
  expect(status, errors).toBe(0);
  return output;
};

/** Secrets are stored again under the new shop's key, and a restore gives an unpaid order its half hour again. */
async function lastingRows(database) {
  const { outbox: _, ...tables } = await allRows(database);
  const isChanged = (column: string) => /^encrypted_/.test(column);
  const kept = (table: string, row: object) =>
    Object.entries(row).filter(
      ([column]) => !isChanged(column) && !(table === "payments" && column === "expires_at"),
    );
  return Object.entries(tables).map(([table, rows]) => [
    table,
    rows.map((row) => JSON.stringify(kept(table, row))).sort(),
  ]);
}

test("a served shop is restored from its backup, with its orders, pictures, logins, desk and gateway", async () => {
  const { stripe } = await started();
  const home = folderWith({
    "menu.csv": "name,price,picture\nTea,0.500,tea.webp\n",
    "tea.webp": readFileSync("demo/demo/pictures/karak-tea.webp"),
  });
  const [first, second] = [join(home, "first"), join(home, "second")];
  const settings = {
    SITE_URL: "https://order.example",
    STRIPE_BASE_URL: stripe.origin,
    CACHE_SECONDS: "0",
  };
  const live = await launch("serve", first, {
    ...settings,
    ENCRYPTION_KEY: "a key that only the server's settings hold",
  });
  onTestFinished(live.stop);
  const sufra = commandsOn(first, home);
  await succeeds(sufra("import", "menu.csv", "--venue", "my-cafe", "--currency", "KWD"));
  const api = apiAt(live.addresses);
  const { venue, pictures } = (await api.operate("venues/my-cafe")).body;
  await api.operate("venues", { venue: { ...venue, payments: ["cash", "online"] }, pictures });
  await api.operate("gateways", { business: "my-cafe", gateway: "stripe", ...STRIPE_KEYS });
  const [customer, staff] = [
    new Visitor(live.addresses.origin),
    new Visitor(live.addresses.origin),
  ];
  await customer.open("/my-cafe/login", {
    intent: "register",
    name: "نور",
    phone: "50012345",
    password: "olive branch",
  });
  const menu = "/my-cafe/pickup";
  await customer.open(menu, { add: TEA });
  await customer.open(`${menu}/checkout`, await customer.checkoutForm(menu, { note: "Gate 2" }));
  await customer.open(menu, { add: TEA });
  await staff.open(/\/desk\/open\S+/.exec(await succeeds(sufra("desk", "my-cafe")))[0]);
  expect(await succeeds(sufra("backup", "shop.sufra"))).toContain(
    "1 venue, 1 order and 0 reservations",
  );
  expect(statSync(join(home, "shop.sufra")).mode & 0o077).toBe(0);
  await live.stop();

  const onRestored = commandsOn(second, home);
  const hint = `run: SUFRA_DATA=${second} SITE_URL=https://order.example sufra serve`;
  expect(await succeeds(onRestored("restore", "shop.sufra"))).toContain(hint);
  expect(await succeeds(onRestored("desk", "my-cafe"))).toContain(hint);
  await expect(
    launch("start", second, { STRIPE_BASE_URL: stripe.origin }).then(({ stop }) => stop()),
  ).rejects.toThrow("holds the real shop at https://order.example");
  const restored = await launch("serve", second, settings);
  onTestFinished(restored.stop);
  expect(restored.addresses.key).toBe(live.addresses.key);
  const back = customer.copy(restored.addresses.origin);
  expect((await back.open("/my-cafe/orders/history")).text).toContain("Order #1");
  expect((await staff.copy(restored.addresses.origin).open("/desk")).text).toMatch(/#1.*Gate 2/);
  const picture = (await back.open(menu)).dom.querySelector(".cards img").getAttribute("src");
  expect((await back.send(picture)).headers["content-type"]).toBe("image/webp");
  const paying = await back.send(
    `${menu}/checkout`,
    await back.checkoutForm(menu, { paymentType: "1" }),
  );
  const session = stripe.chargeAt(paying.headers.location);
  stripe.pay(session);
  expect((await back.open(new URL(session.success_url).pathname)).text).toMatch(/Order #2.*Paid/);
}, 180_000);

test("every row comes back, a deleted account's payment among them, and the triggers guard again", async () => {
  const live = await started();
  await openWorld(live.addresses);
  const venue = await live.api.openVenue(WITH_WALLET);
  const leaver = await live.customers.logIn(venue);
  await leaver.topUp();
  await leaver.send(`webapp/account/delete/${leaver.id}?forfeit=true`);
  await live.customers.orderTea(venue, 1, { name: "007", comment: `{"a": 1e3} '"\\ 🍵\nنور` });
  await live.api.operate(`venues/${(await live.api.openVenue()).id}/delete`, {});
  await live.database.prepare("delete from webhook_deliveries").run();
  await succeeds(live.remotely(["backup", "shop.sufra"]));
  const before = await lastingRows(live.database);

  const [deployed, cloudflare] = [await started({ asDeployed: true }), await startCloudflare()];
  onTestFinished(cloudflare.stop);
  for (const name of ["shop", "shop-api"]) cloudflare.account.workers[name] = { secrets: {} };
  await succeeds(
    deployed.remotely(
      ["restore", join(live.home, "shop.sufra"), "--name", "shop"],
      cloudflare.variables,
    ),
  );
  expect(await lastingRows(deployed.database)).toEqual(before);
  const { cookie_secrets } = (await live.api.operate("backups", {})).body;
  expect(Object.values(cloudflare.account.workers).map(({ secrets }) => secrets)).toEqual(
    Array(2).fill({ COOKIE_SECRETS: cookie_secrets }),
  );
  await expect(deployed.database.prepare("delete from wallet_entries").run()).rejects.toThrow(
    "append-only",
  );
}, 180_000);

test("a backup of a shop that is trading is of one moment", async () => {
  const live = await started();
  const venue = await live.api.openVenue({ coupons: [{ code: "TEN", percent: 10 }] });
  let isBackingUp = true;
  const trade = async (address: string) => {
    for (let count = 0; isBackingUp && count < 290; count++) {
      const order = live.customers.teaOrder(venue, 1, { coupon_code: "TEN" });
      expect(
        (await live.api.call("webapp/order", order, { "CF-Connecting-IP": address })).status,
      ).toBe(200);
    }
  };
  const trading = Promise.all(["192.0.2.1", "192.0.2.2", "192.0.2.3"].map(trade));
  await succeeds(live.remotely(["backup", "shop.sufra"])).finally(() => {
    isBackingUp = false;
  });
  await trading;
  expect(
    Object.keys(await allRows(live.database)).filter((name) => name.startsWith("scratch")),
  ).toEqual([]);

  const empty = await started();
  await succeeds(empty.remotely(["restore", join(live.home, "shop.sufra")]));
  const { orders, order_lines, coupon_uses } = await allRows(empty.database);
  expect([order_lines.length, coupon_uses[0].used]).toEqual([orders.length, orders.length]);
  expect(orders.length).toBeLessThan((await allRows(live.database)).orders.length);
}, 180_000);

test("a backup of an older database is brought up to date, in a shop that is running", async () => {
  const home = folderWith();
  const server = await launch("serve", join(home, "data"), {
    SITE_URL: "https://order.example",
    CACHE_SECONDS: "0",
  });
  onTestFinished(server.stop);
  await succeeds(commandsOn(join(home, "data"), home)("restore", FIRST_FORMAT));
  const customer = () => returning("customer", server.addresses.origin);
  const wallet = () =>
    customer()
      .open("/old-mill/wallet/home")
      .then(({ text }) => text, String);
  // Its credit came from the practice gateway.
  await expect
    .poll(wallet, { timeout: 60_000, interval: 500 })
    .toMatch(/Balance KD 0.000.*Top-up: Starter.*Practice money/);
  const { orders } = (
    await apiAt(server.addresses).operate("orders?business=old-mill", undefined, ISSUED.ownerKey)
  ).body;
  expect(orders.map(({ practice_amount }) => practice_amount)).toEqual([0, 0, 2.3, 1.8]);
}, 120_000);

test("a restore that cannot be whole changes nothing, and a backup replaces only a backup", async () => {
  const shop = await started({}, startServer);
  const bytes = readFileSync(FIRST_FORMAT);
  writeFileSync(join(shop.home, "short.sufra"), bytes.subarray(0, -20));
  writeFileSync(join(shop.home, "menu.csv"), "name,price\n");
  cpSync(FIRST_FORMAT, join(shop.home, "good.sufra"));
  const refusal = async (...words: string[]) => {
    const { status, errors } = await shop.remotely(words);
    return status === 1 && errors;
  };
  expect(await refusal("restore", "short.sufra")).toContain("damaged or cut short");
  expect(await refusal("restore", "menu.csv")).toContain("is not a backup");
  expect(await refusal("restore", "none.sufra")).toContain("none.sufra: there is no such file");
  expect(await refusal("backup", "good.sufra")).toContain("nothing to back up");
  await shop.api.tryPublish(cafeFile("my-cafe"));
  const before = await allRows(shop.database);
  expect(await refusal("restore", "good.sufra")).toContain("already has a venue");
  expect(await refusal("backup", "menu.csv")).toContain("is not a backup, so it is not replaced");
  expect([await allRows(shop.database), readFileSync(join(shop.home, "good.sufra"))]).toEqual([
    before,
    bytes,
  ]);
  expect(readdirSync(shop.home).filter((name) => name.endsWith(".part"))).toEqual([]);
}, 120_000);

test("a deployment's backup is a real shop's too, and a trial's stays a trial's", async () => {
  const [deployed, trial] = [await started({ asDeployed: true }), await started()];
  await deployed.api.tryPublish(cafeFile("my-cafe"));
  await succeeds(deployed.remotely(["backup", "shop.sufra"]));
  const { home } = deployed;
  const refused = await trial.remotely(["restore", join(home, "shop.sufra")]);
  expect([refused.status, refused.errors]).toEqual([1, expect.stringContaining("is a trial")]);

  const real = join(home, "real shop");
  expect(await succeeds(commandsOn(real, home)("restore", "shop.sufra"))).toContain(
    `run: SUFRA_DATA='${real}' SITE_URL=`,
  );
  await expect(launch("start", real).then(({ stop }) => stop())).rejects.toThrow("a real shop");
  expect(await succeeds(runSufra(home, ["restore", FIRST_FORMAT]))).toContain("run: sufra start");
}, 120_000);

test.each([
  ["backup", "shop.sufra"],
  ["desk", "my-cafe"],
  ["orders", "my-cafe"],
])("%s leaves nothing behind when SUFRA_DATA is mistyped", async (...words) => {
  const home = folderWith();
  const { status, errors } = await commandsOn("typo", home)(...words);
  expect([status, errors]).toEqual([1, expect.stringContaining("There is no shop in")]);
  expect(["typo", "shop.sufra"].filter((name) => existsSync(join(home, name)))).toEqual([]);
});
