import { z } from "zod";
import type { CookieJar, OfBusiness, SignedCookie } from "./jar.server";
import { schemaCookie } from "./schema-cookie.server";

/** A cookie with the newest few entries, of whichever businesses. They hold secrets, so each is read only for its own. */
export class ListCookie<Entry extends OfBusiness> {
  readonly #cookie: SignedCookie<Entry[]>;
  readonly #limit: number;

  constructor(
    entry: z.ZodType<Entry>,
    { limit, ...settings }: Pick<SignedCookie<Entry[]>, "name" | "lastsMs"> & { limit: number },
  ) {
    this.#cookie = schemaCookie(z.array(entry), settings);
    this.#limit = limit;
  }

  /** Newest first. */
  readAt(cookies: CookieJar, { businessId }: OfBusiness): Entry[] {
    return this.#except(cookies, (entry) => entry.businessId !== businessId);
  }

  add(cookies: CookieJar, entry: Entry, isReplaced: (older: Entry) => boolean): void {
    cookies.write(
      this.#cookie,
      [entry, ...this.#except(cookies, isReplaced)].slice(0, this.#limit),
    );
  }

  remove(cookies: CookieJar, isRemoved: (entry: Entry) => boolean): void {
    const others = this.#except(cookies, isRemoved);
    if (others.length > 0) cookies.write(this.#cookie, others);
    else this.clear(cookies);
  }

  clear(cookies: CookieJar): void {
    cookies.clear(this.#cookie);
  }

  #except(cookies: CookieJar, isLeftOut: (entry: Entry) => boolean): Entry[] {
    return (cookies.read(this.#cookie) ?? []).filter((entry) => !isLeftOut(entry));
  }
}
