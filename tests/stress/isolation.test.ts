import { expect, onTestFinished, test } from "vitest";
import { gatherCrowd, LOOKALIKES, strangers } from "../support/crowd";
import { expectAsAlone, interleave } from "../support/interleave";
import { startServer, startWithStandIns } from "../support/server";

const TOUR = `menu menu/1 menu/1/1 menu/cart menu/search?q=tea home/more home/Policies
  home/Branches home/account`.split(/\s+/);
const ROUNDS = 4;
const cookieSecrets = "a secret that every storefront of this test shares";

test("in a crowd, each visitor gets what a storefront that serves nobody else gives them", async () => {
  // Short, so that menus are replaced while pages are being made from them.
  const server = await startWithStandIns({ cookieSecrets, cacheSeconds: 10 });
  onTestFinished(server.stop);
  const people = await gatherCrowd(server.addresses, [...LOOKALIKES, ...strangers(30, 7)], TOUR);
  const answers = [];
  for (let round = 0; round < ROUNDS; round++) answers.push(...(await interleave(people, round)));

  let compared = 0;
  for (const person of people) {
    const own = await startServer({ cookieSecrets, apiBaseUrl: server.addresses.api });
    compared += await expectAsAlone(answers, person, own.addresses.origin).finally(own.stop);
  }
  const kept = answers.filter(({ isKept }) => isKept).length;
  console.log(`${answers.length} answers, ${kept} from the page cache, ${compared} compared`);
  expect(kept).toBeGreaterThan(0);
  expect(compared).toBeGreaterThan(answers.length * 0.9);
});
