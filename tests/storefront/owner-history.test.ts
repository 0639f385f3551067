import { expect, inject, test } from "vitest";
import { apiAt, menuOf } from "../support/api";
import { fieldOn, ownedCafe, ownerAt, problemsOn } from "../support/owner";

const server = inject("server");
const api = apiAt(server);
const PRICE = "Price (KWD)";
const NAME = "Name · English";

test("people who save at once all keep their changes, to one item or to several", async () => {
  const { owner, venue } = await ownedCafe(server);
  const partner = await ownerAt(server, api, venue.id);
  const edits = [
    [owner, "item?key=Tea", { [PRICE]: "0.6" }],
    [partner, "item?key=Tea", { [NAME]: "Chai" }],
    [owner, "item?key=Tea", { "Allergens > Milk": true }],
    [partner, "item?key=Tea", { "Allergens > Soy": true }],
    [owner, "item?category=Counter", { [NAME]: "Bun", [PRICE]: "1" }],
    [partner, "item?key=Cake", { "Hide from customers": true }],
  ] as const;
  const forms = await Promise.all(edits.map(([who, path]) => who.open(`edit/${path}`)));
  const answers = await Promise.all(
    edits.map(([who, , typed], index) => who.submit(forms[index], typed)),
  );
  expect(answers.flatMap(problemsOn)).toEqual([]);
  const [tea, , cake, bun] = await owner.items();
  expect([tea.name.en, tea.price, tea.allergens.sort(), cake.hidden, bun.name]).toEqual([
    "Chai",
    "0.600",
    ["milk", "soy"],
    true,
    "Bun",
  ]);
});

test("the second to change one field is shown the first's value, and replaces it only by saving again", async () => {
  const { owner } = await ownedCafe(server);
  const stale = await owner.open("edit/item?key=Tea");
  await owner.edit("item?key=Tea", { [PRICE]: "0.6", [NAME]: "Chai" });
  // A form that comes back for another reason must still know what it was typed over.
  const mistyped = await owner.submit(stale, {
    [PRICE]: "0.7",
    "Diet > Calories": "x".repeat(201),
  });
  const clash = await owner.submit(mistyped, { "Diet > Calories": "5" });
  expect(problemsOn(clash)).toEqual([expect.stringContaining("changed this to “0.600”")]);
  expect([PRICE, NAME].map((label) => fieldOn(clash, label).getAttribute("value"))).toEqual([
    "0.7",
    "Chai",
  ]);
  expect((await owner.items())[0].price).toBe("0.600");
  await owner.submit(clash);
  expect((await owner.items())[0]).toMatchObject({
    name: { en: "Chai" },
    price: "0.700",
    calories: 5,
  });
});

test("a form that is sent twice makes one version", async () => {
  const { owner } = await ownedCafe(server);
  const form = await owner.open("edit/discount");
  const send = () => owner.submit(form, { "Percent off": "10" });
  const answers = [...(await Promise.all([send(), send()])), await send()];
  expect(answers.map(({ text }) => text.includes("Saved."))).toEqual([true, true, true]);
  expect(await owner.published()).toMatchObject({
    version: 2,
    venue: { discounts: [{ percent: 10 }] },
  });
});

test("the history says what changed, and restores a version without touching the domain", async () => {
  const { owner, venue, served } = await ownedCafe(server);
  const first = await owner.file();
  await venue.republish({ domain: `${venue.id}.localhost` });
  await owner.edit("item?key=Tea", { [PRICE]: "0.6", "Allergens > Milk": true });
  const outdated = await owner.open("history");
  await owner.edit("item?key=Cake", {}, "delete");
  const history = await owner.open("history");
  expect(history.text).toMatch(
    /Version 4 Live now.*Saved on these pages Removed Item · Cake Version 3.*Price: from KD 0.500 to KD 0.600 ?Allergens: from None to Milk/,
  );

  const restore = (page) => owner.browser.submit(page, "[name=restore][value='1'] + button");
  expect(problemsOn(await restore(outdated))).toEqual([expect.stringContaining("newer version")]);
  for (const _ of ["once", "again"])
    expect((await restore(history)).text).toMatch(/Version 5 Live now.*Restored from version 1/);
  expect(await owner.file()).toEqual({ ...first, domain: `${venue.id}.localhost` });
  expect((await served()).menu.items.map(({ id }) => id)).toEqual([1, 2, 3]);
});

test("two people's changes to a discount are merged, and one that has just changed is not deleted", async () => {
  const { owner } = await ownedCafe(server, {
    discounts: [{ percent: 5 }, { percent: 6, item: "Tea" }],
  });
  const form = await owner.follow(await owner.open("offers"), "Tea");
  await owner.submit(form, { "Percent off": "20" });
  await owner.submit(form, { "Last day": "2099-01-01" });
  expect((await owner.submit(form, {}, "delete")).text).toContain("has been changed or removed");
  expect((await owner.file()).discounts).toEqual([
    { percent: 5 },
    { percent: 20, item: "Tea", to: "2099-01-01" },
  ]);
});

test("the history names settings, branches and discounts as the owner knows them", async () => {
  const { owner, venue } = await ownedCafe(server, {
    ...menuOf([{ name: "Tea", price: 1 }]),
    payments: ["cash"],
  });
  await venue.republish({
    ...menuOf([{ name: "Tea", price: 1, sold_out: [venue.id] }]),
    branches: [{ id: venue.id, name: "Harbour", hours: "always" }],
    tips: [7],
    payments: ["cash", "card"],
    hide_price: true,
    nest_subcategories: false,
    discounts: [
      { percent: 5 },
      { percent: 6 },
      { item: "Tea", percent: 7 },
      { item: "Tea", percent: 8 },
    ],
  });
  const latest = (await owner.open("history")).dom.querySelector(".changes");
  expect(latest.querySelectorAll(".hint").map(({ text }) => text)).toEqual(
    expect.arrayContaining([
      "Other settings",
      "Tips",
      "Payment: from Cash to Cash, Card in person",
      "Sold out: from No to Harbour",
      "Percent off: 6%",
    ]),
  );
  expect(latest.text.match(/Discount · .*?(?=Percent)/g)).toEqual([
    ...Array(2).fill("Discount · The whole menu"),
    ...Array(2).fill("Discount · Tea"),
  ]);
  expect(latest.text).not.toMatch(/_|#/);
});
