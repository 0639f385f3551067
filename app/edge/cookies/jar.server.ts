import { parse, serialize } from "cookie";
import { isHtml } from "../is-html";
import { reseal, type Secrets, seal, unseal } from "./seal.server";

export interface SignedCookie<Value> {
  readonly name: `${typeof PREFIX}${string}`;
  readonly version: number;
  readonly lastsMs: number;
  /** How many browser cookies the value may be split over. */
  readonly parts: 1 | 2;
  pack(value: Value): unknown;
  /** Nothing, for data that it cannot read. */
  unpack(data: unknown, version: number): Value | undefined;
}

export interface OfBusiness {
  readonly businessId: number;
}

interface Stored {
  readonly name: string;
  readonly parts: 1 | 2;
}

const PREFIX = "sufra_";
/** The one signed cookie that says nothing of a visitor's own. */
export const PREFERENCES_NAME = "sufra_preferences";
/** Browsers allow 4,096 bytes, and some count the name and attributes. */
const PART_LENGTH = 3980;

/** A request's signed cookies. Writes are seen by later reads, and committed once, at the edge. */
export class CookieJar {
  readonly #received: Record<string, string | undefined>;
  readonly #values = new Map<string, unknown>();
  readonly #changes = new Map<string, string>();
  /** Those that an older secret signed, until they are written or cleared. */
  readonly #renewals = new Map<string, { sealed: string; expiresAt: number }>();

  constructor(
    header: string | null,
    private readonly secrets: Secrets,
    private readonly isSecure: boolean,
  ) {
    this.#received = parse(header ?? "");
    for (const name of Object.keys(this.#received).filter((each) => each.startsWith(PREFIX))) {
      const renewal = reseal(name, this.#joined({ name, parts: 2 }), secrets, Date.now());
      if (renewal) this.#renewals.set(name, renewal);
    }
  }

  /** Whether the visitor brought, or is being given, any state of their own. */
  get isPersonal(): boolean {
    const names = Object.keys(this.#received);
    return (
      this.#changes.size > 0 ||
      this.#renewals.size > 0 ||
      names.some((name) => name.startsWith(PREFIX) && name !== PREFERENCES_NAME)
    );
  }

  read<Value>(cookie: SignedCookie<Value>): Value | undefined {
    if (!this.#values.has(cookie.name)) this.#values.set(cookie.name, this.#open(cookie));
    return this.#values.get(cookie.name) as Value | undefined;
  }

  /** Nothing, if the value is another business's: many share the platform's host, and their ids overlap. */
  readAt<Value extends OfBusiness>(
    { businessId }: OfBusiness,
    cookie: SignedCookie<Value>,
  ): Value | undefined {
    const value = this.read(cookie);
    return value?.businessId === businessId ? value : undefined;
  }

  /** False, with nothing changed, if the value does not fit. */
  write<Value>(cookie: SignedCookie<Value>, value: Value): boolean {
    const maxAge = cookie.lastsMs / 1000;
    const contents = {
      version: cookie.version,
      expiresAt: Date.now() + cookie.lastsMs,
      data: cookie.pack(value),
    };
    const sealed = seal(cookie.name, contents, this.secrets);
    if (sealed.length > cookie.parts * PART_LENGTH) return false;
    this.#store(cookie, sealed, maxAge);
    this.#values.set(cookie.name, value);
    return true;
  }

  clear<Value>(cookie: SignedCookie<Value>): void {
    this.#store(cookie, "", 0);
    this.#values.set(cookie.name, undefined);
  }

  commit(headers: Headers): void {
    // A poll or a data request may cross a cart edit, and would put the older cart back.
    if (isHtml(headers)) this.#renew();
    for (const change of this.#changes.values()) headers.append("Set-Cookie", change);
  }

  #open<Value>(cookie: SignedCookie<Value>): Value | undefined {
    const contents = unseal(cookie.name, this.#joined(cookie), this.secrets, Date.now());
    return contents && cookie.unpack(contents.data, contents.version);
  }

  #joined(cookie: Stored): string {
    const [first = "", second = ""] = partNames(cookie).map((name) => this.#received[name]);
    return first.length === PART_LENGTH ? first + second : first;
  }

  /** Each keeps its expiry. An older secret can then be dropped without logging its holder out. */
  #renew(): void {
    for (const [name, { sealed, expiresAt }] of this.#renewals)
      this.#store({ name, parts: 2 }, sealed, Math.floor((expiresAt - Date.now()) / 1000));
  }

  #store(cookie: Stored, sealed: string, maxAge: number): void {
    this.#renewals.delete(cookie.name);
    for (const [index, name] of partNames(cookie).entries()) {
      const part = sealed.slice(index * PART_LENGTH, (index + 1) * PART_LENGTH);
      this.#changes.delete(name);
      if (!part && this.#received[name] === undefined) continue;
      const attributes = {
        path: "/",
        httpOnly: true,
        sameSite: "lax",
        secure: this.isSecure,
      } as const;
      this.#changes.set(name, serialize(name, part, { ...attributes, maxAge: part ? maxAge : 0 }));
    }
  }
}

function partNames({ name, parts }: Stored): string[] {
  return parts === 1 ? [name] : [name, `${name}_2`];
}
