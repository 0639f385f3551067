import { expect } from "vitest";
import { apiAt, TEA } from "../support/api";
import { startServer } from "../support/server";
import { Visitor } from "../support/visitor";

export type UntouchedVenue = Awaited<ReturnType<typeof startUntouchedVenue>>;

/** A server with one venue and one cart, which nothing that is refused may change. */
export async function startUntouchedVenue() {
  const server = await startServer();
  const api = apiAt(server.addresses);
  const venue = await api.openVenue();
  const guest = new Visitor(server.addresses.origin);
  await guest.send(venue.menu, { add: TEA });

  async function expectUntouched() {
    expect([
      (await api.operate(`venues/${venue.id}`)).body.version,
      await venue.orders(),
      await guest.cartLines(venue.menu),
    ]).toEqual([1, [], ["1 Tea"]]);
  }

  return { ...server, api, venue, guest, expectUntouched };
}
