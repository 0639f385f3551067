import { expect, inject, test } from "vitest";
import { apiAt, cafeFile } from "../support/api";
import { WITH_WALLET } from "../support/customers";
import { Visitor } from "../support/visitor";

const server = inject("server");
const { openVenue, tryPublish } = apiAt(server);
const darkWhen = ({ dom }) => dom.querySelector("#dark-styles").getAttribute("media");

test("More links to what the venue has, and to nothing else", async () => {
  const linksAt = async (id) =>
    (await new Visitor(server.origin).open(`/${id}/more`)).dom
      .querySelectorAll("main a")
      .map((link) => link.getAttribute("href"));
  const plain = await openVenue();
  expect(await linksAt(plain.id)).toEqual([`/${plain.id}/settings`]);
  const { id } = await openVenue({
    feedback: {},
    policies: [{ name: "Terms", text: "None" }],
    whatsapp: "+965 5001 2345",
    social: { instagram: "https://instagram.example/cafe" },
  });
  expect(await linksAt(id)).toEqual([
    `/${id}/Feedback`,
    `/${id}/Policies`,
    `/${id}/settings`,
    "https://wa.me/96550012345",
    "https://instagram.example/cafe",
  ]);
});

test("a social link must be a web address", async () => {
  const { body } = await tryPublish({
    ...cafeFile("any-cafe"),
    social: { x: "javascript:alert(1)" },
  });
  expect(body.message).toBe("social.x: Expected a whole address, starting with https://");
});

test("policies and wallet terms keep their formatting and lose their scripts", async () => {
  const text =
    "<p><strong>No</strong> refunds<img src=x onerror=alert(1)></p><script>alert(2)</script>";
  const { id } = await openVenue({
    ...WITH_WALLET,
    wallet: { ...WITH_WALLET.wallet, policy: text },
    policies: [{ name: "<i>Terms", text }],
  });
  for (const path of ["Policies", "wallet/1"]) {
    const { dom, html } = await new Visitor(server.origin).open(`/${id}/${path}`);
    expect([dom.querySelector(".rich-text").innerHTML, html.includes("alert(")]).toEqual([
      "<p><strong>No</strong> refunds</p>",
      false,
    ]);
  }
});

test("a chosen theme holds where the venue leaves it on auto, and cached pages keep to each visitor's", async () => {
  const [auto, fixed] = [await openVenue(), await openVenue({ theme: { dark_mode: "off" } })];
  const [owl, other] = [new Visitor(server.origin), new Visitor(server.origin)];
  await owl.submit(await owl.open(`/${auto.id}/settings`), "[value=dark-on]");
  await owl.open(auto.menu);
  const again = await owl.open(auto.menu);
  expect([darkWhen(again), again.headers["cache-status"]]).toEqual(["screen", "sufra; hit"]);
  expect(darkWhen(await other.open(auto.menu))).toContain("prefers-color-scheme");
  const settings = await owl.open(`/${fixed.id}/settings`);
  expect([darkWhen(settings), settings.text.includes("Theme")]).toEqual(["not all", false]);
});
