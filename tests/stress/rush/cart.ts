import type { Page } from "../../support/visitor";
import type { Browser } from "./browser";
import { COUNTED, DISHES, type Line } from "./dishes";
import { couponOf, type Plan } from "./plans";
import type { RushVenue } from "./venue";

export const USED_UP = /used up/;

/** Gives the checkout form. A dish that has run out is refused or left out, and they do without it. */
export async function fillCart({ menu, diary }: RushVenue, browser: Browser, plan: Plan) {
  const { lines, wantsCoupon, wave, pays } = plan;
  for (const { dish, count } of lines) {
    const { item, choice } = DISHES[dish];
    await browser.send(menu, { intent: "add-item", item, count, ...choice });
  }
  const coupon = { intent: "apply-coupon", coupon: couponOf(wave) };
  const pages = wantsCoupon ? [await browser.send(`${menu}/cart`, coupon)] : [];
  const form = await browser.open(`${menu}/checkout`);
  pages.push(form);
  if (pays === "wallet" && form.dom.querySelector("[name=useWallet]"))
    pages.push(await browser.submit(form, "#wallet [value=update]", { useWallet: "on" }));
  if (pages.some(({ text }) => USED_UP.test(text))) diary.count(`refused: coupon ${wave}`);
  return pages.at(-1);
}

/** If checkout's problems say that a dish is short, takes what is left of it and goes back there. */
export async function takeWhatIsLeft(venue: RushVenue, browser: Browser, problems: string) {
  const [, name, left] = /not enough (\w+).*Number left: (\d+)/.exec(problems) ?? [];
  if (!name) return undefined;
  venue.diary.count(`refused: not enough ${name}`);
  const { dish, each } = COUNTED.find((counted) => counted.name === name);
  const count = Math.floor(Number(left) / each);
  const edit = count > 0 ? { intent: "set-count", count } : { intent: "remove" };
  await browser.send(`${venue.menu}/cart`, { ...edit, line: DISHES[dish].key });
  return browser.open(`${venue.menu}/checkout`);
}

/** What a checkout form says that its button orders. */
export function billOn({ dom }: Page) {
  const panel = dom.querySelector(".side-panel");
  return {
    lines: panel.querySelectorAll(".bill-lines li").map((line): Line => {
      const [, count, dish] = /(\d+) ×\s*(Tea|Cake|Coffee)/.exec(line.text);
      return { dish: dish as Line["dish"], count: Number(count) };
    }),
    hasCoupon: panel.text.includes("Coupon"),
    due: Number(dom.querySelector(".place-order button").text.replace(/\D/g, "")),
  };
}
