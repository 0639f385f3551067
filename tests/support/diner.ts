import { menuOf } from "./api";

/** Ids follow the order in the file. The options of a meal's dishes come after all the others. */
export const [BURGER, WRAP, FRIES, PIZZA, MEAL, COOKIE] = [1, 2, 3, 4, 5, 6];
export const [PICKLES, TOMATO, ADD_ONION, CHEESE, NO_ONION, OLIVES] = [1, 2, 3, 4, 5, 6];
export const [MEAL_BURGER, MEAL_WRAP, MEAL_FRIES, MEAL_LARGE_FRIES] = [7, 8, 9, 10];
export const [ITS_PICKLES, ITS_TOMATO, ITS_CHEESE] = [11, 12, 14];

const sizes = (small: object, large: object) => [
  { name: { en: "Small", ar: "صغير" }, ...small },
  { name: { en: "Large", ar: "كبير" }, ...large },
];

export function dinerItems(changes: Record<string, object> = {}) {
  return [
    {
      name: { en: "Burger", ar: "برجر" },
      price: 2,
      calories: 500,
      allergens: ["gluten"],
      modifiers: ["salad", "add", "less"],
    },
    {
      name: { en: "Wrap", ar: "راب" },
      price: 1.5,
      calories: 400,
      allergens: ["gluten", "sesame"],
      modifiers: ["add"],
    },
    {
      name: { en: "Fries", ar: "بطاطا" },
      allergens: [],
      sizes: sizes({ price: 0.5, calories: 230 }, { price: 0.75, calories: 440 }),
    },
    { name: "Pizza", max: 3, sizes: sizes({ price: 3 }, { price: 5 }), modifiers: ["toppings"] },
    { name: { en: "Meal", ar: "وجبة" }, price: 3, allergens: [], modifiers: ["main", "side"] },
    { name: "Cookie", price: 0.25, allergens: ["nuts"] },
  ].map((item) => ({ ...item, ...changes[item.name.en ?? item.name] }));
}

/** A burger bar that uses every kind of option. */
export const DINER = {
  modifiers: {
    salad: {
      name: { en: "Salad", ar: "السلطة" },
      options: [
        { name: { en: "Pickles", ar: "مخلل" }, default: true },
        { name: { en: "Tomato", ar: "طماطم" }, default: true },
      ],
    },
    add: {
      name: { en: "Add", ar: "أضف" },
      options: [
        { name: { en: "Onion", ar: "بصل" }, price: 0.1 },
        {
          name: { en: "Cheese", ar: "جبن" },
          price: 0.2,
          max: 2,
          calories: 60,
          allergens: ["milk"],
        },
      ],
    },
    less: { name: "Leave out", options: [{ name: "Onion", price: -0.25 }] },
    toppings: {
      name: "Toppings",
      options: [
        { name: "Olives", price: { Small: 0.2, Large: 0.4 }, calories: { Small: 20, Large: 45 } },
      ],
    },
    main: {
      name: { en: "Main", ar: "الرئيسي" },
      min: 1,
      max: 1,
      options: [{ item: "Burger", price: 0.5 }, { item: "Wrap" }],
    },
    side: {
      name: { en: "Side", ar: "الجانبي" },
      min: 1,
      max: 1,
      options: [
        { item: "Fries", default: true },
        { item: "Fries", size: "Large", price: 0.25 },
      ],
    },
  },
  ...menuOf(dinerItems()),
};

export const SAUDI = {
  country: "SA",
  currency: "SAR",
  time_zone: "Asia/Riyadh",
  taxes: [{ name: { en: "VAT", ar: "ضريبة القيمة المضافة" }, rate: 15, inclusive: true }],
  tax_id: "310122393500003",
  legal_name: { en: "Corner Trading Co.", ar: "شركة الزاوية التجارية" },
  legal_address: { en: "12 Olaya Street, Riyadh", ar: "12 شارع العليا، الرياض" },
};
