import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { apiAt } from "../support/api";
import { runSufra } from "../support/command";
import { customersAt, newPhone, WITH_WALLET } from "../support/customers";
import { deskOf } from "../support/desk";
import { folderWith } from "../support/folders";
import { HOUSE, OLD_TOWN, openChain } from "../support/places";
import { startWithStandIns } from "../support/server";
import { everythingStored, letSecondsPass } from "../support/stored-accounts";
import { Visitor } from "../support/visitor";

const server = await startWithStandIns({ cacheSeconds: 0 });
const api = apiAt(server.addresses);
const customers = customersAt(server.addresses);
const PASSWORD = "olive branch";
let venue: Awaited<ReturnType<typeof openChain>>;
let phone: string;

afterAll(() => server.stop());
beforeEach(async () => {
  venue = await openChain(api, { ...WITH_WALLET, disable_otp: true });
  phone = newPhone();
});

const turnPasscodesOn = () => venue.change({ disable_otp: false });
const ask = (path: string, more = {}) =>
  api.call(`webapp/${path}`, { branch_id: venue.branchId, phone, ...more });

/** An account with an address, money and a live order. */
async function registered(name = "Stranger", password = PASSWORD) {
  const account = customers.holding(venue, (await ask("register", { name, password })).body);
  await account.send("webapp/locations", { area_id: OLD_TOWN, address: HOUSE });
  await account.topUp();
  const { order } = (
    await account.send(
      "webapp/order",
      customers.teaOrder(venue, 1, { name, selling_types: "pickup", use_wallet: true }),
    )
  ).body;
  return { ...account, order };
}

async function holdingsOf({ profile, send, id }) {
  const { name, locations, wallet } = await profile();
  const { orders } = (await send(`webapp/v5/orders/${id}`)).body;
  return [
    name,
    locations.length,
    wallet.balance[0].amount,
    wallet.creditHistory.length,
    orders.length,
  ];
}

async function proveNumber(account, number: string) {
  await letSecondsPass(server.database, 60);
  const { otp } = (await account.send("webapp/update-profile", { phone: number })).body;
  return account.send("webapp/verify-phone", {
    request_id: otp.request_id,
    otp: await customers.codeSentTo(number),
  });
}

describe("once passcodes are turned on", () => {
  test("a number's real owner gets a new account, and whoever mistyped it keeps their own", async () => {
    const stranger = await registered();
    await turnPasscodesOn();
    const owner = await customers.logIn(venue, phone);
    expect(await holdingsOf(owner)).toEqual(["Noor", 0, 0, 0, 0]);
    expect((await owner.send(`webapp/order/${stranger.order.id}`)).status).toBe(404);
    expect((await owner.send("webapp/claim-account", { password: "a guess" })).body.code).toBe(
      "login_failed",
    );

    expect(await holdingsOf(stranger)).toEqual(["Stranger", 1, 2, 2, 1]);
    expect((await stranger.profile()).phone_status).toBe("lost");
    const own = newPhone();
    expect((await proveNumber(stranger, own)).body.user).toMatchObject({
      phone: own,
      phone_status: "proved",
    });
    expect((await owner.profile()).has_earlier_account).toBe(false);
  });

  test("an unproved number does not keep its owner from moving their account to it", async () => {
    const stranger = await registered();
    await turnPasscodesOn();
    const owner = await customers.logIn(venue);
    expect((await proveNumber(owner, phone)).body.user.phone).toBe(phone);
    expect([await holdingsOf(owner), (await stranger.profile()).phone_status]).toEqual([
      ["Noor", 0, 0, 0, 0],
      "lost",
    ]);
    const third = await customers.logIn(venue);
    expect((await proveNumber(third, phone)).body.code).toBe("phone_taken");
  });

  test("whoever registered with their own number brings that account in with its password", async () => {
    const before = await registered("Dana");
    await turnPasscodesOn();
    const now = await customers.logIn(venue, phone);
    await now.topUp();
    expect((await now.profile()).has_earlier_account).toBe(true);
    const claims = await Promise.all(
      [1, 2].map(() => now.send("webapp/claim-account", { password: PASSWORD })),
    );
    expect(claims.map(({ status }) => status)).toContain(200);
    expect(await holdingsOf(now)).toEqual(["Noor", 1, 4.5, 3, 1]);
    expect((await before.send(`webapp/profile/${before.id}`)).status).toBe(401);
    await api.operate(`orders/${before.order.id}/status`, { status: 2 });
    expect(await now.balance()).toBe(5);
  });

  test.each([false, true])(
    "a device that is still logged in confirms its number (after a login by passcode: %s)",
    async (hasLoggedIn) => {
      const dana = await registered("Dana");
      await turnPasscodesOn();
      if (hasLoggedIn) await (await customers.logIn(venue, phone)).topUp();
      expect((await proveNumber(dana, phone)).body.user.phone_status).toBe("proved");
      await letSecondsPass(server.database, 60);
      const later = await customers.logIn(venue, phone);
      expect([later.id, await later.balance()]).toEqual([dana.id, hasLoggedIn ? 4.5 : 2]);
    },
  );
});

describe("where no passcodes are sent", () => {
  test("the password changes the number, unless another account has it", async () => {
    const dana = await registered("Dana");
    const [taken, free] = [newPhone(), newPhone()];
    await ask("register", { phone: taken, password: PASSWORD });
    const change = async (number: string, current_password = PASSWORD) => {
      const { body } = await dana.send("webapp/update-profile", {
        phone: number,
        current_password,
      });
      return body.code ?? body.user.phone;
    };
    expect([await change(free, "a guess"), await change(taken), await change(free)]).toEqual([
      "login_failed",
      "phone_taken",
      free,
    ]);
    expect((await ask("login", { phone: free, password: PASSWORD })).body.user.id).toBe(dana.id);
    expect((await ask("login", { password: PASSWORD })).body.code).toBe("login_failed");
  });

  test("staff free a number for its real owner, and each password opens its own account", async () => {
    const stranger = await registered();
    const mine = { name: "Noor", password: "date palm tree" };
    expect((await ask("register", mine)).body.code).toBe("phone_taken");
    await (await deskOf(api, venue.id)).call("customers/release-phone", { id: stranger.id });
    const owner = customers.holding(venue, (await ask("register", mine)).body);
    expect(await holdingsOf(owner)).toEqual(["Noor", 0, 0, 0, 0]);
    const opened = async (password: string) => (await ask("login", { password })).body.user.id;
    expect([await opened(mine.password), await opened(PASSWORD)]).toEqual([owner.id, stranger.id]);
  });

  test("an account cannot take a freed number back, even by way of another", async () => {
    const stranger = await registered();
    await (await deskOf(api, venue.id)).call("customers/release-phone", { id: stranger.id });
    const change = async (number: string) =>
      (await stranger.send("webapp/update-profile", { phone: number, current_password: PASSWORD }))
        .body.code;
    expect([await change(phone), await change(newPhone()), await change(phone)]).toEqual([
      "phone_lost",
      undefined,
      "phone_lost",
    ]);
    expect((await ask("register", { password: "date palm tree" })).status).toBe(200);
    await turnPasscodesOn();
    expect((await proveNumber(stranger, phone)).body.user.phone_status).toBe("proved");
  });

  test.each(["profile", "reset link"])(
    "an account that lost its number does not clear the owner's wrong passwords by its %s",
    async (way) => {
      const stranger = await registered();
      const desk = await deskOf(api, venue.id);
      await desk.call("customers/release-phone", { id: stranger.id });
      await ask("register", { password: "date palm tree" });
      const guess = async () => (await ask("login", { password: "a guess" })).body.code;
      for (let tries = 0; tries < 9; tries++) await guess();
      const { path } = (await desk.call("customers/reset-link", { id: stranger.id })).body;
      const password = "another password";
      const changed = await (way === "profile"
        ? stranger.send("webapp/update-profile", { password, current_password: PASSWORD })
        : api.call("webapp/reset-password", {
            branch_id: venue.branchId,
            secret: path.split("=")[1],
            password,
          }));
      expect([changed.status, await guess(), await guess()]).toEqual([
        200,
        "login_failed",
        "too_many_tries",
      ]);
    },
  );

  test("the command resets the one account that can be, and says where not to send the link", async () => {
    await registered();
    await turnPasscodesOn();
    await customers.logIn(venue, phone);
    const { output, errors } = await runSufra(
      folderWith(),
      [
        "customer",
        venue.id,
        "--phone",
        phone,
        "--reset-password",
        "--remote",
        server.addresses.api,
      ],
      { SUFRA_KEY: server.addresses.key },
    );
    expect(output, errors).toMatch(/link for Stranger.*Do not send it to.*last order: Tea/s);
  });

  test("a reset link works once, for an hour, at its own business, and ends every login and wait", async () => {
    const dana = await registered("Dana");
    const desk = await deskOf(api, venue.id);
    const newLink = async () =>
      (await desk.call("customers/reset-link", { id: dana.id })).body.path.split("=")[1];
    const use = async (secret: string, branch_id = venue.branchId) => {
      const { body } = await api.call("webapp/reset-password", {
        branch_id,
        secret,
        password: "date palm tree",
      });
      return body.code ?? body.user.name;
    };
    const old = await newLink();
    await letSecondsPass(server.database, 3601);
    expect(await use(old)).toBe("reset_link_lapsed");
    for (let tries = 0; tries < 11; tries++) await ask("login", { password: "a guess" });
    const [replaced, secret] = [await newLink(), await newLink()];
    expect(await everythingStored(server.database)).not.toContain(secret);
    expect([await use(replaced), await use(secret, (await api.openVenue()).branchId)]).toEqual([
      "reset_link_lapsed",
      "reset_link_lapsed",
    ]);

    expect((await Promise.all([use(secret), use(secret)])).sort()).toEqual([
      "Dana",
      "reset_link_lapsed",
    ]);
    expect((await dana.send(`webapp/profile/${dana.id}`)).status).toBe(401);
    expect((await ask("login", { password: "date palm tree" })).status).toBe(200);
  });

  test("staff are given no way into an account that a passcode opens", async () => {
    await turnPasscodesOn();
    const { id } = await customers.logIn(venue, phone);
    const desk = await deskOf(api, venue.id);
    for (const call of ["reset-link", "release-phone"])
      expect((await desk.call(`customers/${call}`, { id })).status).toBe(409);
  });

  test("one person's wrong passwords do not lock out their whole Wi-Fi", async () => {
    await ask("register", { password: PASSWORD });
    const forgetful = newPhone();
    for (let round = 0; round < 11; round++)
      await Promise.all(
        Array.from({ length: 10 }, () => ask("login", { phone: forgetful, password: "a guess" })),
      );
    expect((await ask("login", { password: PASSWORD })).status).toBe(200);
  });
});

describe("the desk's Customers page", () => {
  async function staffPage() {
    const staff = new Visitor(server.addresses.origin);
    await staff.open((await deskOf(api, venue.id)).link);
    return (intent: string, more = {}) => staff.open("/desk/customers", { intent, phone, ...more });
  }

  test("says where a link may go, and how an account that lost its number gets in", async () => {
    const { id } = await registered();
    const post = await staffPage();
    const held = await post("make-reset-link", { id });
    expect(held.text).toContain("Send it only to the number above");
    expect(held.dom.querySelector("article a[href^=tel]")).not.toBeNull();
    expect((await post("release-phone", { id })).text).toContain("opens with its own password");

    await turnPasscodesOn();
    await letSecondsPass(server.database, 3601);
    const { text, dom } = await post("find-customer");
    expect(text).toMatch(/Last order.*Tea.*only a reset link lets them in.*a name is not proof/);
    expect(dom.querySelector("article a[href^=tel]")).toBeNull();
    expect((await post("make-reset-link", { id })).text).toContain("Do not send it to the number");
  });

  test("keeps the link that was sent when it is reloaded, and replaces it when asked", async () => {
    const { id } = await registered();
    const post = await staffPage();
    const made = await post("make-reset-link", { id, replaces: "" });
    const [, secret] = /secret=([\w-]+)/.exec(made.html);
    const check = async () =>
      (await api.call("webapp/reset-password/check", { branch_id: venue.branchId, secret })).status;
    const reloaded = await post("make-reset-link", { id, replaces: "" });
    expect([reloaded.text.includes("already been made"), await check()]).toEqual([true, 200]);
    const replaces = reloaded.dom.querySelector("[name=replaces]").getAttribute("value");
    await post("make-reset-link", { id, replaces });
    expect(await check()).toBe(422);
  });
});

test("the profile of an account that lost its number has one notice, which names no other account", async () => {
  const browser = new Visitor(server.addresses.origin);
  await browser.open(`/${venue.id}/login`, {
    intent: "register",
    name: "Dana",
    phone,
    password: PASSWORD,
  });
  const desk = await deskOf(api, venue.id);
  const [{ id }] = (await desk.call("customers/find", { phone })).body.accounts;
  await desk.call("customers/release-phone", { id });
  const profile = `/${venue.id}/profile`;
  const notices = async () =>
    [...(await browser.open(profile)).dom.querySelectorAll("#new-phone .notice")].map(
      ({ textContent }) => textContent,
    );
  expect(await notices()).toEqual([expect.stringContaining("taken off your account")]);
  const back = await browser.open(profile, { intent: "change-phone", phone, password: PASSWORD });
  expect(back.text).toContain("Enter a different one");
  await turnPasscodesOn();
  expect(await notices()).toEqual([expect.stringContaining("confirm it with a code")]);
  expect((await new Visitor(server.addresses.origin).open(`/${venue.id}/login`)).text).toContain(
    "ask the venue for a reset link",
  );
});
