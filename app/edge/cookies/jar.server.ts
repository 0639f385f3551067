import { parse, serialize } from "cookie";
import { type Secrets, seal, unseal } from "./seal.server";

export interface SignedCookie<Value> {
  readonly name: `${typeof PREFIX}${string}`;
  readonly version: number;
  readonly maxAgeDays: number;
  /** How many browser cookies the value may be split over. */
  readonly parts: 1 | 2;
  pack(value: Value): unknown;
  /** Nothing, for data that it cannot read. */
  unpack(data: unknown, version: number): Value | undefined;
}

const PREFIX = "sufra_";
/** The one signed cookie that says nothing of a visitor's own. */
export const PREFERENCES_NAME = "sufra_preferences";
/** Browsers allow 4,096 bytes, and some count the name and attributes. */
const PART_LENGTH = 3980;
const DAY_SECONDS = 24 * 60 * 60;

/** A request's signed cookies. Writes are seen by later reads, and committed once, at the edge. */
export class CookieJar {
  readonly #received: Record<string, string | undefined>;
  readonly #values = new Map<string, unknown>();
  readonly #changes = new Map<string, string>();

  constructor(
    header: string | null,
    private readonly secrets: Secrets,
    private readonly isSecure: boolean,
  ) {
    this.#received = parse(header ?? "");
  }

  /** Whether the visitor brought, or is being given, any state of their own. */
  get isPersonal(): boolean {
    const names = Object.keys(this.#received);
    return (
      this.#changes.size > 0 ||
      names.some((name) => name.startsWith(PREFIX) && name !== PREFERENCES_NAME)
    );
  }

  read<Value>(cookie: SignedCookie<Value>): Value | undefined {
    if (!this.#values.has(cookie.name)) this.#values.set(cookie.name, this.#open(cookie));
    return this.#values.get(cookie.name) as Value | undefined;
  }

  /** False, with nothing changed, if the value does not fit. */
  write<Value>(cookie: SignedCookie<Value>, value: Value): boolean {
    const maxAge = Math.round(cookie.maxAgeDays * DAY_SECONDS);
    const contents = {
      version: cookie.version,
      expiresAt: Date.now() + maxAge * 1000,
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
    for (const change of this.#changes.values()) headers.append("Set-Cookie", change);
  }

  #open<Value>(cookie: SignedCookie<Value>): Value | undefined {
    const [first = "", second = ""] = partNames(cookie).map((name) => this.#received[name]);
    const sealed = first.length === PART_LENGTH ? first + second : first;
    const contents = unseal(cookie.name, sealed, this.secrets, Date.now());
    return contents && cookie.unpack(contents.data, contents.version);
  }

  #store<Value>(cookie: SignedCookie<Value>, sealed: string, maxAge: number): void {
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

function partNames({ name, parts }: Pick<SignedCookie<unknown>, "name" | "parts">): string[] {
  return parts === 1 ? [name] : [name, `${name}_2`];
}
