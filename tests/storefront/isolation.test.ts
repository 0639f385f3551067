import { expect, inject, test } from "vitest";
import { gatherCrowd, LOOKALIKES } from "../support/crowd";
import { expectAsAlone, interleave } from "../support/interleave";

test("among others, each visitor gets what they get alone, and no trace of anyone else", async () => {
  const people = await gatherCrowd(inject("server"), LOOKALIKES, ["menu", "menu/1/1", "menu/cart"]);
  const answers = await interleave(people, 1);
  let compared = 0;
  for (const person of people) compared += await expectAsAlone(answers, person);
  expect(compared).toBeGreaterThan(answers.length / 2);
});
