import { TEA } from "./api";
import { NOOR, placeOrder } from "./ordering";
import { type Page, Visitor } from "./visitor";

export const invitationOn = ({ dom }: Page) =>
  new URL(dom.querySelector("#invitation").text).pathname;

/** What a customer reads, with the no-break spaces of amounts made plain. */
export const plain = ({ text }: Page) => text.replaceAll("\u00a0", " ");

export async function joinAs(
  origin: string,
  invitation: string,
  name: string,
  guest = new Visitor(origin),
) {
  await guest.submit(await guest.open(invitation), "[value=join]", { name });
  return guest;
}

/** A host with one tea in the group, on the group's page. */
export async function hostGroup(host: Visitor, menu: string) {
  await host.send(menu, { add: TEA });
  const page = await host.submit(await host.open(`${menu}/cart`), "[value=start-group]");
  return { host, page, invitation: invitationOn(page) };
}

/** Scans table 1, and opens its tab with two teas. */
export async function sitDown(host: Visitor, id: string) {
  const [menu, bill] = [`/${id}/dinein`, `/${id}/bill`];
  await host.open(`/${id}?table=1`);
  await host.send(menu, { add: TEA, count: 2 });
  const order = await placeOrder(host, await host.open(`${menu}/checkout`), NOOR);
  return { host, order, menu, bill, invitation: invitationOn(await host.open(bill)) };
}
