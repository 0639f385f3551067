import { apiAt } from "./api";
import { customersAt, WITH_WALLET } from "./customers";
import { deskOf } from "./desk";
import type { Addresses } from "./server";
import { TAP_KEYS } from "./stand-ins/tap";

/** A venue whose desk shows one payment, for which Tap gives a status that nobody knows. */
export async function openTroubled(server: Addresses) {
  const api = apiAt(server);
  const venue = await api.openVenue(WITH_WALLET);
  await api.operate("gateways", { business: venue.id, gateway: "tap", ...TAP_KEYS });
  const { transaction } = await customersAt(server).orderTea(venue, 2, { payment_type: 1 });
  const path = `webapp/transaction/${transaction.id}/${transaction.ref}`;
  const paying = await api.call(`${path}/pay`, { payment_type: 1, return_url: server.origin });
  await fetch(`${paying.body.transaction.url}?status=PUZZLED`);
  await api.call(path);
  const desk = await deskOf(api, venue.id);
  const [{ id }] = (await desk.call("board")).body.payment_problems;
  return { venue, desk, id };
}
