import fc from "fast-check";
import { expect, inject, test } from "vitest";
import { apiAt, CAKE, COFFEE, cafeItems, menuOf, OAT, SHOT, TEA, WHOLE } from "../support/api";
import { NOOR } from "../support/ordering";
import { runs } from "../support/properties";
import { fieldValue, Visitor } from "../support/visitor";

// A model of one customer's cart, which shares no code with the product. Amounts are in fils.

const server = inject("server");
const { openVenue } = apiAt(server);
const [tea, coffee, cake] = cafeItems();
const VENUE = {
  ...menuOf([tea, coffee, { ...cake, lists: ["car_pickup"] }]),
  taxes: [{ name: "VAT", rate: 5, inclusive: false }],
  coupons: [
    { code: "TEN", percent: 10 },
    { code: "DINAR", amount: 1 },
  ],
};
const COUPONS = {
  TEN: (subtotal) => Math.floor((subtotal + 5) / 10),
  DINAR: (subtotal) => Math.min(subtotal, 1000),
};

const { constantFrom: any } = fc;
const counts = fc.oneof({ weight: 3, arbitrary: any(1, 2, 3) }, any(999, 1000, 0, 1001));
const notes = any("", "", "Hot", " Hot ", "بلا سكر", "🍵".repeat(140), "x".repeat(141));
const coffees = fc
  .record({ size: any(1, 2), milk: any(WHOLE, OAT), shots: any(0, 0, 1, 2, 3) })
  .map(({ size, milk, shots }) => ({
    name: "Coffee",
    details: [size === 1 ? "Small" : "Large", milk === OAT ? "Milk: Oat" : "Milk: Whole"]
      .concat(["", "Extras: Shot", "Extras: 2 × Shot"][shots] || [])
      .join("\n"),
    price: (size === 1 ? 1000 : 1500) + (milk === OAT ? 200 : 0) + shots * 150,
    fields: { item: COFFEE, size, "group-1": milk, [`quantity-${SHOT}`]: shots },
    isRefused: shots > 2,
  }));
const dishes = fc.oneof(
  coffees,
  any(
    { name: "Tea", details: "", price: 500, fields: { item: TEA } },
    { name: "Cake", details: "", price: 1005, fields: { item: CAKE } },
  ),
);

const isOffered = ({ name }, type) => name !== "Cake" || type === "car_pickup";
const titleOf = ({ name, details, note }) => [name, details, note].filter(Boolean).join(" / ");
const filsIn = ({ text }) => Number(text.replace(/\D/g, ""));

class Shopper {
  type = "car_pickup";
  lines = [];
  coupon = undefined;
  /** Goes up when the cart is emptied or ordered. */
  cartNumber = 0;
  orders = [];
  /** The checkout form that was opened last, and what it showed. */
  form = undefined;
  /** What the forms call each line, as a page once gave it. */
  keys = new Map();
  guest;

  constructor(
    readonly venue,
    address: string,
  ) {
    this.guest = new Visitor(server.origin, { "CF-Connecting-IP": address });
  }

  get menu() {
    return `/${this.venue.id}/${this.type}`;
  }

  get shown() {
    return this.lines.filter((line) => isOffered(line, this.type));
  }

  get bill() {
    const subtotal = this.shown.reduce((sum, { price, count }) => sum + price * count, 0);
    const taxed = subtotal - (COUPONS[this.coupon]?.(subtotal) ?? 0);
    const lines = this.shown.map((line) => [titleOf(line), line.count, line.price * line.count]);
    return { lines, total: taxed + Math.floor((taxed + 10) / 20) };
  }

  /** Sends a cart form, which must leave `lines`, or be refused if there are none. */
  async edit(form, lines) {
    expect((await this.guest.send(`${this.menu}/cart`, form)).status).toBe(lines ? 303 : 422);
    if (!lines) return;
    this.lines = lines;
    if (lines.length === 0) this.cartNumber++;
  }

  add({ dish, note, count }) {
    const added = { ...dish, note: note.trim(), count };
    const lines = this.shown.some((line) => titleOf(line) === titleOf(added))
      ? this.counted(titleOf(added), (earlier) => earlier + count)
      : [...this.shown, added];
    const isSound =
      isOffered(dish, this.type) &&
      !dish.isRefused &&
      [...added.note].length <= 140 &&
      count > 0 &&
      lines.every((line) => line.count <= 1000);
    return this.edit({ intent: "add-item", ...dish.fields, note, count }, isSound && lines);
  }

  counted(title, change) {
    return this.shown.map((line) =>
      titleOf(line) === title ? { ...line, count: change(line.count) } : line,
    );
  }

  /** A line of this page or of an older one, which may have gone since. */
  knownLine(pick) {
    return [...this.keys][pick % this.keys.size] ?? ["", "9-9"];
  }

  setCount({ pick, count }) {
    const [title, line] = this.knownLine(pick);
    const isSound = this.shown.map(titleOf).includes(title) && count > 0 && count <= 1000;
    const lines = isSound && this.counted(title, () => count);
    return this.edit({ intent: "set-count", line, count }, lines);
  }

  remove({ pick }) {
    const [title, line] = this.knownLine(pick);
    const lines = this.shown.filter((each) => titleOf(each) !== title);
    return this.edit({ intent: "remove", line }, lines);
  }

  reset() {
    this.coupon = undefined;
    return this.edit({ intent: "reset" }, []);
  }

  async useCoupon({ code }) {
    const form = code ? { intent: "apply-coupon", coupon: code } : { intent: "remove-coupon" };
    const key = code?.trim().toUpperCase();
    const isSound = !code || key in COUPONS;
    expect((await this.guest.send(`${this.menu}/cart`, form)).status).toBe(isSound ? 303 : 422);
    if (isSound) this.coupon = key;
  }

  switchType() {
    this.type = this.type === "dinein" ? "car_pickup" : "dinein";
  }

  async openCheckout() {
    const { path, dom } = await this.guest.open(`${this.menu}/checkout`);
    expect(path).toBe(`${this.menu}/${this.shown.length > 0 ? "checkout" : "cart"}`);
    if (this.shown.length === 0) return;
    const fields = { intent: "place-order", seen: fieldValue(dom, "seen"), ...NOOR };
    this.form = { path, fields, type: this.type, bill: this.bill, cartNumber: this.cartNumber };
  }

  /** However old the form is, it places an order only if it shows what the cart holds now. */
  async sendCheckout({ twice }) {
    if (!this.form) return;
    const { path, fields, type, bill, cartNumber } = this.form;
    this.type = type;
    const tabs = twice ? [this.guest, this.guest.copy()] : [this.guest];
    const answers = await Promise.all(tabs.map((tab) => tab.send(path, fields)));
    const isCurrent =
      cartNumber === this.cartNumber && JSON.stringify(bill) === JSON.stringify(this.bill);
    if (isCurrent) {
      this.orders.push({ ...bill, form: this.form });
      Object.assign(this, { lines: [], coupon: undefined, cartNumber: cartNumber + 1 });
    }
    const isOrdered = this.orders.some(({ form }) => form.cartNumber === cartNumber);
    const refusal = this.shown.length > 0 ? 422 : `${this.menu}/cart`;
    for (const { status, headers } of answers)
      expect(headers.location ?? status).toEqual(
        isOrdered ? expect.stringContaining("/order/") : refusal,
      );
  }

  async checkOut(how) {
    await this.openCheckout();
    await this.sendCheckout(how);
  }

  async expectCart() {
    const { dom } = await this.guest.open(`${this.menu}/cart`);
    const lines = dom.querySelectorAll(".cart-lines > li").map((line) => {
      const title = line
        .querySelectorAll("strong, p.hint")
        .map(({ text }) => text.replace(/ each$/, ""));
      this.keys.set(title.join(" / "), fieldValue(line, "line"));
      return [title.join(" / "), ...line.querySelectorAll("b, .line-price").map(filsIn)];
    });
    const [total = 0] = dom.querySelectorAll(".totals-total dd").map(filsIn);
    expect({ lines, total }).toEqual(this.bill);
  }

  async expectOrders() {
    const orders = await this.venue.orders();
    const placed = orders.reverse().map(({ amounts, order_lines }) => ({
      total: Math.round(amounts.total * 1000),
      counts: order_lines.map(({ quantity }) => quantity),
    }));
    expect(placed).toEqual(
      this.orders.map(({ total, lines }) => ({ total, counts: lines.map(([, count]) => count) })),
    );
  }
}

const step = (weight, action, details = {}) => ({
  weight,
  arbitrary: fc.record({ action: fc.constant(action), ...details }),
});
const steps = fc.oneof(
  step(9, "add", { dish: dishes, note: notes, count: counts }),
  step(3, "setCount", { pick: fc.nat(9), count: counts }),
  step(2, "remove", { pick: fc.nat(9) }),
  step(1, "reset"),
  step(3, "useCoupon", { code: any("TEN", " ten", "DINAR", "NONE", undefined) }),
  step(2, "switchType"),
  step(2, "openCheckout"),
  step(3, "sendCheckout", { twice: fc.boolean() }),
  step(2, "checkOut", { twice: fc.boolean() }),
);

test("after any steps, the cart, its total and the orders are the model's", async () => {
  let [visits, orders] = [0, 0];
  const visit = fc.array(fc.noBias(steps), { minLength: 1, maxLength: 30, size: "max" });
  const property = fc.asyncProperty(fc.noBias(visit), async (all) => {
    const shopper = new Shopper(await openVenue(VENUE), `2001:db8:${(visits++).toString(16)}::1`);
    for (const { action, ...details } of all) {
      await shopper[action](details);
      await shopper.expectCart();
    }
    await shopper.expectOrders();
    orders += shopper.orders.length;
  });
  await fc.assert(property, runs(3));
  expect(orders).toBeGreaterThan(0);
});
