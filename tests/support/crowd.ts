import { randomUUID } from "node:crypto";
import fc from "fast-check";
import { expect } from "vitest";
import { apiAt, TEA } from "./api";
import { customersAt, newPhone } from "./customers";
import { placeOrder } from "./ordering";
import type { Addresses } from "./server";
import { Visitor } from "./visitor";

const LANGUAGES = ["en", "ar", "fr", "ja"];
const CURRENCIES = ["KWD", "CHF", "JPY"];
const PERCENT_OFF = { delivery: 10, car_pickup: 0, dinein: 20 };

/** Two branches and three ways to order, with a menu, prices and colours that differ in each. */
async function openVenue(server: Addresses, number: number) {
  const api = apiAt(server);
  const { id, republish } = await api.openVenue();
  const [mark, domain] = [`zqvenue${number}`, `${randomUUID()}.localhost`];
  const text = (words: string) =>
    Object.fromEntries(LANGUAGES.map((language) => [language, `${words} ${mark} zq${language}`]));
  const price = 100 * (number + 1);
  const item = (name: string, more = {}) => ({ name: text(name), price, ...more });
  const zones = [{ name: "Near", areas: ["Lighthouse"] }];
  const branches = [id, `${id}-south`];
  await republish({
    name: text("Café"),
    description: text("About"),
    domain,
    languages: LANGUAGES,
    currency: CURRENCIES[number % CURRENCIES.length],
    theme: { primary: `#${number % 10}04070` },
    themes: { 2: { primary: "#205020", layout: "grid" } },
    selling: { delivery: {}, car_pickup: {}, dinein: {} },
    branches: branches.map((id) => ({ id, name: text(id), hours: "always", zones })),
    menu: [
      {
        key: "Counter",
        name: text("Counter"),
        items: [
          item("Tea", { key: "Tea", diets: ["vegan"], tags: [text("New")] }),
          item("Cake", { key: "Cake" }),
          ...branches.map((id, index) =>
            item(`Special zqbranch${index}`, { branches: [id], diets: ["vegan"] }),
          ),
        ],
      },
    ],
    modifiers: {},
    smart_categories: [{ name: text("Liked"), items: ["Tea"] }],
    discounts: [
      { percent: 10, lists: ["delivery"] },
      { percent: 20, lists: ["dine_in"] },
    ],
    coupons: Array.from({ length: 100 }, (_, index) => ({ code: `zqvisitor${index}`, percent: 5 })),
    policies: [{ name: text("Terms"), text: text("None") }],
  });
  return { mark, domain, branches, price };
}

/** Each takes the steps of those before it too, but for the dark mode. */
const STAGES = ["new", "dark", "looking", "shopping", "ordered", "member"];
const USUAL = {
  ...{ venue: 0, branch: 0, language: "en", way: "delivery", onDomain: false },
  ...{ stage: "new", look: "diet=vegan" },
};

/** Each is like the first in all but one thing, so a key that lacks that thing mixes the two up. */
export const LOOKALIKES = [
  {},
  { venue: 1 },
  { branch: 1 },
  { language: "ar" },
  { way: "dinein" },
  { onDomain: true },
  { stage: "dark" },
  { stage: "looking", look: "theme_id=2" },
  { stage: "shopping" },
  { stage: "member" },
].map((difference) => ({ ...USUAL, ...difference }));

export function strangers(count: number, seed: number) {
  const kind = fc.record({
    venue: fc.nat(CURRENCIES.length - 1),
    branch: fc.nat(1),
    language: fc.constantFrom(...LANGUAGES),
    way: fc.constantFrom(...Object.keys(PERCENT_OFF)),
    onDomain: fc.boolean(),
    stage: fc.constantFrom(...STAGES),
    look: fc.constantFrom("theme_id=2", "diet=vegan"),
  });
  return fc.sample(fc.noBias(kind), { seed, numRuns: count });
}

async function arrive(server: Addresses, venue, kind, number: number, tour: string[]) {
  const { language, branch, way, onDomain, stage } = kind;
  const visitor = new Visitor(server.origin, {
    "Accept-Language": language,
    "CF-Connecting-IP": `192.0.2.${number + 1}`,
    Host: onDomain ? venue.domain : "localhost",
  });
  const [mark, phone, home] = [`zqvisitor${number}`, newPhone(), `/${venue.branches[branch]}`];
  const menu = `${home}/${way}`;
  const pages = tour.map((page) => page.replace(/^\w+/, (start) => ({ menu, home })[start]));
  const add = () => visitor.send(menu, { add: TEA, note: mark });
  const hasReached = (name: string) => STAGES.indexOf(stage) >= STAGES.indexOf(name);

  if (onDomain && branch === 0) pages.push("/");
  if (stage === "dark") await visitor.send(`${home}/settings`, { intent: "dark-on" });
  const look = hasReached("looking") && kind.look;
  if (look) await visitor.send(`${menu}?${look}`);
  if (hasReached("shopping")) {
    await visitor.send(`${home}/delivery?area=Lighthouse&street=${mark}&coupon=${mark}`);
    await add();
    pages.push(`${menu}/checkout`);
  }
  if (hasReached("member")) {
    await customersAt(server).logInAs(visitor, `${home}/profile`, phone);
    pages.push(`${home}/profile`, `${home}/orders/history`);
  }
  if (hasReached("ordered")) {
    const typed = { name: mark, phone, note: mark, address_house_number: "7" };
    const { path } = await placeOrder(visitor, await visitor.open(`${menu}/checkout`), typed);
    expect(path).toContain("/order/");
    pages.push(path);
    await add();
  }
  // The first sight of the order form gives its draft a random id, which every copy must then share.
  if (hasReached("shopping")) await visitor.open(`${menu}/checkout`);
  const paths = pages.flatMap((page) => [
    page,
    page === "/" ? "/_root.data" : page.replace(/\?|$/, ".data$&"),
  ]);
  return {
    ...{ phone, language, paths, menu },
    marks: [venue.mark, `zq${language}`, `zqbranch${branch}`, mark],
    hasState: hasReached("looking"),
    hasCart: hasReached("shopping"),
    isAtHome: onDomain && branch === 0,
    isDark: stage === "dark",
    isThemed: look === "theme_id=2",
    isVegan: look === "diet=vegan",
    teaPrice: (venue.price * (100 - PERCENT_OFF[way])) / 100,
    // From a copy, so that all of a visitor's requests start from the same cookies.
    send: (path: string, origin = server.origin) => visitor.copy(origin).send(path),
  };
}

/** Each visitor will ask for the pages of `tour` and their own, as documents and as data. */
export async function gatherCrowd(server: Addresses, kinds: typeof LOOKALIKES, tour: string[]) {
  const length = Math.max(...kinds.map(({ venue }) => venue)) + 1;
  const venues = await Promise.all(
    Array.from({ length }, (_, number) => openVenue(server, number)),
  );
  return Promise.all(
    kinds.map((kind, number) => arrive(server, venues[kind.venue], kind, number, tour)),
  );
}
