import { beforeEach, describe, expect, inject, test } from "vitest";
import { type Chain, type ChainGuest, visitChain } from "../support/chain-guest";
import { NOOR, NOOR_AT_HOME, placeOrder, problemsOn } from "../support/ordering";
import { AT_SEA, HILLS, IN_HILLS, IN_OLD_TOWN, LIGHTHOUSE, OLD_TOWN } from "../support/places";
import { fieldValue } from "../support/visitor";

const server = inject("server");

let chain: Chain;
let guest: ChainGuest;
beforeEach(async () => {
  ({ chain, guest } = await visitChain(server));
});

describe("the area", () => {
  test("its terms show before there is a cart, and then what is missing", async () => {
    expect((await guest.open(chain.delivery)).text).toContain(
      "Delivery from KD 0.500 · Min. from KD 1.000 · From 20 minutes",
    );
    expect((await guest.chooseArea(HILLS)).text).toContain(
      "Hills Delivery KD 1.250 · Min. KD 3.000 · 1 hour",
    );
    expect((await guest.addTea(1)).text).toContain("KD 2.500 below the minimum");
    const page = await guest.deliveryCheckout();
    expect(page.path).toBe(`${chain.delivery}/cart`);
    expect(page.text).toContain("Add KD 2.500 more to reach the minimum order of KD 3.000.");
  });

  test("the list is grouped by parent, and searched in any language", async () => {
    const listed = async (query: string) =>
      (await guest.open(`${chain.delivery}/area?${new URLSearchParams({ q: query })}`)).dom
        .querySelectorAll(".place-list h2, .place-list strong")
        .map(({ text }) => text);
    expect(await listed("")).toEqual([
      "Coast",
      "Harbour",
      "Lighthouse",
      "Old Town",
      "Inland",
      "Hills",
      "Shipping abroad",
      "Saudi Arabia",
    ]);
    expect(await listed("القديمه")).toEqual(["Coast", "Old Town"]);
    expect(await listed("inland")).toEqual(["Inland", "Hills"]);
  });

  test("checkout asks for it first, and comes back", async () => {
    await guest.addTea(4);
    const page = await guest.submit(await guest.deliveryCheckout(), "[value=choose-area]", {
      area: String(OLD_TOWN),
    });
    expect(page.path).toBe(`${chain.delivery}/checkout`);
  });

  test("a pin moves to the centre of another area, and the customer is told", async () => {
    expect((await guest.choose({ intent: "drop-pin", ...IN_OLD_TOWN })).text).toContain(
      "Old Town (pinned)",
    );
    expect((await guest.chooseArea(HILLS)).text).toMatch(/moved to the middle.*Hills \(pinned\)/);
    expect((await guest.chooseArea(LIGHTHOUSE)).text).toMatch(
      /has been removed.*Lighthouse Delivery/,
    );
  });

  test.each([
    [{ intent: "drop-pin", ...AT_SEA }],
    [{ intent: "drop-pin", lat: "north" }],
    [{ intent: "choose-area", area: 99 }],
    [{ intent: "choose-country", country: "KW" }],
  ])("%j is refused, and the area stays", async (fields) => {
    await guest.chooseArea(OLD_TOWN);
    const page = await guest.choose(fields);
    expect([page.status, problemsOn(page)]).toEqual([
      422,
      [expect.stringContaining("outside the delivery zones")],
    ]);
    expect(page.dom.querySelector(".place strong").text).toBe("Old Town");
  });

  test("it is cleared at another branch, and by a reset with the address", async () => {
    await placeOrder(guest, await guest.checkoutInOldTown(), NOOR_AT_HOME);
    expect((await guest.open(`/${chain.id}-south/delivery`)).text).toContain("Choose your area");
    await guest.choose({ intent: "reset-delivery" });
    expect((await guest.open(chain.delivery)).text).toContain("Choose your area");
    expect(fieldValue((await guest.checkoutInOldTown()).dom, "address_street")).toBeUndefined();
  });
});

describe("a link", () => {
  const follow = (query: object) =>
    guest.open(`/${chain.id}?${new URLSearchParams(query as URLSearchParams)}`);

  test.each([
    [{ area: "old town" }],
    [{ area: "البلدة القديمة" }],
    [{ area_id: OLD_TOWN }],
    [IN_OLD_TOWN],
  ])("%j chooses the area", async (query) => {
    const page = await follow(query);
    expect([page.path, page.dom.querySelector(".place strong").text]).toEqual([
      chain.delivery,
      expect.stringContaining("Old Town"),
    ]);
  });

  test("its address fills the form, and its pin then stays where it is", async () => {
    expect((await follow({ area: OLD_TOWN, ...IN_HILLS })).text).toContain("moved to the middle");
    expect(
      (await follow({ area: OLD_TOWN, ...IN_HILLS, address: "Hill Road", house_number: 9 })).text,
    ).toContain("Hills (pinned)");
    await guest.addTea(6);
    expect((await placeOrder(guest, await guest.deliveryCheckout(), NOOR)).text).toMatch(
      /Hills.*Hill Road.*9.*29.05000, 48.15000/,
    );
  });

  test("what it brings goes when the cart is emptied, and the saved area is back", async () => {
    await guest.chooseArea(OLD_TOWN);
    await follow({ area: "Hills" });
    await guest.addTea(1);
    expect((await guest.open(chain.delivery, { intent: "reset" })).text).toContain("Old Town");
  });

  test("an unknown area or a far pin says so", async () => {
    expect((await follow({ area: "Atlantis" })).text).toContain("could not find the area");
    expect((await follow(AT_SEA)).text).toContain("outside the delivery zones");
  });
});
