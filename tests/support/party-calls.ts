import { TEA } from "./api";
import { equal, pick } from "./parties";

/** Takes a group and two tabs through each of their calls, and gives the secrets that passed through them. */
export async function makePartyCalls(call, atDesk, tea) {
  const { branch_id } = tea;
  const at = ({ id, ref }) => `${id}/${ref}`;
  const host = (
    await call("webapp/group", { branch_id, selling_types: "car_pickup", name: "Noor" })
  ).member;
  const { invitation } = (await call(`webapp/group/${at(host)}`)).group;
  await call(`webapp/invitation/${invitation}`);
  const join = async (name: string) =>
    (await call(`webapp/invitation/${invitation}/join`, { name })).member;
  const [friend, leaver, removed] = [await join("Dana"), await join("Sam"), await join("Ali")];
  await call(`webapp/group/${at(friend)}/lines`, {
    lines: [pick(TEA), pick(TEA, 1, "Mint")],
    revision: 0,
  });
  await call(`webapp/group/${at(friend)}/done`, { done: true });
  await call(`webapp/group/${at(leaver)}/leave`, {});
  await call(`webapp/member/${at(host)}/remove`, { member_id: removed.id });
  await call(`webapp/member/${at(host)}/new-invitation`, { replaces: invitation });
  await call(`webapp/group/${at(host)}/remove-line`, { member_id: friend.id, line: pick(TEA) });
  const { revision } = (await call(`webapp/group/${at(host)}/settings`, { locked: true })).group;
  await call("webapp/order", { ...tea, order_lines: undefined, group: { ...host, revision } });
  await call(`webapp/group/${at(friend)}`);

  const round = { ...tea, selling_types: "dinein", table_id: 1 };
  const open = async () => (await call("webapp/order", { ...round, open_tab: true })).order;
  const [{ tab, id: firstRound }, other] = [await open(), (await open()).tab];
  const own = `webapp/tab/${at(tab.member)}`;
  const staff = (change: string, body = {}) => atDesk(`tabs/${tab.id}/${change}`, body);
  const share = async (method: string) => ({
    share_id: (await call(`${own}/share`, { part: equal(2), method })).share_id,
  });
  await call("webapp/order", { ...round, tab: tab.member });
  for (const step of ["leave", "enter"]) await call(`${own}/${step}`, {});
  await call(`${own}/call`, { call: "bill" });
  await call(`${own}/release`, await share("online"));
  await staff("release", await share("cash"));
  const paid = await share("cash");
  await staff("collect", { ...paid, method: "cash" });
  await staff("undo", paid);
  await staff("record", { amount: 1.5, method: "card" });
  await atDesk(`orders/${firstRound}/status`, { status: 2 });
  await staff("answer", { call: "bill" });
  await staff("move", { table_id: 1 });
  await atDesk(`tabs/${other.id}/merge`, { into: tab.id });
  await staff("close", { unpaid: (await call(own)).tab.amounts.left });
  await staff("reopen");
  for (const path of ["tabs", `tabs/${other.id}`]) await atDesk(path);
  return [invitation, host.ref, tab.member.ref];
}
