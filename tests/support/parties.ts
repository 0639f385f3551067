import { apiAt, TEA } from "./api";
import { customersAt } from "./customers";
import type { Addresses } from "./server";

/** Settings for a café whose three tables keep tabs. */
export function withTabs(id: string, dinein = {}) {
  return {
    tips: [10],
    selling: { car_pickup: {}, dinein: { tab: true, ...dinein } },
    branches: [{ id, name: "Main", hours: "always", tables: [1, 2, 3] }],
  };
}

export const pick = (item_id: number, quantity = 1, comment = "") => ({
  item_id,
  price_label_id: 1,
  quantity,
  comment,
});

/** Groups and tabs through the API. Each call gives its answer's body, which for a refusal has its code. */
export function partiesAt(server: Addresses) {
  const api = apiAt(server);
  const { teaOrder } = customersAt(server);
  const send = async (path: string, body?: unknown, headers = {}) =>
    (await api.call(`webapp/${path}`, body, headers)).body;
  const join = (invitation: string, name: string, more = {}, headers = {}) =>
    send(`invitation/${invitation}/join`, { name, ...more }, headers);

  function inGroup(venue, member) {
    const at = `${member.id}/${member.ref}`;
    const read = async () => (await send(`group/${at}`)).group;
    return {
      ...member,
      read,
      send: (path: string, body = {}) => send(`group/${at}/${path}`, body),
      asHost: (path: string, body: object) => send(`member/${at}/${path}`, body),
      save: async (lines: object[]) =>
        send(`group/${at}/lines`, { lines, revision: (await read()).self.revision }),
      invite: async (name: string) =>
        inGroup(venue, (await join((await read()).invitation, name)).member),
      async order({ revision = undefined, left_out = [], ...more } = {}) {
        const group = { ...member, revision: revision ?? (await read()).revision, left_out };
        return send("order", teaOrder(venue, 0, { order_lines: undefined, group, ...more }));
      },
    };
  }

  function onTab(venue, member) {
    const at = `${member.id}/${member.ref}`;
    const read = async () => (await send(`tab/${at}`)).tab;
    return {
      ...member,
      read,
      send: (path: string, body = {}) => send(`tab/${at}/${path}`, body),
      asHost: (path: string, body: object) => send(`member/${at}/${path}`, body),
      invite: async (name: string) =>
        onTab(venue, (await join((await read()).invitation, name)).member),
      round: (order_lines: object[], more = {}) =>
        send("order", {
          branch_id: venue.branchId,
          selling_types: "dinein",
          tab: member,
          order_lines,
          ...more,
        }),
      /** Gives the share, or the refusal. */
      async pay(part: object, method = "cash", more = {}, token?: string) {
        const headers = token ? { Authorization: `Bearer ${token}` } : {};
        const answer = await send(`tab/${at}/share`, { part, method, ...more }, headers);
        return answer.tab?.shares.find(({ id }) => id === answer.share_id) ?? answer;
      },
    };
  }

  return {
    join,
    inGroup,
    async startGroup(venue, more = {}) {
      const group = {
        branch_id: venue.branchId,
        selling_types: "car_pickup",
        name: "Noor",
        ...more,
      };
      return inGroup(venue, (await send("group", group)).member);
    },
    async openTab(venue, order_lines = [pick(TEA, 2)], more = {}, headers = {}) {
      const first = { selling_types: "dinein", table_id: 1, open_tab: true, order_lines, ...more };
      const { order } = await send("order", teaOrder(venue, 0, first), headers);
      return { ...onTab(venue, order.tab.member), first: order, tabId: order.tab.id };
    },
  };
}

export const ALL = { kind: "all" };
export const equal = (ways: number) => ({ kind: "equal", ways });
export const linesOf = ({ id }, ...lines: number[]) => ({
  kind: "lines",
  lines: lines.map((line) => ({ order_id: id, line })),
});
