import { expect, inject, test } from "vitest";
import { CAKE, COFFEE, menuOf, TEA } from "../support/api";
import { fieldOn, ownedCafe, problemsOn, rowsOn } from "../support/owner";
import { Visitor } from "../support/visitor";

const server = inject("server");
const PRICE = "Price (KWD)";
const NAME = "Name · English";

test("a renamed and repriced item keeps its id, and all that the form did not change", async () => {
  const tea = {
    name: { en: "Tea", ar: "شاي" },
    price: 0.5,
    tags: ["Hot"],
    description: "One\nTwo",
  };
  const { owner, served, venue } = await ownedCafe(server, {
    ...menuOf([tea]),
    coupons: [{ code: "T", percent: 5, items: ["Tea"] }],
  });
  const list = await owner.edit("item?key=Tea", {
    [NAME]: "Mint tea",
    [PRICE]: "০,৭৫",
    "Description · English": "One\r\nTwo",
  });
  expect([list.text, rowsOn(list)]).toEqual([
    expect.stringContaining("Saved."),
    ["Mint tea KD 0.750 · No photo"],
  ]);
  expect(await owner.items()).toEqual([
    { ...tea, key: "Tea", name: { en: "Mint tea", ar: "شاي" }, price: "0.750" },
  ]);
  expect((await served()).menu.items).toMatchObject([{ id: TEA, name: "Mint tea" }]);
  expect((await new Visitor(server.origin).open(venue.menu)).text).toMatch(/Mint tea.*KD 0.750/);

  await owner.edit("item?category=Counter", { [NAME]: "Tea", [PRICE]: "1" });
  expect((await served()).menu.items.map(({ id, name }) => [id, name])).toEqual([
    [TEA, "Mint tea"],
    [2, "Tea"],
  ]);
});

test("a form that is saved as it was opened publishes nothing", async () => {
  const { owner, venue } = await ownedCafe(server);
  for (const path of [
    "venue",
    "item?key=Tea",
    "item?key=Coffee",
    "category?key=Counter",
    "options?key=milk",
    `hours?branch=${venue.id}`,
  ])
    expect(problemsOn(await owner.edit(path, {})), path).toEqual([]);
  expect((await owner.published()).version).toBe(1);
});

test("a refused form names each field, keeps what was typed, and publishes nothing", async () => {
  const { owner } = await ownedCafe(server);
  const typed = {
    [NAME]: "cake",
    [PRICE]: "1.2345",
    "Allergens > Milk": true,
    "Diet > Calories": "lots",
  };
  const page = await owner.edit("item?category=Counter", typed);
  expect([page.status, problemsOn(page)]).toEqual([
    422,
    [
      "Price (KWD): Enter the amount in digits, such as 2.500.",
      "Diet · Calories: Enter a whole number from 0 to 99999.",
      "Name · English: There is already one with this name.",
    ],
  ]);
  expect([
    fieldOn(page, PRICE).getAttribute("value"),
    fieldOn(page, "Allergens > Milk").hasAttribute("checked"),
  ]).toEqual(["1.2345", true]);
  expect(problemsOn(await owner.edit("item?category=Counter", {}))).toEqual([
    `${NAME}: Fill this in.`,
    `${PRICE}: Fill this in.`,
  ]);
  expect((await owner.published()).version).toBe(1);

  await owner.submit(page, { [NAME]: "<b>Bun</b>", [PRICE]: "1", "Diet > Calories": "" });
  expect((await owner.items()).at(-1)).toEqual({
    name: "<b>Bun</b>",
    price: "1.000",
    allergens: ["milk"],
  });
  expect(rowsOn(await owner.open("menu?q=bun"))).toEqual(["<b>Bun</b> KD 1.000 · No photo"]);
});

test("allergens can be stated, said to be none, and left unknown", async () => {
  const { owner } = await ownedCafe(server);
  const allergensAfter = async (typed) => {
    await owner.edit("item?key=Cake", typed);
    return (await owner.items())[CAKE - 1].allergens;
  };
  expect(await allergensAfter({ "Allergens > None of these": true })).toEqual([]);
  expect(await allergensAfter({ "Allergens > Eggs": true })).toEqual(["eggs"]);
  expect(await allergensAfter({ "Allergens > Eggs": false })).toBeUndefined();
});

test("sizes are added, renamed and removed, and give way to one price", async () => {
  const { owner, served } = await ownedCafe(server);
  const sizes = async () =>
    (await served()).menu.items[COFFEE - 1].price_labels.map(({ id, price }) => [id, price]);
  const [, [large]] = await sizes();
  await owner.edit("item?key=Coffee", {
    "Small > Remove": true,
    [`Large > ${NAME}`]: "Big",
    [`Add a size > ${NAME}`]: "Huge",
    [`Add a size > ${PRICE}`]: "2",
  });
  expect(await sizes()).toEqual([
    [large, 1.5],
    [large + 1, 2],
  ]);
  expect(
    problemsOn(await owner.edit("item?key=Coffee", { [`Add a size > ${NAME}`]: "Tiny" })),
  ).toEqual([`Add a size · ${PRICE}: Fill this in.`]);
  await owner.edit("item?key=Coffee", { [`Use one price instead of sizes > ${PRICE}`]: "0.9" });
  expect((await sizes()).map(([, price]) => price)).toEqual([0.9]);
  const both = await owner.edit("item?key=Tea", {
    [`Add a size > ${NAME}`]: "Pot",
    [`Add a size > ${PRICE}`]: "1",
  });
  expect(problemsOn(both)).toEqual([expect.stringContaining("Add this price as a size too")]);
  await owner.submit(both, { [PRICE]: "" });
  expect((await owner.items())[0]).toEqual({
    name: expect.anything(),
    sizes: [{ name: "Pot", price: "1.000" }],
  });
});

test("items and categories are moved, hidden and deleted, and a button that is sent twice acts once", async () => {
  const { owner, served } = await ownedCafe(server, { suggestions: ["Cake"] });
  const names = async () => (await served()).menu.items.map(({ name }) => name);
  const list = await owner.open("menu?category=Counter");
  await Promise.all([1, 2].map(() => owner.press(list, "Cake", "up")));
  expect(await names()).toEqual(["Tea", "Cake", "Coffee"]);
  const hidden = await owner.press(list, "Tea", "hide");
  expect([await names(), rowsOn(hidden)[0]]).toEqual([
    ["Cake", "Coffee"],
    expect.stringContaining("Hidden"),
  ]);
  await owner.press(hidden, "Tea", "show");
  await owner.edit("item?key=Coffee", { "Category > Place in the list": "1" });
  expect(await names()).toEqual(["Coffee", "Tea", "Cake"]);

  await owner.edit("category", { [NAME]: "Sweets" });
  await owner.edit("category", { [NAME]: "Hot", "Put it inside": "Counter" });
  await owner.edit("item?key=Cake", { "Category > Category": "Sweets" });
  expect(rowsOn(await owner.press(await owner.open("menu"), "Sweets", "up"))).toEqual([
    "Sweets 1 item",
    "Counter 2 items",
    "Hot 0 items",
  ]);

  expect(problemsOn(await owner.edit("item?key=Cake", {}, "delete"))).toEqual([
    expect.stringContaining("still uses this"),
  ]);
  await owner.edit("item?key=Tea", {}, "delete");
  expect(rowsOn(await owner.edit("category?key=Hot", {}, "delete"))).toEqual([
    "Sweets 1 item",
    "Counter 1 item",
  ]);
  expect((await owner.open("edit/item?key=Tea")).text).toContain("has been changed or removed");
});

test("a group of options is made, given to an item, held to the venue file's rules, and deleted", async () => {
  const { owner } = await ownedCafe(server);
  const typed = {
    [NAME]: "Sugar",
    [`Add an option > ${NAME}`]: "None",
    "Add an option > Extra charge (KWD)": "-0.05",
  };
  const refused = await owner.edit("options", { ...typed, "The fewest to choose": "2" });
  expect(problemsOn(refused)).toEqual([
    "The fewest to choose: This is more than a customer can choose.",
  ]);
  await owner.submit(refused, { "The fewest to choose": "" });
  await owner.edit("item?key=Tea", { "Options and extras > Sugar": true });
  expect((await owner.file()).modifiers.Sugar).toEqual({
    name: "Sugar",
    options: [{ name: "None", price: "-0.050" }],
  });
  expect((await owner.items())[0].modifiers).toEqual(["Sugar"]);
  await owner.edit("options?key=Sugar", {}, "delete");
  expect([Object.keys((await owner.file()).modifiers), (await owner.items())[0].modifiers]).toEqual(
    [["milk", "extras"], []],
  );
});

test("a new size waits until each option that goes by size has a price for it", async () => {
  const milk = { name: "Milk", options: [{ name: "Oat", price: { Small: 0.1, Large: 0.2 } }] };
  const { owner } = await ownedCafe(server, {
    modifiers: { milk, extras: { name: "Extras", options: [{ name: "Shot" }] } },
  });
  const huge = { [`Add a size > ${NAME}`]: "Huge", [`Add a size > ${PRICE}`]: "2" };
  expect(problemsOn(await owner.edit("item?key=Coffee", huge))).toEqual([
    expect.stringContaining("“Milk” go by size"),
  ]);
  await owner.edit("options?key=milk", {
    "New size": "Huge",
    "Oat > Extra charge · New size (KWD)": "0.3",
  });
  expect(problemsOn(await owner.edit("item?key=Coffee", huge))).toEqual([]);
  expect((await owner.file()).modifiers.milk.options[0].price).toEqual({
    Small: 0.1,
    Large: 0.2,
    Huge: "0.300",
  });
});

test("an added language gives every text another field", async () => {
  const { owner } = await ownedCafe(server);
  await owner.edit("venue", { "Add a language for the menu": "fr" });
  await owner.edit("item?key=Cake", { "Name · Français": "Gâteau" });
  expect((await owner.items())[CAKE - 1].name).toEqual({ en: "Cake", fr: "Gâteau" });
});

test.each([
  ["item?key=Tea", { [PRICE]: "0" }],
  ["discount", { "Amount off (KWD)": "10" }],
  ["discount", { "Applies to": "category Counter", "Percent off": "100" }],
])("what makes something free is saved only once it is confirmed: %s %o", async (path, typed) => {
  const { owner } = await ownedCafe(server);
  const asked = await owner.edit(path, typed);
  expect([problemsOn(asked), (await owner.published()).version]).toEqual([
    [expect.stringContaining("free")],
    1,
  ]);
  expect((await owner.submit(asked, { "Yes, I am sure": true })).text).toContain("Saved.");
});

test.each([
  ["500", "500.000"],
  ["5", "5.000"],
  ["0.05", "0.050"],
])(
  "a price that changes tenfold or more is saved only once it is confirmed: %s",
  async (price, shown) => {
    const { owner } = await ownedCafe(server);
    const asked = await owner.edit("item?key=Tea", { [PRICE]: price });
    expect([problemsOn(asked), (await owner.published()).version]).toEqual([
      [
        `${PRICE}: This is a big change, from KD\u00a00.500 to KD\u00a0${shown}. If you mean that, tick the box and save again.`,
      ],
      1,
    ]);
    await owner.submit(asked, { "Yes, I am sure": true });
    expect(Number((await owner.items())[0].price)).toBe(Number(price));
  },
);

test("every amount that changes tenfold is named, in any editor, and a smaller change is not", async () => {
  const { owner } = await ownedCafe(server, { coupons: [{ code: "A", amount: 1, min_order: 5 }] });
  const [off, least] = ["Amount off (KWD)", "Minimum order (KWD)"];
  const asked = await owner.edit("coupon?key=A", { [off]: "1000", [least]: "0.5" });
  expect(problemsOn(asked).map((problem) => problem.split(":")[0])).toEqual([off, least]);
  expect((await owner.submit(asked, { [off]: "9.999", [least]: "0.501" })).text).toContain(
    "Saved.",
  );
});

test.each([[{}], [{ size: "Small" }]])(
  "a size that a meal stands on is not removed: %o",
  async (size) => {
    const { owner, venue } = await ownedCafe(server);
    const { modifiers } = await owner.file();
    await venue.republish({
      modifiers: { ...modifiers, drink: { name: "Drink", options: [{ item: "Coffee", ...size }] } },
    });
    expect(problemsOn(await owner.edit("item?key=Coffee", { "Small > Remove": true }))).toEqual([
      expect.stringContaining("still uses this"),
    ]);
  },
);
