import { parse, serialize } from "cookie";
import type { z } from "zod";
import { reseal, type Secrets, seal, unseal } from "./seal.server";

export interface SignedCookie<Value> {
  readonly name: `${typeof PREFIX}${string}`;
  readonly version: number;
  readonly lastsMs: number;
  /** What is stored. A value of any other shape counts as absent. */
  readonly schema: z.ZodType<Value>;
  /** One browser cookie's worth, unless this says otherwise. A longer value is split over two. */
  readonly maxBytes?: number;
}

const PREFIX = "sufra_";
const SECOND_PART = "_2";
/** Browsers allow 4,096 bytes, and some count the name and attributes. */
export const PART_BYTES = 3980;

/** A request's signed cookies. Writes are seen by later reads, and committed once, at the edge. */
export class CookieJar {
  readonly #received: Record<string, string | undefined>;
  /** Each cookie as it now stands, with its parts joined. */
  readonly #sealed = new Map<string, string>();
  readonly #values = new Map<string, unknown>();
  /** When each cookie that must be sent expires. */
  readonly #changes = new Map<string, number>();
  #writeCount = 0;

  constructor(
    header: string | null,
    private readonly secrets: Secrets,
    private readonly isSecure: boolean,
  ) {
    this.#received = parse(header ?? "");
    for (const [name, first = ""] of Object.entries(this.#received)) {
      if (!name.startsWith(PREFIX) || name.endsWith(SECOND_PART) || !/^[\w.]+$/.test(name))
        continue;
      const second = first.length === PART_BYTES ? this.#received[name + SECOND_PART] : "";
      this.#sealed.set(name, first + (second ?? ""));
    }
  }

  get names(): string[] {
    return [...this.#sealed.keys()];
  }

  /** What the browser's next Cookie header will spend on them. */
  get bytes(): number {
    return [...this.#sealed]
      .flatMap(([name, sealed]) => partsOf(name, sealed))
      .reduce((sum, [name, part]) => sum + (part ? `${name}=${part}; `.length : 0), 0);
  }

  get changedNames(): string[] {
    return [...this.#changes.keys()];
  }

  get writeCount(): number {
    return this.#writeCount;
  }

  read<Value>({ name, version, schema }: SignedCookie<Value>): Value | undefined {
    if (!this.#values.has(name)) {
      const contents = unseal(name, this.#sealed.get(name) ?? "", this.secrets, Date.now());
      const isReadable = contents?.version === version;
      this.#values.set(name, isReadable ? schema.safeParse(contents.data).data : undefined);
    }
    return this.#values.get(name) as Value | undefined;
  }

  /** False, with nothing changed, if the value does not fit. One that is too long may still shrink. */
  write<Value>(cookie: SignedCookie<Value>, value: Value): boolean {
    const { name, version, lastsMs, maxBytes = PART_BYTES } = cookie;
    const expiresAt = Date.now() + lastsMs;
    const sealed = seal(name, { version, expiresAt, data: value }, this.secrets);
    if (sealed.length > Math.max(maxBytes, this.#sealed.get(name)?.length ?? 0)) return false;
    this.#sealed.set(name, sealed);
    this.#values.set(name, value);
    this.#noteChange(name, expiresAt);
    return true;
  }

  clear(name: string): void {
    this.#values.set(name, undefined);
    if (this.#sealed.delete(name)) this.#noteChange(name, 0);
  }

  /** Each keeps its expiry. An older secret can then be dropped without logging its holder out. */
  signWithNewestSecret(): void {
    for (const [name, sealed] of this.#sealed) {
      const renewal = reseal(name, sealed, this.secrets, Date.now());
      if (!renewal) continue;
      this.#sealed.set(name, renewal.sealed);
      this.#noteChange(name, renewal.expiresAt);
    }
  }

  commit(headers: Headers): void {
    const attributes = {
      path: "/",
      httpOnly: true,
      sameSite: "lax",
      secure: this.isSecure,
    } as const;
    for (const [whole, expiresAt] of this.#changes) {
      const seconds = Math.ceil((expiresAt - Date.now()) / 1000);
      for (const [name, part] of partsOf(whole, this.#sealed.get(whole) ?? "")) {
        if (!part && this.#received[name] === undefined) continue;
        const maxAge = part ? seconds : 0;
        headers.append("Set-Cookie", serialize(name, part, { ...attributes, maxAge }));
      }
    }
  }

  #noteChange(name: string, expiresAt: number): void {
    this.#changes.set(name, expiresAt);
    this.#writeCount++;
  }
}

function partsOf(name: string, sealed: string): [name: string, part: string][] {
  return [
    [name, sealed.slice(0, PART_BYTES)],
    [name + SECOND_PART, sealed.slice(PART_BYTES)],
  ];
}
