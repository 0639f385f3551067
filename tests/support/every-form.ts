import { expect } from "vitest";
import { apiAt, TEA } from "./api";
import { customersAt, newPhone, WITH_WALLET } from "./customers";
import { deskOf } from "./desk";
import { NOOR, placeOrder } from "./ordering";
import { partyFormsAt } from "./party-forms";
import { NEAR } from "./places";
import { at, DAY, openBistro } from "./reservations";
import type { Addresses } from "./server";
import type { Page, Visitor } from "./visitor";

export interface ReadyForm {
  page: Page;
  button: string;
  typed?: Record<string, string>;
  /** The API call that makes the form's change. */
  call: RegExp;
  /** The status with which the form comes back from an outage, if it is not 503. */
  status?: number;
  /** Given the page on which the customer ends, once the API is back and they have tried again. */
  expectDoneOnce(page: Page): Promise<void>;
}

/** Opens a venue of its own, and brings the visitor up to the form. */
export type OpenForm = (visitor: Visitor) => Promise<ReadyForm>;

/** A form of each kind that changes something in the API. */
export function formsAt(server: Addresses): Record<string, OpenForm> {
  const api = apiAt(server);
  const { codeSentTo, logInAs, messagesTo, orderTea } = customersAt(server);
  const openRoomy = (more = {}) =>
    openBistro(api, { tables: [1, 2].map((name) => ({ name, seats: 4 })), ...more });
  const checkout = async (visitor: Visitor, menu: string) => {
    await visitor.send(menu, { add: TEA });
    return visitor.open(`${menu}/checkout`);
  };
  const payOnce = async (visitor: Visitor, page: Page) => {
    const gateway = page.path.includes("/payment/fail")
      ? await visitor.submit(page, "[value=pay]")
      : page;
    return visitor.submit(gateway, "[value=approve]");
  };

  return {
    ...partyFormsAt(server),

    async "asking for a passcode"(visitor) {
      const phone = newPhone();
      return {
        page: await visitor.open(`/${(await api.openVenue()).id}/login`),
        button: "[value=send-sms]",
        typed: { phone },
        call: /webapp\/login/,
        async expectDoneOnce({ text }) {
          expect(text).toMatch(/Enter your code|A code has just been sent/);
          expect(await messagesTo(phone)).toHaveLength(1);
        },
      };
    },

    async "entering a passcode"(visitor) {
      const phone = newPhone();
      const login = await visitor.open(`/${(await api.openVenue()).id}/login`);
      return {
        page: await visitor.submit(login, "[value=send-sms]", { phone }),
        button: "[value=verify-passcode]",
        typed: { passcode: await codeSentTo(phone) },
        call: /webapp\/verify/,
        expectDoneOnce: async ({ text }) => expect(text).toMatch(/What is your name|new one/),
      };
    },

    async "registering with a password"(visitor) {
      const { id } = await api.openVenue({ disable_otp: true });
      return {
        page: await visitor.open(`/${id}/login?register`),
        button: "[value=register]",
        typed: { name: "Noor", phone: newPhone(), password: "olive branch" },
        call: /webapp\/register/,
        expectDoneOnce: async ({ text }) => expect(text).toMatch(/Log out|already has an account/),
      };
    },

    async "saving a profile"(visitor) {
      const path = `/${(await api.openVenue()).id}/profile`;
      await logInAs(visitor, path);
      return {
        page: await visitor.open(path),
        button: "[value=save-profile]",
        typed: { name: "Dana" },
        call: /update-profile/,
        expectDoneOnce: async () =>
          expect((await visitor.open(path.replace("profile", "account"))).text).toContain("Dana"),
      };
    },

    async "saving a location"(visitor) {
      const { id } = await openRoomy({ selling: { delivery: {} }, branch: { zones: [NEAR] } });
      await logInAs(visitor, `/${id}/locations`);
      return {
        page: await visitor.open(`/${id}/locations?edit=new`),
        button: ".button[value=save-location]",
        typed: { label: "Home", place: "1", address_street: "Palm", address_house_number: "7" },
        call: /webapp\/locations/,
        expectDoneOnce: async ({ dom }) => expect(dom.querySelectorAll(".panel p")).toHaveLength(1),
      };
    },

    async "applying a coupon"(visitor) {
      const { menu } = await api.openVenue({ coupons: [{ code: "TENTH", amount: 0.1 }] });
      await visitor.send(menu, { add: TEA });
      return {
        page: await visitor.open(`${menu}/cart`),
        button: "[value=apply-coupon]",
        typed: { coupon: "TENTH" },
        call: /webapp\/coupon/,
        status: 422,
        expectDoneOnce: async ({ text }) => expect(text).toMatch(/TENTH.*KD.0\.400/),
      };
    },

    async "ordering from the wallet"(visitor) {
      const venue = await api.openVenue(WITH_WALLET);
      await logInAs(visitor, `/${venue.id}/wallet/home`);
      const offer = await visitor.open(`/${venue.id}/wallet/1`);
      await payOnce(visitor, await visitor.submit(offer, "[value=buy-package]"));
      const form = await checkout(visitor, venue.menu);
      return {
        page: await visitor.submit(form, "#wallet [value=update]", { useWallet: "on" }),
        button: "[value=place-order]",
        typed: { note: "Gate 2" },
        call: /webapp\/order$/,
        async expectDoneOnce() {
          expect(await venue.orders()).toMatchObject([{ comment: "Gate 2" }]);
          expect((await visitor.open(`/${venue.id}/wallet/home`)).text).toMatch(
            /Balance.KD.2\.000/i,
          );
        },
      };
    },

    async "ordering to pay online"(visitor) {
      const venue = await api.openVenue(WITH_WALLET);
      return {
        page: await checkout(visitor, venue.menu),
        button: "[value=place-order]",
        typed: { ...NOOR, paymentType: "1" },
        call: /webapp\/order$|\/pay$/,
        async expectDoneOnce(page) {
          expect((await payOnce(visitor, page)).text).toContain("Order #1");
          expect(await venue.orders()).toMatchObject([{ transaction: { state: "paid" } }]);
        },
      };
    },

    async "paying at the gateway"(visitor) {
      const venue = await api.openVenue(WITH_WALLET);
      const form = await checkout(visitor, venue.menu);
      return {
        page: await placeOrder(visitor, form, { ...NOOR, paymentType: "1" }),
        button: "[value=approve]",
        call: /\/practice$/,
        async expectDoneOnce({ text }) {
          expect(text).toContain("Order #1");
          expect(await venue.orders()).toMatchObject([
            { transaction: { state: "paid", refunds: [] } },
          ]);
        },
      };
    },

    async "topping up"(visitor) {
      const { id } = await api.openVenue(WITH_WALLET);
      await logInAs(visitor, `/${id}/wallet/home`);
      return {
        page: await visitor.open(`/${id}/wallet/1`),
        button: "[value=buy-package]",
        call: /wallet\/purchase/,
        expectDoneOnce: async (page) =>
          expect((await payOnce(visitor, page)).text).toMatch(/Balance.*KD.2\.500/i),
      };
    },

    async "cancelling an order"(visitor) {
      const { menu } = await api.openVenue();
      return {
        page: await placeOrder(visitor, await checkout(visitor, menu), NOOR),
        button: "[value=cancel-order]",
        call: /order\/.*\/cancel/,
        expectDoneOnce: async ({ text }) => expect(text).toMatch(/Order #1.*Cancelled/),
      };
    },

    async "reserving a table"(visitor) {
      const venue = await openRoomy();
      return {
        page: await visitor.open(`${venue.form}?date=${DAY}`),
        button: ".button[value=reserve]",
        typed: {
          name: "Noor",
          phone: "+965 500 12345",
          date: DAY,
          time: at("19:00"),
          note: "By the window",
        },
        call: /reserve-table/,
        async expectDoneOnce({ text }) {
          expect(text).toMatch(/Reservation #1.*By the window/);
          expect(await venue.listed()).toHaveLength(1);
        },
      };
    },

    async "cancelling a reservation"(visitor) {
      const form = await visitor.open(`${(await openRoomy()).form}?date=${DAY}`);
      return {
        page: await visitor.submit(form, ".button[value=reserve]", { ...NOOR, time: at("19:00") }),
        button: "[value=cancel-reservation]",
        call: /reservation\/.*\/cancel/,
        expectDoneOnce: async ({ text }) => expect(text).toMatch(/Reservation #1.*Cancelled/),
      };
    },

    async "sending feedback"(visitor) {
      const { id } = await api.openVenue({ feedback: {} });
      return {
        page: await visitor.open(`/${id}/Feedback`),
        button: "[value=send-feedback]",
        typed: { rate: "4", comment: "Lovely" },
        call: /users\/rate/,
        expectDoneOnce: async () =>
          expect((await api.operate(`feedback?business=${id}`)).body.feedback).toMatchObject([
            { comment: "Lovely" },
          ]),
      };
    },

    async "accepting an order at the desk"(visitor) {
      const venue = await api.openVenue();
      const { id } = await orderTea(venue);
      return {
        page: await visitor.open((await deskOf(api, venue.id)).link),
        button: `form:has([name=id][value="${id}"]) [name=status][value="1"]`,
        call: /desk\/orders\/\d+\/status/,
        expectDoneOnce: async () => expect(await venue.orders()).toMatchObject([{ status: 1 }]),
      };
    },
  };
}
