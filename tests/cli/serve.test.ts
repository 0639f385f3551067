import { readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { apiAt, TEA } from "../support/api";
import { newPhone, WITH_WALLET } from "../support/customers";
import { folderWith } from "../support/folders";
import { commandsOn, launch } from "../support/own-server";
import { temporaryFolder } from "../support/server";
import { STRIPE_KEYS, startStripe } from "../support/stand-ins/stripe";
import { startTap, TAP_KEYS } from "../support/stand-ins/tap";
import { startTwilio } from "../support/stand-ins/twilio";
import { Visitor } from "../support/visitor";

const HOST = "order.example";
const SITE = `https://${HOST}`;
/** A proxy on loopback that is named, beside the tests' own address, which is not. */
const PROXY = "127.0.0.2";
const data = temporaryFolder();
const [stripe, tap, twilio] = await Promise.all([startStripe(), startTap(), startTwilio()]);
let server: Awaited<ReturnType<typeof launch>>;
let api: ReturnType<typeof apiAt>;

beforeAll(async () => {
  server = await launch("serve", data, {
    SITE_URL: `${SITE}/`,
    TRUSTED_PROXIES: `${PROXY}, 10.0.0.0/8`,
    CACHE_SECONDS: "0",
    STRIPE_BASE_URL: stripe.origin,
    TAP_BASE_URL: tap.origin,
    // Order links only, so that customers log in with passwords.
    ...twilio.variables,
    TWILIO_SMS_FROM: "",
    TWILIO_PASSCODE_TEMPLATE: "",
  });
  api = apiAt(server.addresses);
});

afterAll(async () => {
  await server.stop();
  for (const standIn of [stripe, tap, twilio]) standIn.stop();
  rmSync(data, { recursive: true, force: true });
});

/** A browser as a proxy that ends HTTPS passes it on. */
const browser = (host = HOST, more = {}) =>
  new Visitor(server.addresses.origin, {
    Host: host,
    Origin: `https://${host}`,
    "X-Forwarded-Proto": "https",
    ...more,
  });

test("a real order is paid, told of and answered, all at the one public address", async () => {
  const venue = await api.openVenue({ ...WITH_WALLET, order_link: "whatsapp" });
  const { restaurant } = JSON.parse(
    (await browser().send(`/api/webapp/v5/restaurant/${venue.id}`)).html,
  );
  expect(restaurant).toMatchObject({
    payment_methods: [2],
    practice_gateway: false,
    disable_otp: true,
  });
  const keys = await api.operate("gateways", {
    business: venue.id,
    gateway: "stripe",
    ...STRIPE_KEYS,
  });
  expect(keys.body.webhook_url).toBe(`${SITE}/webhooks/stripe/${venue.businessId}`);

  const [guest, phone] = [browser(), newPhone()];
  const added = await guest.send(venue.menu, { add: TEA });
  expect(added.headers["set-cookie"][0]).toMatch(/; Secure/);
  expect(added.headers["strict-transport-security"]).toBeDefined();
  expect((await guest.send(`${venue.menu}/`)).headers.location).toBe(SITE + venue.menu);
  const form = await guest.checkoutForm(venue.menu, { phone, paymentType: "1" });
  const session = stripe.chargeAt(
    (await guest.send(`${venue.menu}/checkout`, form)).headers.location,
  );
  expect(session.success_url).toContain(`${SITE}/${venue.id}/payment/return/`);
  stripe.pay(session);
  const { body, headers } = stripe.webhookFor(session);
  const notice = { ...headers, "Content-Type": "application/json", Origin: undefined };
  expect((await browser().send(keys.body.webhook_path, body, notice)).status).toBe(200);

  const sent = async () =>
    (await fetch(`${twilio.origin}/sent?${new URLSearchParams({ to: phone })}`)).text();
  await expect.poll(sent, { timeout: 20_000 }).toContain(`${SITE}/${venue.id}/order/`);
  const home = folderWith();
  const sufra = commandsOn(data, home);
  const [link] = /https\S+/.exec((await sufra("desk", venue.id)).output);
  expect((await browser().open(link.replace(SITE, ""))).text).toMatch(
    /#1.*Tea.*Noor.*Paid KD 0.500/,
  );
  await sufra("qr", venue.id, "--out", "codes.html");
  expect(readFileSync(join(home, "codes.html"), "utf8")).toContain(`${SITE}/${venue.id}`);
  expect(server.output()).not.toMatch(/demo|not sent in a local run/);
});

test("Tap is given a webhook address on the same host", async () => {
  const venue = await api.openVenue(WITH_WALLET);
  await api.operate("gateways", { business: venue.id, gateway: "tap", ...TAP_KEYS });
  const guest = browser();
  await guest.send(venue.menu, { add: TEA });
  const { headers } = await guest.send(
    `${venue.menu}/checkout`,
    await guest.checkoutForm(venue.menu, { paymentType: "4" }),
  );
  expect(tap.chargeAt(headers.location).post.url).toBe(`${SITE}/webhooks/tap/${venue.businessId}`);
});

test("a forwarded address is believed only from a proxy that is named", async () => {
  const { branchId } = await api.openVenue();
  let guesses = 0;
  const guess = async (headers: object, from?: string) => {
    const visitor = new Visitor(
      server.addresses.origin,
      { Host: HOST, "Content-Type": "application/json", ...headers },
      from,
    );
    return (
      await visitor.send(
        `/api/webapp/coupon/${branchId}`,
        JSON.stringify({ code: `WRONG${++guesses}` }),
      )
    ).status;
  };
  const claims = (address: string) => ({
    "X-Forwarded-For": address,
    "CF-Connecting-IP": address,
    "X-Real-IP": address,
  });
  for (let tries = 0; tries < 20; tries++) {
    await guess(claims(`192.0.2.${tries}`));
    // What comes before the proxy's own entry is the visitor's invention.
    await guess(
      { ...claims(`192.0.2.${tries}`), "X-Forwarded-For": `192.0.2.${tries}, 198.51.100.1` },
      PROXY,
    );
  }
  expect([
    await guess(claims("192.0.2.200")),
    await guess(claims("198.51.100.1"), PROXY),
    await guess(claims("198.51.100.2"), PROXY),
  ]).toEqual([429, 429, 422]);
  expect(server.output()).toContain("set TRUSTED_PROXIES=127.0.0.1");
});

test("plain HTTP is redirected by the storefront and refused by the API", async () => {
  const plain = browser(HOST, { "X-Forwarded-Proto": "http" });
  expect(await plain.send("/cafe/pickup?a=1")).toMatchObject({
    status: 308,
    headers: { location: `${SITE}/cafe/pickup?a=1` },
  });
  expect(await plain.send("/api/health")).toMatchObject({
    status: 403,
    html: expect.stringContaining("only over https"),
  });
  expect((await browser().send("/api/health")).status).toBe(200);
});

test("a host that nobody has claimed leads to the shop, and the runtime's own headers and paths are shut", async () => {
  expect((await browser("evil.example").send("//cafe?a=1")).headers.location).toBe(
    `${SITE}//cafe?a=1`,
  );
  const steered = browser(HOST, {
    "MF-Route-Override": "sufra-api",
    "MF-Original-URL": "https://evil.example/health",
  });
  expect((await steered.send("/openapi.json")).headers["content-type"]).toContain("html");
  for (const path of ["/cdn-cgi/platform-proxy", "/a/../cdn-cgi/handler/scheduled"])
    expect(await browser("localhost").send(path)).toMatchObject({ status: 404, html: "" });
});

test("a venue's own domain is served beside the shop's, and the shop's host can be a venue's too", async () => {
  const tracking = { gtm: "GTM-TEST123" };
  const [own, main] = [
    await api.openVenue({ domain: "cafe.example", tracking }),
    await api.openVenue({ domain: HOST, tracking }),
  ];
  const onDomain = browser("cafe.example");
  expect([
    (await onDomain.open(own.menu)).dom.querySelector(".consent") !== null,
    (await onDomain.open("/desk/open")).status,
  ]).toEqual([true, 404]);
  expect((await browser().open("/")).html).toContain(main.menu);
  expect([
    (await browser().open(main.menu)).dom.querySelector(".consent"),
    (await browser().open("/desk/open")).status,
  ]).toEqual([null, 200]);
});
