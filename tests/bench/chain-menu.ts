import { apiAt } from "../support/api";
import { deskOf } from "../support/desk";
import { photoOf } from "../support/photos";
import type { Addresses } from "../support/server";

const ITEMS_PER_CATEGORY = 50;
const KITCHENS = 10;
const SIZES = [
  { en: "Small", ar: "صغير" },
  { en: "Medium", ar: "وسط" },
  { en: "Large", ar: "كبير" },
  { en: "Family", ar: "عائلي" },
];
const GROUPS = [
  { name: { en: "Bread", ar: "الخبز" }, options: 5, min: 1, max: 1 },
  { name: { en: "Toppings", ar: "الإضافات" }, options: 20, max: 8, isBySize: true },
  { name: { en: "Sauces", ar: "الصلصات" }, options: 12, max: 3 },
  { name: { en: "Sides", ar: "الأطباق الجانبية" }, options: 10, max: 2, isBySize: true },
];

/** Each kitchen has its own four groups, with 47 options between them. */
function modifiers() {
  const groupsOf = (kitchen: number) =>
    GROUPS.map(({ name, options, isBySize, ...limits }) => [
      `${name.en}-${kitchen}`,
      {
        name,
        ...limits,
        options: Array.from({ length: options }, (_, index) => ({
          name: { en: `${name.en} ${kitchen}-${index}`, ar: `${name.ar} ${kitchen}-${index}` },
          price: isBySize
            ? Object.fromEntries(SIZES.map(({ en }, size) => [en, (1 + index + size) / 20]))
            : index / 20,
          allergens: index % 4 === 1 ? ["milk"] : [],
        })),
      },
    ]);
  return Object.fromEntries(Array.from({ length: KITCHENS }, (_, each) => groupsOf(each)).flat());
}

function dish(number: number, kitchen: number) {
  return {
    name: { en: `Charcoal chicken platter ${number}`, ar: `طبق دجاج على الفحم ${number}` },
    description: {
      en: `Marinated overnight, grilled to order and served with saffron rice, pickles and house salad number ${number}.`,
      ar: `متبل طوال الليل ومشوي عند الطلب، ويقدم مع أرز الزعفران والمخللات وسلطة البيت رقم ${number}.`,
    },
    picture: `dish-${number}.jpg`,
    sizes: SIZES.slice(0, 2 + (number % 3)).map((name, size) => ({
      name,
      price: (20 + (number % 97) + size * 15) / 20,
      calories: 300 + (number % 211) + size * 150,
    })),
    allergens: [["milk"], ["sesame", "milk"], []][number % 3],
    modifiers: GROUPS.map(({ name }) => `${name.en}-${kitchen}`),
  };
}

/** A business with one menu. Each branch has run out of a different dish. Gives the path of each branch's menu. */
export async function openRestaurants(server: Addresses, items: number, branchCount: number) {
  const api = apiAt(server);
  const id = `grill-${items}`;
  const branches = Array.from({ length: branchCount }, (_, index) => ({
    id: `${id}-${index}`,
    name: { en: `Branch ${index}`, ar: `الفرع ${index}` },
    hours: "always",
  }));
  const menu = Array.from({ length: items / ITEMS_PER_CATEGORY }, (_, category) => ({
    name: { en: `Counter ${category}`, ar: `القسم ${category}` },
    items: Array.from({ length: ITEMS_PER_CATEGORY }, (_, index) =>
      dish(category * ITEMS_PER_CATEGORY + index, category % KITCHENS),
    ),
  }));
  const { name: stored } = (await api.uploadPicture(await photoOf())).body;
  const { status, body } = await api.operate("venues", {
    venue: {
      version: 1,
      id,
      name: { en: "The Grill", ar: "المشواة" },
      country: "KW",
      currency: "KWD",
      languages: ["en", "ar"],
      selling: { car_pickup: {} },
      branches,
      modifiers: modifiers(),
      menu,
    },
    pictures: Object.fromEntries(
      menu.flatMap((category) => category.items.map(({ picture }) => [picture, stored])),
    ),
  });
  if (status !== 200) throw new Error(body.message);
  for (const [index, branch] of branches.entries())
    await (await deskOf(api, id, branch.id)).call(`items/${index + 2}`, { sold_out: true });
  return { menus: branches.map((branch) => `/${branch.id}/car_pickup`), categories: menu.length };
}

/** The last dish of a category, in its second size, with a bread, two toppings and a sauce. */
export function additionFrom(category: number) {
  const kitchen = category % KITCHENS;
  const [group, option] = [kitchen * GROUPS.length, kitchen * 47];
  const item = (category + 1) * ITEMS_PER_CATEGORY;
  const chosen = [
    [1, 1],
    [2, 6],
    [2, 9],
    [3, 27],
  ].map(([ofGroup, id]) => [`group-${group + ofGroup}`, String(option + id)]);
  const fields = { intent: "add-item", item: String(item), size: "2", count: "1" };
  return {
    path: `${category + 1}/${item}`,
    fields: new URLSearchParams([...Object.entries(fields), ...chosen]),
  };
}
