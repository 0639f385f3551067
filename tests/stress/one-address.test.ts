import { expect, onTestFinished, test } from "vitest";
import { apiAt, TEA } from "../support/api";
import { startServer } from "../support/server";
import { Visitor } from "../support/visitor";

test("300 guests behind one address all order, and the next is asked to wait", async () => {
  const server = await startServer();
  onTestFinished(server.stop);
  const { menu } = await apiAt(server.addresses).openVenue();
  const order = async () => {
    const guest = new Visitor(server.addresses.origin, { "CF-Connecting-IP": "192.0.2.1" });
    await guest.send(menu, { add: TEA });
    return (await guest.open(`${menu}/checkout`, await guest.checkoutForm(menu))).text;
  };
  for (let table = 0; table < 30; table++) {
    for (const text of await Promise.all(Array.from({ length: 10 }, order)))
      expect(text).toMatch(/Order #\d+/);
  }
  expect(await order()).toContain("too many tries");
});
