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

/** Each takes more steps than the one before, from none at all to a login, an order and a new cart. */
async function arrive(server: Addresses, venue, number: number, choices: number[]) {
  const pick = (list) => list[choices.pop() % list.length];
  const [language, branch, way] = [pick(LANGUAGES), pick([0, 1]), pick(Object.keys(PERCENT_OFF))];
  const Host = pick(["localhost", venue.domain]);
  const visitor = new Visitor(server.origin, {
    "Accept-Language": language,
    "CF-Connecting-IP": `192.0.2.${number + 1}`,
    Host,
  });
  const [mark, phone, home] = [`zqvisitor${number}`, newPhone(), `/${venue.branches[branch]}`];
  const menu = `${home}/${way}`;
  const pages = ["", "/cart", "/1/1", "/1", "/search?q=tea"].map((page) => menu + page);
  pages.push(
    Host === venue.domain ? "/" : home,
    ...["more", "Policies", "account"].map((to) => `${home}/${to}`),
  );
  const add = () => visitor.send(menu, { add: TEA, note: mark });

  const stage = number % 6;
  if (stage === 1) await visitor.send(`${home}/settings`, { intent: "dark-on" });
  const look = stage >= 2 && pick(["theme_id=2", "diet=vegan"]);
  if (look) await visitor.send(`${menu}?${look}`);
  if (stage >= 3) {
    await visitor.send(`${home}/delivery?area=Lighthouse&street=${mark}&coupon=${mark}`);
    await add();
    pages.push(`${menu}/checkout`);
  }
  if (stage === 5) {
    await customersAt(server).logInAs(visitor, `${home}/profile`, phone);
    pages.push(`${home}/profile`, `${home}/orders/history`);
  }
  if (stage >= 4) {
    const typed = {
      name: mark,
      phone,
      note: mark,
      address_street: mark,
      address_house_number: "7",
    };
    const checkout = await visitor.open(`${menu}/checkout`);
    expect(checkout.path, checkout.text).toBe(`${menu}/checkout`);
    const { path } = await placeOrder(visitor, checkout, typed);
    expect(path).toContain("/order/");
    pages.push(path);
    await add();
  }
  const marks = [venue.mark, `zq${language}`, `zqbranch${branch}`, mark];
  const paths = pages.flatMap((page) => [
    page,
    page === "/" ? "/_root.data" : page.replace(/\?|$/, ".data$&"),
  ]);
  return {
    ...{ marks, phone, language, paths, menu },
    hasState: stage >= 2,
    hasCart: stage >= 3,
    isDark: stage === 1,
    isThemed: look === "theme_id=2",
    isVegan: look === "diet=vegan",
    teaPrice: (venue.price * (100 - PERCENT_OFF[way])) / 100,
    // From a copy, so that all of a visitor's requests start from the same cookies.
    send: (path: string, origin = server.origin) => visitor.copy(origin).send(path),
  };
}

/** Visitors at several venues, each with the pages and data requests that they will ask for. */
export async function gatherCrowd(server: Addresses, size: Record<string, number>) {
  const venues = await Promise.all(
    Array.from({ length: size.venues }, (_, number) => openVenue(server, number)),
  );
  const choices = fc.sample(fc.array(fc.noBias(fc.nat()), { minLength: 8, maxLength: 8 }), {
    seed: size.seed,
    numRuns: size.visitors,
  });
  return Promise.all(
    choices.map((own, number) => arrive(server, venues[own.pop() % size.venues], number, own)),
  );
}
