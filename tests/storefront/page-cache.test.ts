import { expect, inject, test } from "vitest";
import { apiAt } from "../support/api";
import { Visitor } from "../support/visitor";

const server = inject("server");
const { openVenue } = apiAt(server);
const isHit = (page) => page.headers["cache-status"] === "sufra; hit";

test("a second new visitor gets the first one's page, campaign tags aside", async () => {
  const { menu } = await openVenue();
  const first = await new Visitor(server.origin).send(`${menu}?fbclid=secret-one`);
  const second = await new Visitor(server.origin).send(`${menu}?utm_source=x`);
  expect([isHit(first), isHit(second)]).toEqual([false, true]);
  expect(second.html).toBe(first.html);
  expect(second.html).not.toContain("secret-one");
  expect(second.headers["cache-control"]).toBe("private, no-cache");
});

test("a client that takes no gzip is not given a gzipped page", async () => {
  const { menu } = await openVenue();
  await new Visitor(server.origin).send(menu);
  const page = await new Visitor(server.origin, { "Accept-Encoding": "identity" }).send(menu);
  expect([page.headers["content-encoding"], page.text]).toEqual([
    undefined,
    expect.stringContaining("Tea"),
  ]);
});

test("a kept page saves its way to order for each visitor, and is not served to one who chose another", async () => {
  const { id } = await openVenue();
  const [first, second] = [new Visitor(server.origin), new Visitor(server.origin)];
  await first.send(`/${id}/dinein`);
  expect(isHit(await second.send(`/${id}/dinein`))).toBe(true);
  const menuTabOf = async (visitor) =>
    (await visitor.send(`/${id}`)).dom.querySelectorAll(".tabs a")[1].getAttribute("href");
  expect(await menuTabOf(new Visitor(server.origin))).toBe(`/${id}/car_pickup`);
  expect(await menuTabOf(second)).toBe(`/${id}/dinein`);
});
