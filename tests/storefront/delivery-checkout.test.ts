import { beforeEach, describe, expect, inject, test } from "vitest";
import { cafeItems, menuOf } from "../support/api";
import { type Chain, type ChainGuest, visitChain } from "../support/chain-guest";
import { NOOR, NOOR_AT_HOME, placeOrder, problemsOn } from "../support/ordering";
import { FAR, IN_HILLS, IN_OLD_TOWN, LIGHTHOUSE, NEAR, OLD_TOWN } from "../support/places";
import { fieldValue } from "../support/visitor";

const server = inject("server");

let chain: Chain;
let guest: ChainGuest;
beforeEach(async () => {
  ({ chain, guest } = await visitChain(server));
});

describe("the address form", () => {
  test("it asks for the chosen type's fields, and remembers them for the next order", async () => {
    const typed = { ...NOOR_AT_HOME, addressType: "apartment" };
    const refused = await placeOrder(guest, await guest.checkoutInOldTown(), typed);
    expect(problemsOn(refused)).toEqual(["Building is required.", "Apartment number is required."]);

    const order = await placeOrder(guest, refused, {
      address_building: "<b>12",
      address_apartment: "3",
      paymentType: "8",
    });
    expect(order.text).toMatch(
      /Expected arrival.*KD 2.500.*Payment ?Card.*Old Town.*Apartment.*Palm Street.*<b>12/,
    );
    expect(order.text).not.toContain("House number");
    await guest.addTea(2);
    expect((await placeOrder(guest, await guest.deliveryCheckout())).text).toMatch(
      /Order #2.*Palm Street/,
    );
  });

  test("a plain form has only the fields that are on", async () => {
    ({ chain, guest } = await visitChain(server, {
      selling: {
        delivery: {
          form: "plain",
          fields: { paci: "required", intercom: "optional" },
          credit: false,
        },
      },
    }));
    const page = await guest.checkoutInOldTown();
    const names = page.dom
      .querySelectorAll("[name^=address], [name=isGift], [name=paymentType]")
      .map((field) => field.getAttribute("name"));
    expect(names).toEqual(["addressFor", "address_intercom", "address_paci", "paymentType"]);
    expect(
      problemsOn(await placeOrder(guest, page, { ...NOOR, address_paci: "123", paymentType: "8" })),
    ).toEqual([
      "PACI number: enter its 8 digits. This is not your civil ID.",
      "Choose one of the ways to pay shown here.",
    ]);
  });

  test("a gift needs its recipient, and is for one order only", async () => {
    const refused = await placeOrder(guest, await guest.checkoutInOldTown(), {
      ...NOOR_AT_HOME,
      isGift: "on",
      addressFor: "gift",
      giftMessage: "Mabrook",
    });
    expect(problemsOn(refused)).toEqual([
      "Enter the recipient's name.",
      "Enter the recipient's phone number.",
    ]);
    const order = await placeOrder(guest, refused, { giftName: "Dana", giftPhone: "50012346" });
    expect(order.text).toMatch(/Dana.*\+965 500 12346.*Mabrook/);
    expect(
      (await guest.checkoutInOldTown()).dom.querySelector("[name=isGift]").hasAttribute("checked"),
    ).toBe(false);
  });

  test("an address is offered only at its own place, and a gift's is not kept", async () => {
    await placeOrder(guest, await guest.checkoutInOldTown(), {
      ...NOOR_AT_HOME,
      address_note: "Blue door",
    });
    await guest.choose({ intent: "drop-pin", ...IN_HILLS, street: "Hill Road" });
    await guest.addTea(6);
    const gift = {
      address_house_number: "9",
      isGift: "on",
      addressFor: "gift",
      giftName: "Dana",
      giftPhone: "50012346",
    };
    const { text } = await placeOrder(guest, await guest.deliveryCheckout(), gift);
    expect([text.includes("Hill Road"), text.includes("Blue door")]).toEqual([true, false]);
    await guest.addTea(2);
    expect((await placeOrder(guest, await guest.deliveryCheckout())).text).toMatch(
      /Old Town.*Palm Street.*Blue door/,
    );
  });

  test("with no phone, that of the last delivery is used", async () => {
    await placeOrder(guest, await guest.checkoutInOldTown(), NOOR_AT_HOME);
    await guest.addTea(2);
    expect((await placeOrder(guest, await guest.deliveryCheckout(), { phone: "" })).text).toMatch(
      /Order #2.*\+965 500 12345/,
    );
  });

  test("changing the area keeps what was typed, and the address for its own area", async () => {
    const areas = await guest.submit(await guest.checkoutInOldTown(), "[value=change-area]", {
      ...NOOR_AT_HOME,
      note: "Ring twice",
    });
    const { dom } = await guest.submit(areas, "[value=choose-area]", { area: String(LIGHTHOUSE) });
    expect(["name", "address_street", "note"].map((name) => fieldValue(dom, name))).toEqual([
      "Noor",
      undefined,
      "Ring twice",
    ]);
    await guest.chooseArea(OLD_TOWN);
    expect(fieldValue((await guest.deliveryCheckout()).dom, "address_street")).toBe("Palm Street");
  });

  test("an area changed in another tab is not delivered to unseen", async () => {
    const page = await guest.checkoutInOldTown();
    await guest.chooseArea(LIGHTHOUSE);
    expect(problemsOn(await placeOrder(guest, page, NOOR_AT_HOME))).toEqual([
      expect.stringContaining("area has changed"),
    ]);
  });
});

test("shipping has its own form and fee, reads a local number, and is open while the venue is closed", async () => {
  ({ chain, guest } = await visitChain(server, {
    main: { hours: "closed" },
    ...menuOf([{ ...cafeItems()[0], weight: 0.5 }]),
  }));
  await guest.addTea(4);
  await guest.choose({ intent: "choose-country", country: "SA" });
  const address = { address_city: "Riyadh", address_street: "Olaya", address_building: "3" };
  const order = await placeOrder(guest, await guest.deliveryCheckout(), {
    name: "Noor",
    phone: "0512345678",
    ...address,
  });
  expect(order.text).toMatch(/Delivery ?KD 5.000.*\+966 51 234 5678.*Saudi Arabia.*Riyadh/);
  expect((await guest.open(chain.delivery)).text).toContain(
    "Saudi Arabia Shipping KD 2.000 + KD 1.500 per kg",
  );
});

test.each([
  ["a pin that is now outside", { zones: [FAR] }, "area", "now outside the delivery zones"],
  ["a higher minimum", { zones: [{ ...NEAR, min_order: 5 }] }, "cart", "Add KD 3.000 more"],
  ["closing", { hours: "closed" }, "cart", "The venue is closed"],
])(
  "after %s the API refuses, and the customer is told and keeps cart and form",
  async (_name, main, screen, reason) => {
    await guest.choose({ intent: "drop-pin", ...IN_OLD_TOWN });
    const page = await guest.checkoutInOldTown();
    await chain.change({ main });
    const refused = await placeOrder(guest, page, { ...NOOR_AT_HOME, note: "Ring twice" });
    expect(refused.path).toContain(`${chain.delivery}/${screen}`);
    expect(refused.text).toContain(reason);
    expect(await guest.cartLines(chain.delivery)).toEqual(["4 Tea"]);

    expect((await guest.open(`/${chain.id}/account`)).text).toContain("Palm Street");
    await guest.choose({ intent: "choose-country", country: "SA" });
    const { dom } = await guest.deliveryCheckout();
    expect(["name", "address_street", "note"].map((name) => fieldValue(dom, name))).toEqual([
      "Noor",
      undefined,
      "Ring twice",
    ]);
  },
);
