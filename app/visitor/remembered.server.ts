import type { CookieJar, SignedCookie } from "~/edge/cookies/jar.server";

/** One value in one cookie. */
export class Remembered<Value> {
  constructor(
    private readonly jar: CookieJar,
    private readonly cookie: SignedCookie<Value>,
  ) {}

  get(): Value | undefined {
    return this.jar.read(this.cookie);
  }

  /** False, with nothing changed, if it does not fit. */
  set(value: Value): boolean {
    return this.jar.write(this.cookie, value);
  }

  clear(): void {
    this.jar.clear(this.cookie.name);
  }
}

interface Owned {
  readonly customerId?: number | undefined;
}

type CurrentCustomer = () => number | undefined;

function isVisible({ customerId }: Owned, current: CurrentCustomer): boolean {
  return customerId === undefined || customerId === current();
}

/** A value that names a login is hidden once that has gone. */
export class RememberedOwn<Value extends Owned> extends Remembered<Value> {
  constructor(
    jar: CookieJar,
    cookie: SignedCookie<Value>,
    private readonly owner: CurrentCustomer,
  ) {
    super(jar, cookie);
  }

  override get(): Value | undefined {
    const value = super.get();
    return value && isVisible(value, this.owner) ? value : undefined;
  }
}

/** Fields that change one at a time. Given `owner`, what is written under a login is hidden once that has gone. */
export class RememberedFields<Value extends object> {
  constructor(
    private readonly stored: Remembered<Value>,
    private readonly empty: Value,
    private readonly owner?: CurrentCustomer,
  ) {}

  get(): Value {
    const value = this.stored.get();
    return value && (!this.owner || isVisible(value, this.owner)) ? value : this.empty;
  }

  change(change: Partial<Value>): boolean {
    const value = { ...this.get(), ...change, customerId: undefined };
    // With no cookie left, the visitor's pages can come from the page cache again.
    if (isSame(value, this.empty)) this.clear();
    else return this.stored.set({ ...value, customerId: this.owner?.() });
    return true;
  }

  clear(): void {
    this.stored.clear();
  }
}

/** The newest few, newest first. An entry that is added under a login is hidden once that has gone. */
export class RememberedList<Entry extends Owned> {
  constructor(
    private readonly stored: Remembered<Entry[]>,
    private readonly limit: number,
    private readonly keyOf: (entry: Entry) => string,
    private readonly owner: CurrentCustomer,
  ) {}

  get(): Entry[] {
    return (this.stored.get() ?? []).filter((entry) => isVisible(entry, this.owner));
  }

  add(entry: Entry): void {
    const others = this.get().filter((each) => this.keyOf(each) !== this.keyOf(entry));
    this.stored.set([{ ...entry, customerId: this.owner() }, ...others].slice(0, this.limit));
  }

  /** Drops all but the newest few, and any that are hidden. */
  trim(count = this.limit): void {
    const kept = this.get().slice(0, count);
    if (kept.length === 0) this.stored.clear();
    else if (kept.length !== this.stored.get()?.length) this.stored.set(kept);
  }

  clear(): void {
    this.stored.clear();
  }
}

export function isSame(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}
