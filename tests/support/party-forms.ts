import { expect } from "vitest";
import { apiAt, CAKE } from "./api";
import type { OpenForm } from "./every-form";
import { NOOR } from "./ordering";
import { partiesAt, withTabs } from "./parties";
import type { Addresses } from "./server";
import { hostGroup, sitDown } from "./together";

/** The forms of ordering together that must not take effect twice. */
export function partyFormsAt(server: Addresses): Record<string, OpenForm> {
  const api = apiAt(server);
  const openTable = async (visitor) => {
    const venue = await api.openVenue();
    await venue.republish(withTabs(venue.id));
    return { venue, ...(await sitDown(visitor, venue.id)) };
  };
  return {
    async "joining a group"(visitor) {
      const venue = await api.openVenue();
      const host = await partiesAt(server).startGroup(venue);
      return {
        page: await visitor.open(`/${venue.id}/join/${(await host.read()).invitation}`),
        button: "[value=join]",
        typed: { name: "Dana" },
        call: /invitation\/.*\/join/,
        async expectDoneOnce({ text }) {
          expect([
            text.includes("Group order · 2 people"),
            (await host.read()).members.length,
          ]).toEqual([true, 2]);
        },
      };
    },

    async "ordering for a group"(visitor) {
      const venue = await api.openVenue();
      await hostGroup(visitor, venue.menu);
      return {
        page: await visitor.open(`${venue.menu}/checkout`),
        button: "[value=place-order]",
        typed: { name: NOOR.name, phone: "+965 500 12345" },
        call: /webapp\/order$/,
        async expectDoneOnce({ text }) {
          expect([text.includes("Order #1"), (await venue.orders()).length]).toEqual([true, 1]);
        },
      };
    },

    async "ordering a further round"(visitor) {
      const { venue, menu } = await openTable(visitor);
      await visitor.send(menu, { add: CAKE });
      return {
        page: await visitor.open(`${menu}/cart`),
        button: "[value=place-order]",
        call: /webapp\/order$/,
        async expectDoneOnce({ text }) {
          expect([text.includes("Order #2"), (await venue.orders()).length]).toEqual([true, 2]);
        },
      };
    },

    async "paying a share of a bill"(visitor) {
      const { bill } = await openTable(visitor);
      return {
        page: await visitor.open(`${bill}/pay?part=equal&ways=2`),
        button: "[name=seenAmount] ~ .action-bar [value=pay-share]",
        call: /tab\/.*\/share/,
        expectDoneOnce: async ({ dom }) =>
          expect(dom.querySelectorAll(".party-payments li")).toHaveLength(1),
      };
    },
  };
}
