import { expect, inject, test } from "vitest";
import { apiAt, menuOf } from "../support/api";
import { Visitor } from "../support/visitor";

const server = inject("server");
const { openVenue } = apiAt(server);

test("each line that is left out is named, with its own reason", async () => {
  const changes = {
    Cake: { sold_out: true },
    Porridge: { to: "2020-01-01" },
    Tea: { max: 1 },
    Toast: { modifiers: ["bread"] },
    Soup: { hidden: true },
    Water: {},
  };
  const modifiers = { bread: { name: "Bread", min: 1, options: [{ name: "Rye" }] } };
  const dishes = Object.keys(changes).map((name) => ({ name, price: 1 }));
  const { menu, republish } = await openVenue(menuOf(dishes));
  const guest = new Visitor(server.origin);
  for (const add of [1, 2, 3, 3, 4, 5, 6]) await guest.send(menu, { add });
  await republish({
    modifiers,
    ...menuOf(dishes.map((dish) => ({ ...dish, ...changes[dish.name] }))),
  });

  // Checkout comes first, since it makes the storefront fetch the menu again.
  for (const path of ["/checkout", "/cart", ""]) {
    const { dom } = await guest.open(menu + path);
    const notice = dom.querySelectorAll(".notice").find(({ text }) => text.startsWith("Left out"));
    expect(notice?.text.split("\n"), path).toEqual([
      "Left out of your order:",
      "Cake – Sold out",
      "Porridge – Not available at this time",
      "Tea – An order can have at most 1 of this, counting those already in your cart.",
      "Toast – Its options have changed. Add it again.",
      "1 item in your cart is not available here, so it is left out.",
      "An item that is no longer on the menu",
    ]);
  }
  expect(await guest.cartLines(menu)).toEqual(["1 Water"]);
});
