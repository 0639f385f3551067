import type { Account, Login } from "~/domain/account";
import type { Cart } from "~/domain/cart";
import { NO_DETAILS } from "~/domain/customer";
import { DAY_MS, HOUR_MS } from "~/domain/duration";
import type { Order } from "~/domain/order";
import type { CodedCoupon } from "~/domain/pricing/coupon";
import type { Reservation } from "~/domain/reservation";
import { fingerprint } from "~/domain/text";
import type { CookieJar } from "~/edge/cookies/jar.server";
import { randomId } from "~/edge/random-id.server";
import type { DraftScope } from "~/kit/tab-draft";
import { cookieAt, type Kind, type Stored } from "./cookies.server";
import { Places } from "./places.server";
import { Remembered, RememberedFields, RememberedList, RememberedOwn } from "./remembered.server";

/** Long enough for a customer who has given up on a lost answer to start again. */
const EMPTIED_CART_MS = 3 * HOUR_MS;

/** A coupon that lists more items is kept by its code alone. */
const KEPT_COUPON_ITEMS = 30;

const SHIPPING_DAYS = 14;

type Contact = Pick<Account, "name" | "phone">;

export type FormKind = keyof Stored<"keys">;

/** All that a browser remembers at one business, and when each part of it ends. */
export class BusinessMemory {
  readonly choices: RememberedFields<Stored<"choices">>;
  readonly plan: RememberedFields<Stored<"plan">>;
  readonly visit: Remembered<Stored<"visit">>;
  readonly group: Remembered<Stored<"group">>;
  readonly tab: Remembered<Stored<"tab">>;
  readonly draft: RememberedFields<Stored<"draft">>;
  readonly details: RememberedFields<Stored<"details">>;
  readonly places: Places;
  readonly passcode: Remembered<Stored<"passcode">>;
  readonly resetSecret: Remembered<string>;
  readonly phones: RememberedList<Stored<"phones">[number]>;
  readonly orders: RememberedList<Stored<"orders">[number]>;
  readonly reservations: RememberedList<Stored<"reservations">[number]>;
  readonly payments: RememberedList<Stored<"payments">[number]>;
  readonly #keys: RememberedFields<Stored<"keys">>;

  constructor(
    private readonly jar: CookieJar,
    readonly businessId: number,
  ) {
    const owner = (): number | undefined => this.login?.customerId;
    const bySecret = ({ secret }: { secret: string }): string => secret;
    this.choices = new RememberedFields(this.#stored("choices"), {});
    this.plan = new RememberedFields(this.#stored("plan"), {});
    this.visit = this.#stored("visit");
    this.group = new RememberedOwn(jar, cookieAt(businessId, "group"), owner);
    this.tab = new RememberedOwn(jar, cookieAt(businessId, "tab"), owner);
    this.draft = new RememberedFields(this.#stored("draft"), { fields: {} }, owner);
    this.details = new RememberedFields(this.#stored("details"), NO_DETAILS, owner);
    this.places = new Places(
      this.#stored("delivery"),
      owner,
      () => "isGift" in this.draft.get().fields,
    );
    this.passcode = this.#stored("passcode");
    this.resetSecret = this.#stored("reset");
    this.phones = new RememberedList(this.#stored("phones"), 3, ({ phone }) => phone, owner);
    this.orders = new RememberedList(this.#stored("orders"), 10, bySecret, owner);
    this.reservations = new RememberedList(this.#stored("reservations"), 10, bySecret, owner);
    this.payments = new RememberedList(this.#stored("payments"), 3, bySecret, owner);
    this.#keys = new RememberedFields(this.#stored("keys"), {});
  }

  get cart(): Cart | undefined {
    const stored = this.#stored("cart").get();
    const lines = stored?.lines.map(([itemId, labelId, count, picks, note]) => ({
      itemId,
      labelId,
      count,
      modifiers: picks.map(([id, quantity]) => ({ id, quantity })),
      note,
    }));
    return stored && lines && { ...stored, lines };
  }

  /** False, with the stored cart unchanged, if this one does not fit. */
  saveCart(cart: Cart): boolean {
    const cookie = cookieAt(this.businessId, "cart");
    const lines: Stored<"cart">["lines"] = cart.lines.map((line) => [
      line.itemId,
      line.labelId,
      line.count,
      line.modifiers.map(({ id, quantity }) => [id, quantity]),
      line.note,
    ]);
    const lastsMs = lines.length > 0 ? cookie.lastsMs : EMPTIED_CART_MS;
    return this.jar.write({ ...cookie, lastsMs }, { ...cart, lines });
  }

  clearCart(): void {
    this.#stored("cart").clear();
  }

  /** Parts the cart from any order that it has become. An emptied one was kept only for its id. */
  renewCart(change: Partial<Cart> = {}): void {
    const cart = this.cart && { ...this.cart, ...change };
    if (cart?.lines.length) this.saveCart({ ...cart, id: randomId() });
    else this.clearCart();
  }

  saveCoupon({ code, ...terms }: CodedCoupon): void {
    const isShort = (terms.itemIds?.length ?? 0) <= KEPT_COUPON_ITEMS;
    this.choices.change({ coupon: isShort ? { code, terms } : { code } });
  }

  /** For the cart's reset, and for an order that is placed. A scanned table outlasts both. */
  endOrder(): void {
    this.choices.clear();
    this.plan.clear();
    this.endDraft();
  }

  /** A recipient's area ends with their gift. */
  endDraft(): void {
    const { fields, giftPlace } = this.draft.get();
    if (fields.isGift || giftPlace) this.places.returnToOwn();
    this.draft.clear();
  }

  get draftScope(): DraftScope {
    const { id, chosen } = this.draft.get();
    return { businessId: this.businessId, id, chosen, customerId: this.login?.customerId };
  }

  /** For a page with the order form. The id outlasts the cart's lines, so that a note does too. */
  openDraft(): DraftScope {
    if (!this.draft.get().id) this.draft.change({ id: randomId() });
    return this.draftScope;
  }

  /** A choice on another page is newer than whatever a tab has kept of that part of the order form. */
  overruleTabs(part: "time" | "address"): void {
    const { id, chosen } = this.draft.get();
    if (id) this.draft.change({ chosen: { ...chosen, [part]: (chosen?.[part] ?? 0) + 1 } });
  }

  /** `cart` is given when the order is known to have come from it. */
  rememberOrder(order: Order, cart?: Cart): void {
    const { id, secret, number, placedAt, sellingType, slot, promisedAt, destination } = order;
    if (!cart && this.orders.get().some((known) => known.secret === secret)) return;
    const source = { cartId: cart?.id ?? "", cartRevision: cart?.revision };
    const waitMs = (slot?.to ?? promisedAt ?? placedAt) - placedAt;
    const days = destination?.country ? SHIPPING_DAYS : Math.round(waitMs / DAY_MS) || undefined;
    this.orders.add({ id, secret, number, placedAt, sellingType, days, ...source });
  }

  /** The others are long past, and not worth a call to the API. */
  ordersThatMayBeOpen(now: number): Stored<"orders"> {
    return this.orders
      .get()
      .filter(({ placedAt, days = 0 }) => now < placedAt + (days + 1) * DAY_MS);
  }

  /** The order that this browser knows that cart to have become. */
  orderOfCart(cartId: string | undefined): Stored<"orders">[number] | undefined {
    return cartId ? this.orders.get().find((order) => order.cartId === cartId) : undefined;
  }

  rememberReservation({ id, secret, number, from }: Reservation): void {
    this.reservations.add({ id, secret, number, from });
  }

  /** The key that a form is given. It stays the same, through any reload, until an answer has reached the browser. */
  keyFor(form: FormKind): string {
    return this.#keys.get()[form] ?? this.renewKey(form);
  }

  hasMovedOnFrom(form: FormKind, key: string): boolean {
    return (this.#keys.get()[form] ?? key) !== key;
  }

  renewKey(form: FormKind): string {
    const key = randomId();
    this.#keys.change({ [form]: key });
    return key;
  }

  /**
   * The account's name and number, unless others were typed for this one order. The form sends
   * `seenContact` back, to say what the account held when it was filled in.
   */
  contactFor(account: Account | undefined): Contact & { seenContact: string } {
    const known = account ?? this.details.get();
    const { name, phone } = this.draft.get().fields;
    const seenContact = account ? [account.name, account.phone].map(fingerprint).join("~") : "";
    return { name: name || known.name, phone: phone || known.phone, seenContact };
  }

  /** An empty field forgets nothing. Under a login, only what the customer has changed is kept. */
  rememberContact({ name, phone }: Contact, account: Account | undefined, seenContact = ""): void {
    const known = this.details.get();
    if (!this.login) this.details.change({ name: name || known.name, phone: phone || known.phone });
    if (!account) return;
    this.forgetTypedContact();
    const isTyped = (value: string, saved: string): boolean =>
      value !== "" && value !== saved && !seenContact.split("~").includes(fingerprint(value));
    const typed = {
      ...(isTyped(name, account.name) && { name }),
      ...(isTyped(phone, account.phone) && { phone }),
    };
    this.draft.change({ fields: { ...this.draft.get().fields, ...typed } });
  }

  forgetTypedContact(): void {
    const { name: _name, phone: _phone, ...fields } = this.draft.get().fields;
    this.draft.change({ fields });
  }

  get login(): Stored<"session"> | undefined {
    return this.#stored("session").get();
  }

  /** What the guest has typed becomes the login's, and the account takes over their name and number. */
  startLogin({ account, token }: Login): void {
    if (this.login) this.endLogin();
    // A login counts only for its account's own business.
    if (account.businessId !== this.businessId) return;
    this.#stored("session").set({ customerId: account.id, token });
    this.details.change({ name: "", phone: "" });
    this.draft.change({});
    this.places.change({ phone: "" });
    this.places.follow(account.locations);
  }

  /** However the login ends. The cart and its note stay, since the note may name an allergy. */
  endLogin(): void {
    if (!this.login) return;
    const { id, fields } = this.draft.get();
    this.#stored("session").clear();
    this.passcode.clear();
    this.forgetDetails();
    this.draft.change({ id, fields: fields.note ? { note: fields.note } : {} });
    for (const list of [this.orders, this.reservations, this.payments]) list.trim();
    for (const place of [this.group, this.tab]) if (!place.get()) place.clear();
  }

  forgetDetails(): void {
    this.details.clear();
    this.phones.clear();
    this.forgetPlaces();
    this.draft.clear();
  }

  /** Forgets the area, the country, the pin and the addresses. */
  forgetPlaces(): void {
    this.places.clear();
    this.plan.change({ linked: undefined });
    this.draft.change({ giftPlace: undefined });
    this.overruleTabs("address");
  }

  /** For a customer who is leaving a device that someone else may pick up. The cart's lines stay. */
  handOver(): void {
    this.endLogin();
    // The cart's id and the forms' keys would lead to what the customer has ordered.
    this.renewCart({ useWallet: false });
    this.#keys.clear();
    this.draft.clear();
    this.payments.clear();
    this.plan.change({ booking: undefined, unanswered: undefined });
  }

  #stored<Name extends Kind>(kind: Name): Remembered<Stored<Name>> {
    return new Remembered(this.jar, cookieAt(this.businessId, kind));
  }
}
