import { randomInt } from "node:crypto";
import { apiAt, TEA } from "./api";
import type { Addresses } from "./server";
import type { Visitor } from "./visitor";

type Venue = { id: string; branchId: number };

let lastNumber = randomInt(1e6);

/** Messages are capped by number, so each test has its own. Each process counts from its own start. */
export function newPhone() {
  lastNumber = (lastNumber + 1) % 1e6;
  return `+96566${String(lastNumber).padStart(6, "0")}`;
}

export const WITH_WALLET = {
  payments: ["cash", "online", "knet"],
  wallet: { policy: "No cash back.", packages: [{ name: "Starter", price: 2, credit: 2.5 }] },
};

export function customersAt(server: Addresses) {
  const { call } = apiAt(server);

  async function messagesTo(phone: string): Promise<Record<string, string>[]> {
    return (await fetch(`${server.twilio}/sent?${new URLSearchParams({ to: phone })}`)).json();
  }

  async function codeSentTo(phone: string) {
    const { Body, ContentVariables } = (await messagesTo(phone)).at(-1);
    return /\d{6}/.exec(Body ?? ContentVariables)[0];
  }

  /** An order of tea, at KWD 0.500 each. */
  function teaOrder({ branchId }: Venue, quantity = 2, changes = {}) {
    const order_lines = [{ item_id: TEA, price_label_id: 1, quantity }];
    return {
      branch_id: branchId,
      selling_types: "pickup",
      order_lines,
      name: "Noor",
      phone: "50012345",
      ...changes,
    };
  }

  /** Places such an order as a guest, and gives the API's record of it. */
  async function orderTea(...asked: Parameters<typeof teaOrder>) {
    const { status, body } = await call("webapp/order", teaOrder(...asked));
    if (status !== 200) throw new Error(`An order was answered with ${status}: ${body.message}`);
    return body.order;
  }

  /** A new customer, through the API. */
  async function logIn(venue: Venue, phone = newPhone()) {
    const { otp } = (
      await call("webapp/register", { branch_id: venue.branchId, phone, name: "Noor" })
    ).body;
    const code = await codeSentTo(phone);
    return holding(
      venue,
      (await call("webapp/verify", { request_id: otp.request_id, otp: code })).body,
    );
  }

  /** The customer whom a login's answer lets in. */
  function holding(venue: Venue, { token, user }) {
    const send = (path: string, body?: unknown) =>
      call(path, body, { Authorization: `Bearer ${token}` });
    const profile = async () => (await send(`webapp/profile/${user.id}?history_page=1`)).body.user;
    return {
      id: user.id,
      phone: user.phone,
      token,
      send,
      profile,
      balance: async () => (await profile()).wallet.balance[0].amount,
      /** Buys the first package at the practice gateway. */
      async topUp() {
        const { id, ref } = (
          await send("webapp/wallet/purchase", { branch_id: venue.branchId, package_id: 1 })
        ).body.transaction;
        await send(`webapp/transaction/${id}/${ref}/pay`, {
          payment_type: 1,
          return_url: server.origin,
        });
        await send(`webapp/transaction/${id}/${ref}/practice`, { approve: true });
        await send(`webapp/transaction/${id}/${ref}`);
      },
    };
  }

  /** A new customer, through the storefront's forms. It ends on the page that they first asked for. */
  async function logInAs(visitor: Visitor, path: string, phone = newPhone()) {
    const asked = await visitor.submit(await visitor.open(path), "[value=send-sms]", { phone });
    const named = await visitor.submit(asked, "[value=verify-passcode]", {
      passcode: await codeSentTo(phone),
    });
    return visitor.submit(named, "[value=save-profile]", { name: "Noor" });
  }

  return { messagesTo, codeSentTo, teaOrder, orderTea, logIn, holding, logInAs };
}
