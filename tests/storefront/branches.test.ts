import { beforeEach, expect, inject, test } from "vitest";
import { CAKE, cafeItems, menuOf, TEA } from "../support/api";
import { type Chain, type ChainGuest, visitChain } from "../support/chain-guest";
import { HARBOUR, IN_HARBOUR, OLD_TOWN } from "../support/places";

const server = inject("server");

let chain: Chain;
let guest: ChainGuest;
beforeEach(async () => {
  ({ chain, guest } = await visitChain(server));
});

test.each([[{ intent: "choose-area", area: HARBOUR }], [{ intent: "drop-pin", ...IN_HARBOUR }]])(
  "%j offers the branch that serves it",
  async (fields) => {
    const page = await guest.choose(fields);
    expect(page.text).toContain("is served by our South branch. Delivery KD 0.750");
    const there = await guest.open(page.dom.querySelector(".branch-offer a").getAttribute("href"));
    expect([there.path, there.dom.querySelector(".place strong").text]).toEqual([
      `/${chain.id}-south/delivery`,
      expect.stringContaining("Harbour"),
    ]);
  },
);

test("declining the offer keeps the area that was chosen before", async () => {
  await guest.chooseArea(OLD_TOWN);
  await guest.chooseArea(HARBOUR);
  expect((await guest.open(chain.delivery)).dom.querySelector(".place strong").text).toBe(
    "Old Town",
  );
});

test("one link serves the whole chain", async () => {
  expect((await guest.open(`/${chain.id}?area=Harbour`)).text).toContain("Order from South");
});

test("the list shows which are open, and switching keeps the valid lines and names the others", async () => {
  const [tea, coffee, cake] = cafeItems();
  await chain.change({
    main: { hours: "closed" },
    ...menuOf([tea, coffee, { ...cake, branches: [chain.id] }]),
  });
  for (const add of [TEA, CAKE]) await guest.open(chain.menu, { add });
  const rows = (await guest.open(`/${chain.id}/Branches`)).dom.querySelectorAll(".row-link");
  expect(rows.map(({ text }) => text)).toEqual([
    expect.stringMatching(/^Main Current branch Closed/),
    expect.stringMatching(/^South +Open now/),
  ]);

  const there = await guest.open(rows[1].getAttribute("href"));
  expect(there.text).toContain(
    "1 item in your cart is not available here, so it is left out. Cake",
  );
  expect(await guest.cartLines(there.path)).toEqual(["1 Tea"]);
  expect(await guest.cartLines(chain.menu)).toEqual(["1 Tea", "1 Cake"]);
});
