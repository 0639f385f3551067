import { beforeEach, describe, expect, inject, test } from "vitest";
import { apiAt, TEA } from "../support/api";
import { customersAt, newPhone, WITH_WALLET } from "../support/customers";
import { NOOR, NOOR_AT_HOME, placeOrder, problemsOn } from "../support/ordering";
import { HILLS, LIGHTHOUSE, OLD_TOWN, openChain } from "../support/places";
import { fieldValue, Visitor } from "../support/visitor";

const server = inject("server");
const api = apiAt(server);
const { logInAs, codeSentTo, messagesTo } = customersAt(server);

let venue: Awaited<ReturnType<typeof openChain>>;
let visitor: Visitor;
let phone: string;
beforeEach(async () => {
  venue = await openChain(api, WITH_WALLET);
  visitor = new Visitor(server.origin);
  phone = newPhone();
});

const at = (page: string) => `/${venue.id}/${page}`;
const addTea = (count: number) =>
  visitor.open(venue.menu, { intent: "add-item", item: TEA, count });

describe("logging in", () => {
  test.each([
    "profile",
    "locations",
    "orders/history",
    "wallet/home",
    "wallet/history",
    "wallet/walletPackage",
  ])("/%s asks for it, then for a name, and comes back with the cart", async (page) => {
    await addTea(2);
    const arrived = await logInAs(visitor, at(page));
    expect([arrived.path, arrived.status, await visitor.cartLines(venue.menu)]).toEqual([
      at(page),
      200,
      ["2 Tea"],
    ]);
    expect((await visitor.open(at("login"))).path).toBe(at("account"));
  });

  test("a wrong code and an early resend each say so, and the message names this site", async () => {
    const asked = await visitor.submit(await visitor.open(at("login")), "[value=send-sms]", {
      phone,
    });
    const code = await codeSentTo(phone);
    expect((await messagesTo(phone))[0].Body).toMatch(new RegExp(`\\n@127.0.0.1 #${code}$`));
    const tries = [
      ["verify-passcode", "12", "Enter the 6 digits"],
      ["verify-passcode", code === "000000" ? "111111" : "000000", "That code is wrong"],
      ["resend-passcode", "", "You can ask for another in"],
    ];
    for (const [intent, passcode, message] of tries) {
      expect(problemsOn(await visitor.submit(asked, `[value=${intent}]`, { passcode }))).toEqual([
        expect.stringContaining(message),
      ]);
    }
    expect(
      (await visitor.submit(asked, "[value=verify-passcode]", { passcode: code })).text,
    ).toContain("What is your name?");
  });

  test("a login counts at the business's other branch, and at no other business", async () => {
    await logInAs(visitor, at("profile"));
    expect((await visitor.open(`/${venue.id}-south/profile`)).text).toContain("Your details");
    expect((await visitor.open("/demo/profile")).path).toContain("/demo/login");
    expect((await visitor.open(at("profile"))).path).toBe(at("profile"));
  });

  test("logging out forgets the customer and their orders, and kills the token in other tabs", async () => {
    await logInAs(visitor, at("profile"));
    await addTea(1);
    const order = await placeOrder(visitor, await visitor.open(`${venue.menu}/checkout`));
    await addTea(1);
    const tab = visitor.copy();
    const form = await tab.open(`${venue.menu}/checkout`);
    const { text } = await visitor.open(at("account"), { intent: "log-out" });
    expect([
      text.includes("Noor"),
      (await visitor.open(order.path)).path.includes("/login"),
      await visitor.cartLines(venue.menu),
    ]).toEqual([false, true, ["1 Tea"]]);
    // The first meets a 401 on the profile call, and the second on another call.
    expect((await tab.copy().open(at("wallet/home"))).text).toContain("You have been logged out");
    expect((await placeOrder(tab, form)).path).toBe(
      `${at("login")}?${new URLSearchParams({ returnTo: form.path, notice: "sessionLost" })}`,
    );
  });

  test("a venue with no passcodes uses a password, which is never shown again", async () => {
    venue = await openChain(api, { disable_otp: true });
    const form = await visitor.open(`${at("login")}?register`);
    const refused = await visitor.submit(form, "[value=register]", {
      name: "Noor",
      phone,
      password: "shortpw",
    });
    expect([problemsOn(refused), refused.html.includes("shortpw")]).toEqual([
      ["Choose a password of 8 to 200 characters."],
      false,
    ]);
    expect(
      (await visitor.submit(refused, "[value=register]", { password: "olive branch" })).text,
    ).toContain("Log out");
    await visitor.submit(await visitor.open(at("profile")), "[value=change-password]", {
      password: "olive branch",
      newPassword: "date palm tree",
    });

    const other = new Visitor(server.origin);
    const logIn = (password: string) =>
      other.open(at("login"), { intent: "log-in", phone, password });
    expect(problemsOn(await logIn("olive branch"))).toEqual([
      "The phone number or the password is wrong.",
    ]);
    expect((await logIn("date palm tree")).text).toContain("Noor");
  });
});

test("a guest verifies their phone in the checkout form, and only once", async () => {
  venue = await openChain(api, { verify_guests: true });
  await addTea(1);
  const asked = await placeOrder(visitor, await visitor.open(`${venue.menu}/checkout`), {
    name: "Noor",
    phone,
    note: "Gate 2",
  });
  expect([problemsOn(asked), fieldValue(asked.dom, "note")]).toEqual([
    [expect.stringContaining("Enter the code")],
    "Gate 2",
  ]);
  expect((await placeOrder(visitor, asked, { passcode: await codeSentTo(phone) })).text).toMatch(
    /Order #1.*Gate 2/,
  );
  await addTea(1);
  expect((await placeOrder(visitor, await visitor.open(`${venue.menu}/checkout`))).text).toContain(
    "Order #2",
  );
  expect(await messagesTo(phone)).toHaveLength(1);
});

test("the profile checks an email, and changes the phone by passcode", async () => {
  const page = await logInAs(visitor, at("profile"));
  const refused = await visitor.submit(page, "[value=save-profile]", {
    name: "Noor A.",
    email: "noor@",
  });
  expect([problemsOn(refused).length, fieldValue(refused.dom, "name")]).toEqual([1, "Noor A."]);
  const asked = await visitor.submit(page, "[value=change-phone]", { phone });
  const saved = await visitor.submit(asked, "[value=verify-passcode]", {
    passcode: await codeSentTo(phone),
  });
  expect(fieldValue(saved.dom, "phone").replaceAll(" ", "")).toBe(phone);
});

test("checkout takes up a new name and number from the profile", async () => {
  await logInAs(visitor, at("profile"));
  await addTea(1);
  await placeOrder(visitor, await visitor.open(`${venue.menu}/checkout`));
  const profile = await visitor.open(at("profile"));
  await visitor.submit(profile, "[value=save-profile]", { name: "Dana" });
  const asked = await visitor.submit(profile, "[value=change-phone]", { phone });
  await visitor.submit(asked, "[value=verify-passcode]", { passcode: await codeSentTo(phone) });
  await addTea(1);
  const { dom } = await visitor.open(`${venue.menu}/checkout`);
  expect([fieldValue(dom, "name"), fieldValue(dom, "phone").replaceAll(" ", "")]).toEqual([
    "Dana",
    phone,
  ]);
});

test("deleting an account is a confirmed POST", async () => {
  await logInAs(visitor, at("profile"));
  await visitor.open(`${at("profile")}?intent=delete-account&confirm=on`);
  expect(problemsOn(await visitor.open(at("profile"), { intent: "delete-account" }))).toEqual([
    expect.stringContaining("Tick the box"),
  ]);
  expect(
    (await visitor.open(at("profile"), { intent: "delete-account", confirm: "on" })).text,
  ).toMatch(/has been deleted.*Log in/);
  expect(visitor.cookies.size).toBe(0);
});

test("saved locations have a default, which checkout uses with its phone", async () => {
  await logInAs(visitor, at("locations"));
  const form = await visitor.open(`${at("locations")}?edit=new`);
  const save = (typed: Record<string, string>) =>
    visitor.submit(form, ".button[value=save-location]", typed);
  expect(problemsOn(await save({ label: "Home" }))).toEqual([
    "Choose your area.",
    "Street is required.",
    "House number is required.",
  ]);
  const home = {
    label: "Home",
    place: String(OLD_TOWN),
    address_street: "Palm Street",
    address_house_number: "7",
  };
  await save(home);
  await save(home);
  const list = await save({
    label: "Work",
    place: String(LIGHTHOUSE),
    address_street: "Pier",
    address_house_number: "1",
    phone,
  });
  expect(list.dom.querySelectorAll(".panel p").map(({ text }) => text)).toEqual([
    expect.stringMatching(/^Home Default Old Town/),
    expect.stringMatching(/^Work +Lighthouse/),
  ]);

  await visitor.submit(list, "[value=make-default]");
  await addTea(2);
  const order = await placeOrder(visitor, await visitor.open(`${venue.delivery}/checkout`), {
    phone: "",
  });
  expect(order.text.replaceAll(" ", "")).toMatch(new RegExp(`${phone.slice(1)}.*Lighthouse.*Pier`));

  await addTea(6);
  await visitor.submit(await visitor.open(`${venue.delivery}/area`), "[value=choose-location]");
  expect(fieldValue((await visitor.open(`${venue.delivery}/checkout`)).dom, "address_street")).toBe(
    "Palm Street",
  );
  await visitor.open(`${venue.delivery}/area`, { intent: "choose-area", area: HILLS });
  await placeOrder(visitor, await visitor.open(`${venue.delivery}/checkout`), {
    ...NOOR_AT_HOME,
    ...NOOR,
    saveAddress: "on",
  });
  expect(
    (await visitor.submit(await visitor.open(at("locations")), "[value=delete-location]")).text,
  ).toMatch(/^(?!.*Home).*Work.*Hills/);
});
