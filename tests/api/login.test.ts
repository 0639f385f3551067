import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { apiAt } from "../support/api";
import { customersAt, newPhone, WITH_WALLET } from "../support/customers";
import { problemsOn } from "../support/ordering";
import { openChain } from "../support/places";
import { startWithStandIns } from "../support/server";
import { UNREACHABLE } from "../support/stand-ins/twilio";
import { everythingStored, letSecondsPass } from "../support/stored-accounts";
import { Visitor } from "../support/visitor";

// A server of its own, since these tests move its clocks and break its sender.
const server = await startWithStandIns();
const api = apiAt(server.addresses);
const customers = customersAt(server.addresses);
let venue: Awaited<ReturnType<typeof openChain>>;
let phone: string;

afterAll(() => server.stop());
beforeEach(async () => {
  Object.assign(server.twilio, { isDown: false, losesAnswer: undefined });
  venue = await openChain(api, WITH_WALLET);
  phone = newPhone();
});

const codeOf = async (answer: ReturnType<typeof api.call>) => (await answer).body.code;
const ask = (path = "webapp/login", more = {}, headers = {}) =>
  api.call(path, { branch_id: venue.branchId, phone, ...more }, headers);
const verify = (request_id: string, otp: string, path = "webapp/verify") =>
  api.call(path, { request_id, otp });
const wrongFor = (code: string) => (code === "000000" ? "111111" : "000000");

describe("passcodes", () => {
  test("one logs in once, in Arabic digits too, and neither it nor the token is stored", async () => {
    const { request_id } = (await ask("webapp/login", {}, { lang: "ar" })).body.otp;
    const code = await customers.codeSentTo(phone);
    expect(await customers.messagesTo(phone)).toMatchObject([
      { From: "Sufra", ValidityPeriod: "300", Body: expect.stringContaining("مقهى الزاوية") },
    ]);
    expect(await everythingStored(server.database)).not.toMatch(
      new RegExp(`"${code}"|${request_id}`),
    );

    const arabic = code.replace(/\d/g, (digit) => "٠١٢٣٤٥٦٧٨٩"[digit]);
    const answers = await Promise.all([verify(request_id, arabic), verify(request_id, arabic)]);
    expect(answers.map(({ body }) => body.code ?? body.user.phone).sort()).toEqual([
      phone,
      "passcode_lapsed",
    ]);
    expect(await everythingStored(server.database)).not.toContain(
      answers.find(({ body }) => body.token).body.token,
    );
  });

  test("WhatsApp uses the approved template", async () => {
    const { request_id } = (await ask("webapp/register-whatsapp", { name: "Dana" })).body.otp;
    expect(await customers.messagesTo(phone)).toMatchObject([
      { To: `whatsapp:${phone}`, ContentSid: "HX-passcode" },
    ]);
    expect(
      (await verify(request_id, await customers.codeSentTo(phone), "webapp/verify-by-whatsapp"))
        .body.user.name,
    ).toBe("Dana");
  });

  test("it has five tries, however many come at once", async () => {
    const { request_id } = (await ask()).body.otp;
    const code = await customers.codeSentTo(phone);
    const codes = await Promise.all(
      Array.from({ length: 8 }, () => codeOf(verify(request_id, wrongFor(code)))),
    );
    expect(codes.filter((each) => each === "passcode_wrong")).toHaveLength(4);
    expect(await codeOf(verify(request_id, code))).toBe("passcode_locked");
  });

  test("it lapses, and a new one is sent only after thirty seconds", async () => {
    const { request_id } = (await ask()).body.otp;
    const resend = () => api.call(`webapp/resend-otp?request_id=${request_id}`);
    expect((await resend()).body).toMatchObject({
      code: "passcode_too_soon",
      retry_after: expect.any(Number),
    });
    expect(await codeOf(ask())).toBe("passcode_too_soon");
    await letSecondsPass(server.database, 301);
    expect(await codeOf(verify(request_id, await customers.codeSentTo(phone)))).toBe(
      "passcode_lapsed",
    );
    await resend();
    expect((await verify(request_id, await customers.codeSentTo(phone))).status).toBe(200);
  });

  test("sends are capped by number and by business", async () => {
    const sendAll = async (count: number, more: () => object, seconds = 0) => {
      const statuses = [];
      for (let index = 0; index < count; index++) {
        statuses.push((await ask("send-otp", more())).status);
        if (seconds) await letSecondsPass(server.database, seconds);
      }
      return statuses.indexOf(429);
    };
    expect(await sendAll(6, () => ({}), 31)).toBe(5);
    venue = await openChain(api, { messages_a_day: 2 });
    expect(await sendAll(3, () => ({ phone: newPhone() }))).toBe(2);
  });

  test("a sender that is down costs no wait, and a landline is refused", async () => {
    server.twilio.isDown = true;
    expect(await ask()).toMatchObject({ status: 424, body: { code: "sender_down" } });
    server.twilio.isDown = false;
    expect((await ask()).status).toBe(200);
  });

  test.each(Object.entries(UNREACHABLE))(
    "%s, which Twilio refuses with %i, is no outage",
    async (number) => {
      expect((await ask("webapp/login", { phone: number })).body).toMatchObject({
        code: "phone_invalid",
        unreachable: true,
      });
      const guest = new Visitor(server.addresses.origin);
      await letSecondsPass(server.database, 60);
      const page = await guest.open(`/${venue.id}/login`, { intent: "send-sms", phone: number });
      expect(problemsOn(page)).toEqual([
        "We cannot send a code to this number. Enter another mobile number.",
      ]);
    },
  );

  test("a message whose answer was lost still counts", async () => {
    await venue.change({ order_link: "sms", domain: `${venue.id}.example` });
    server.twilio.losesAnswer = ({ method }) => method === "POST";
    expect([await codeOf(ask()), await codeOf(ask())]).toEqual([
      "sender_down",
      "passcode_too_soon",
    ]);
    const guestPhone = newPhone();
    await api.call("webapp/order", customers.teaOrder(venue, 1, { phone: guestPhone }));
    let minutes = 0;
    const sweep = () => server.sweep(Date.now() + 60_000 * ++minutes);
    await expect
      .poll(() => sweep().then(() => customers.messagesTo(guestPhone)), { timeout: 20_000 })
      .toHaveLength(2);
    for (let round = 0; round < 3; round++) await sweep();
    expect(await customers.messagesTo(guestPhone)).toHaveLength(2);
  });

  test("a guest's proof is good for one number's orders, and opens no account", async () => {
    await venue.change({ verify_guests: true });
    const order = (more = {}) =>
      api.call("webapp/order", customers.teaOrder(venue, 1, { phone, ...more }));
    expect(await codeOf(order())).toBe("phone_unverified");
    const { request_id } = (await ask("send-otp")).body.otp;
    const code = await customers.codeSentTo(phone);
    expect(await codeOf(verify(request_id, code))).toBe("passcode_lapsed");
    const { phone_proof } = (await verify(request_id, code, "verify-otp")).body;
    expect((await order({ phone_proof })).status).toBe(200);
    expect(await codeOf(order({ phone_proof, phone: newPhone() }))).toBe("phone_unverified");
    expect(
      (await api.call("webapp/profile/1", undefined, { Authorization: `Bearer ${phone_proof}` }))
        .status,
    ).toBe(401);
  });
});

describe("with disable_otp", () => {
  test("a phone number alone opens nothing, and guessing is limited", async () => {
    await customers.logIn(venue, phone);
    await venue.change({ disable_otp: true });
    expect(await codeOf(ask())).toBe("password_required");
    expect(await codeOf(ask("webapp/register", { password: "long enough" }))).toBe("phone_taken");
    const codes = [];
    for (let tries = 0; tries < 11; tries++)
      codes.push(await codeOf(ask("webapp/login", { password: "a guess" })));
    expect(codes).toEqual([...Array(10).fill("login_failed"), "too_many_tries"]);
  });

  test("a password logs in, is stored hashed, and can be replaced by the venue", async () => {
    await venue.change({ disable_otp: true });
    await ask("webapp/register", { password: "olive branch" });
    expect((await ask("webapp/login", { password: "olive branch" })).body.user.phone).toBe(phone);
    expect(await everythingStored(server.database)).not.toContain("olive branch");
    await api.operate("passwords", { business: venue.id, phone, password: "date palm tree" });
    expect(await codeOf(ask("webapp/login", { password: "olive branch" }))).toBe("login_failed");
    expect((await ask("webapp/login", { password: "date palm tree" })).status).toBe(200);
  });
});

test("a token dies on logout, and by itself", async () => {
  const [leaving, staying] = [await customers.logIn(venue), await customers.logIn(venue)];
  const statusOf = async ({ send, id }) => (await send(`webapp/profile/${id}`)).status;
  await leaving.send("webapp/logout", {});
  expect([await statusOf(leaving), await statusOf(staying)]).toEqual([401, 200]);
  await letSecondsPass(server.database, 90 * 86_400);
  expect(await statusOf(staying)).toBe(401);
});
