import { expect, inject, test } from "vitest";
import { apiAt, TEA } from "../support/api";
import { customersAt } from "../support/customers";
import { deskOf } from "../support/desk";
import { problemsOn } from "../support/ordering";
import { HOUSE, openChain } from "../support/places";
import { Visitor } from "../support/visitor";

const server = inject("server");
const api = apiAt(server);

async function atDesk(venue) {
  const desk = await deskOf(api, venue.id);
  const staff = new Visitor(server.origin);
  return { ...desk, staff, board: await staff.open(desk.link) };
}

test("the desk asks for a key, keeps it out of the address, and closes when it is revoked", async () => {
  const stranger = new Visitor(server.origin);
  const asked = await stranger.open("/desk");
  expect([
    asked.path,
    problemsOn(await stranger.submit(asked, "[value=open-desk]", { key: "guess" })),
  ]).toEqual(["/desk/open", [expect.stringContaining("key is not valid")]]);
  const { id, staff, board } = await atDesk(await api.openVenue());
  expect([board.path, board.headers["cache-control"]]).toEqual(["/desk", "private, no-store"]);
  await api.operate(`keys/${id}/revoke`, {});
  expect([(await staff.open("/desk/live")).path, staff.cookies.has("sufra_desk")]).toEqual([
    "/desk/open",
    false,
  ]);
});

test("it is never served on a venue's own domain", async () => {
  const { link, staff } = await atDesk(await api.openVenue());
  for (const path of ["/desk", "/desk/live", link])
    expect((await staff.send(path, undefined, { Host: "demo.localhost" })).status).toBe(404);
});

test.each(["/desk", "/desk/tables", "/desk/open"])(
  "on a venue's own domain, %s is a wrong address in the venue's name",
  async (path) => {
    const { status, dom } = await new Visitor(server.origin, { Host: "demo.localhost" }).send(path);
    expect([status, dom.querySelector("title").text, dom.querySelector(".brand").text]).toEqual([
      404,
      "Bayt Zaytoun | 404",
      "Bayt Zaytoun",
    ]);
  },
);

test("an order that the customer has just cancelled is not accepted, and the desk says so", async () => {
  const venue = await api.openVenue();
  const { id, ref } = await customersAt(server).orderTea(venue);
  const { staff } = await atDesk(venue);
  await api.call(`webapp/order/${id}/${ref}/cancel`, {});
  const page = await staff.open("/desk?index", { intent: "move-orders", id, status: 1 });
  expect([problemsOn(page), page.dom.querySelector("#ended").text]).toEqual([
    [expect.stringContaining("already been changed")],
    expect.stringContaining("Cancelled"),
  ]);
});

test("a ticket has all that the kitchen and the driver need, as text", async () => {
  const venue = await openChain(api);
  const changes = {
    selling_types: "delivery",
    area_id: 1,
    address: HOUSE,
    name: "<b>Noor</b>",
    comment: "<script>Ring</script>",
  };
  const { id } = await customersAt(server).orderTea(venue, 4, changes);
  const { text } = await (await atDesk(venue)).staff.open(`/desk/ticket/${id}`);
  expect(text).toMatch(
    /#1 Delivery.*<script>Ring<\/script>.*4 ×.*Tea.*Collect KD.2.500 · Cash.*<b>Noor<\/b>.*Old Town.*Palm Street/,
  );
  expect(
    (await (await atDesk(await api.openVenue())).staff.open(`/desk/ticket/${id}`)).status,
  ).toBe(404);
});

test("a paused branch keeps its menu and carts, and takes no order for now or later", async () => {
  const venue = await openChain(api, { selling: { car_pickup: { scheduling: {} } } });
  await (await deskOf(api, venue.id)).call("pause", { minutes: 15 });
  const guest = new Visitor(server.origin);
  expect((await guest.open(venue.menu, { add: TEA })).text).toContain(
    "Not taking orders right now",
  );
  expect(await guest.open(`${venue.menu}/checkout`)).toMatchObject({
    path: `${venue.menu}/cart`,
    text: expect.stringContaining("paused ordering"),
  });
});
