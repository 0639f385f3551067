import type { Page } from "@playwright/test";
import { apiAt } from "../support/api";
import { customersAt, newPhone, WITH_WALLET } from "../support/customers";
import { deskOf } from "../support/desk";
import { OWNER, ownerLinkOf } from "../support/owner";
import { partiesAt, pick, withTabs } from "../support/parties";
import { DAY } from "../support/reservations";
import { openTracked } from "../support/tracking";
import { openTroubled } from "../support/troubled";
import { server } from "./shopper";

type Look = (screen: string) => Promise<unknown>;

/** Steps that need no word of the page's language. `look` is called once at each screen. */
function guideOf(page: Page, look: Look) {
  const arrive = async (screen: string, marker = "h1") => {
    await page.locator(marker).first().waitFor();
    await page.locator(".top-loading, [aria-busy=true]").first().waitFor({ state: "detached" });
    await look(screen);
  };
  const open = async (path: string) => {
    await page.goto(path);
    await page.waitForFunction(
      () => Object.keys(document.querySelector("main") ?? document.body).length > 0,
    );
  };
  const click = (selector: string) =>
    page.locator(`${selector}:not(.unseen):visible`).first().click();
  return {
    page,
    arrive,
    open,
    click,
    async visit(screen: string, path: string) {
      await open(path);
      await arrive(screen);
    },
    async fill(fields: Record<string, string>) {
      for (const [name, value] of Object.entries(fields))
        await page.locator(`[name=${name}]:not([type=hidden])`).first().fill(value);
    },
  };
}

type Guide = ReturnType<typeof guideOf>;

async function browsing({ visit, open, click, arrive }: Guide) {
  for (const [screen, path] of Object.entries({
    landing: "/",
    "not found": "/404",
    home: "/demo",
    more: "/demo/more",
    branches: "/demo/Branches",
    policies: "/demo/Policies",
    settings: "/demo/settings",
    "empty cart": "/demo/car_pickup/cart",
    "item page": "/demo/car_pickup/1/1",
    results: "/demo/car_pickup/search?q=tea",
    "no results": "/demo/car_pickup/search?q=zzz",
    time: "/demo-salon/product_service/time",
    "another branch's area": "/demo?area=Mangaf",
    "large cards": "/demo-zurich/car_pickup",
    "filtered grid": "/demo-tokyo/dinein?without=fish",
  }))
    await visit(screen, path);
  await click(".filters summary");
  await click(".language-menu summary");
  await arrive("filters and languages");
  await visit("feedback", "/demo/Feedback");
  await click("[value=send-feedback]");
  await arrive("feedback refused", ".error-summary");
  await visit("consent", (await openTracked(server())).menu);
  await visit("suspended", `/${(await apiAt(server()).openVenue({ suspended: true })).id}`);
  await open("/demo/delivery/area");
  await click(".needs-scripts");
  await arrive("map", ".map-pin");
}

async function ordering({ page, visit, open, click, arrive, fill }: Guide) {
  await visit("areas", "/demo/delivery/area");
  await open("/demo/delivery/1?area=Salmiya");
  for (let count = 0; count < 2; count++) await click("[name=add][value='1']");
  await arrive("menu", ".cards .stepper b");
  await open("/demo/delivery/search?q=shawarma");
  await click(".cards a.step");
  await click("dialog [value=add-item]");
  await arrive("item sheet refused", "dialog .field-error");
  await open("/demo/delivery/cart");
  await fill({ coupon: "WRONG" });
  await click("[value=apply-coupon]");
  await arrive("cart with a wrong coupon", ".field-error");
  await visit("checkout", "/demo/delivery/checkout?coupon=WELCOME10");
  await click("[value=place-order]");
  await arrive("checkout refused", ".error-summary");
  await fill({
    name: "Noor",
    phone: newPhone(),
    address_block: "4",
    address_street: "4",
    address_house_number: "4",
  });
  await page.locator("[name=paymentType][value='4']").check();
  await click("[value=place-order]");
  await arrive("practice gateway", "[value=decline]");
  await click("[value=decline]");
  await arrive("payment failed", "[value=pay]");
  await click("[value=pay]");
  await click("[value=approve]");
  await click(".confirm summary");
  await arrive("order", ".timeline");
  const [id] = /\d+$/.exec(new URL(page.url()).pathname);
  await visit("receipt", `/demo/orders/details?id=${id}`);
  await visit("guest's profile", "/demo/account");
}

async function account({ page, visit, open, click, arrive, fill }: Guide) {
  const phone = newPhone();
  await visit("login", "/demo/login");
  await fill({ phone });
  await click("[value=send-sms]");
  await arrive("passcode", "[name=passcode]");
  await fill({ passcode: await customersAt(server()).codeSentTo(phone) });
  await click("[value=verify-passcode]");
  await page.waitForURL((url) => !url.pathname.endsWith("login"));
  await open("/demo/profile");
  await fill({ name: "Noor" });
  await click("[value=save-profile]");
  await arrive("details", "[value=change-phone]");
  await visit("packages", "/demo/wallet/walletPackage");
  await visit("package", "/demo/wallet/2");
  await click("[value=buy-package]");
  await click("[value=approve]");
  await arrive("wallet", ".balance");
  await visit("wallet history", "/demo/wallet/history");
  await visit("no orders", "/demo/orders/history");
  await visit("no addresses", "/demo/locations");
  await click("main .button");
  await arrive("new address", "[value=save-location]");
  await visit("reserve", `/demo/reservation/reserv_dinein?day=${DAY}`);
  await click("[value=reserve]");
  await arrive("reserve refused", ".error-summary");
  await page.locator("[name=time]").last().check();
  await click("[value=reserve]");
  await arrive("reservation", ".order-head");
  await visit("reservations", "/demo/reservation/history");
  await visit("profile", "/demo/account");
}

async function desk({ visit, open }: Guide) {
  const api = apiAt(server());
  const venue = await api.openVenue({ order_updates: ["sms", "whatsapp"] });
  const order = await customersAt(server()).orderTea(venue);
  await visit("desk's key", "/desk/open");
  await open((await deskOf(api, venue.id)).link);
  await api.operate(`orders/${order.id}/amend`, {
    amendments: 0,
    remove: [{ line: 0, quantity: 1 }],
    reason: "sold_out",
  });
  const change = `/orders/${order.id}`;
  const lists = ["/later", "/reservations", "/orders?q=1", "/report"];
  for (const part of [
    "",
    "/items",
    "/feedback",
    `/ticket/${order.id}`,
    change,
    `${change}?amendments=1&goodwill=0.1`,
    ...lists,
  ])
    await visit(`desk${part}`, `/desk${part}`);
  await open(`/${venue.id}/order/${order.id}?ref=${order.ref}`);
  await visit("changed order", `/${venue.id}/order/${order.id}`);
  await visit("menu with a live order", venue.menu);
}

async function passwords({ page, visit, open, click, arrive, fill }: Guide) {
  const api = apiAt(server());
  const { venue, desk } = await openTroubled(server());
  await venue.republish({ disable_otp: true });
  const phone = newPhone();
  await api.call("webapp/register", {
    branch_id: venue.branchId,
    phone,
    name: "Dana",
    password: "olive branch",
  });
  await visit("a payment that needs staff", desk.link);
  await open("/desk/customers");
  await fill({ phone });
  await click("[value=find-customer]");
  await arrive("a customer at the desk", "article");
  await click("article .button");
  await arrive("reset link", "#reset-link");
  const link = await page.locator("#reset-link").inputValue();
  await visit("new password", link);
  await fill({ newPassword: "date palm tree" });
  await click("[value=reset-password]");
  await page.waitForURL(/account/);
  await open(`/${venue.id}/profile`);
  await click(".confirm summary");
  await arrive("details with a password", "[value=delete-account]");
  await visit("lapsed link", link);
}

async function together({ page, visit, open, click, arrive, fill }: Guide) {
  const [api, parties] = [apiAt(server()), partiesAt(server())];
  const venue = await api.openVenue(WITH_WALLET);
  await venue.republish(withTabs(venue.id));
  const name = "Abdulrahman Al-Mutairi";
  await open(`${venue.menu}/cart`);
  await click("[value=start-group]");
  await page.locator("#invitation").waitFor();
  const invitation = (await page.locator("#invitation").textContent()).split("/").at(-1);
  const { member } = await parties.join(invitation, name);
  await api.call(`webapp/group/${member.id}/${member.ref}/lines`, {
    lines: [pick(1)],
    revision: 0,
  });
  await open(`${venue.menu}/group`);
  await click(".party-panel:not([open]) > summary");
  await arrive("a host's group");
  const host = await parties.startGroup(venue, { name, lines: [pick(1)] });
  const join = async (party: { read(): Promise<{ invitation: string }> }, look = false) => {
    await open(`/${venue.id}/join/${(await party.read()).invitation}`);
    if (look) await arrive("invitation");
    await fill({ name: "Dana" });
    await click("[value=join]");
    await page.locator(".live-orders").waitFor();
  };
  await join(host, true);
  await host.order();
  await visit("a placed group order", `${venue.menu}/group`);

  const table = await parties.openTab(venue, [pick(1), pick(3)], { name });
  await join(table);
  await table.pay({ kind: "equal", ways: 3 });
  await table.send("call", { call: "waiter" });
  await open(`/${venue.id}/bill`);
  for (const _ of ["equally", "by item"]) await click(".party-panel:not([open]) > summary");
  await arrive("bill");
  await visit("paying a share", `/${venue.id}/bill/pay?part=lines&line=${table.first.id}-0`);
  await open((await deskOf(api, venue.id)).link);
  await visit("desk/tables", "/desk/tables");
  await visit("a tab at the desk", `/desk/tables/${table.tabId}`);
}

async function owning({ visit, open, click, arrive, fill, page }: Guide) {
  const api = apiAt(server());
  const venue = await api.openVenue({ coupons: [{ code: "TEN", percent: 10, to: "2099-01-01" }] });
  await open((await ownerLinkOf(api, venue.id)).link);
  await arrive("owner");
  await open(`${OWNER}/edit/item?key=Coffee`);
  await fill({ "name-en": "", "name-ar": "" });
  for (const id of ["allergen-none", "size-new0-price"])
    await click(`.fold:has([name=${id}]) > summary`);
  await click("[value=save]");
  await arrive("a refused item", ".error-summary");
  await open(`${OWNER}/edit/hours?branch=${venue.id}`);
  await click(".fold > summary");
  await arrive("weekly hours");
  await open(`${OWNER}/sheet`);
  await page.locator("[type=file]").setInputFiles({
    name: "prices.csv",
    mimeType: "text/csv",
    buffer: Buffer.from("name,price\nTea,0.600\n"),
  });
  await click("[value=preview]");
  await arrive("a sheet's changes", ".changes");
  await open(`${OWNER}/desks`);
  await click("[value=make]");
  await arrive("a desk's link", "#link");
  for (const path of ["menu?category=Counter", "offers", "history", "report", "codes"])
    await visit(`owner/${path}`, `${OWNER}/${path}`);
}

/** Between them, every screen, with its dialogs and its refused forms. */
export const TOURS = Object.entries({
  browsing,
  ordering,
  account,
  desk,
  passwords,
  together,
  owning,
}).map(([name, tour]) => [name, (page: Page, look: Look) => tour(guideOf(page, look))] as const);
