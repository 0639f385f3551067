import { createHash } from "node:crypto";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { z } from "zod";
import { DAY_MS } from "~/domain/duration";
import { CookieJar, PREFERENCES_NAME } from "~/edge/cookies/jar.server";
import { schemaCookie } from "~/edge/cookies/schema-cookie.server";
import { headerOf, sentBy } from "../support/cookie-headers";

const NOTE = schemaCookie(z.string(), { name: "sufra_note", lastsMs: 30 * DAY_MS, parts: 2 });
const PREFERENCES = schemaCookie(z.string(), { name: PREFERENCES_NAME, lastsMs: 30 * DAY_MS });
const LONG = createHash("shake256", { outputLength: 4500 }).digest("base64");

beforeEach(() => void vi.useFakeTimers({ now: Date.UTC(2027, 0, 1) }));
afterEach(() => vi.useRealTimers());

const rotated = (header: string) => new CookieJar(header, ["new", "old", "oldest"], false);
const readByNew = (sent: string[]) => new CookieJar(headerOf(sent), ["new"], false).read(NOTE);

function signedBy(secret: string, value = "kept", cookie = NOTE) {
  const jar = new CookieJar("", [secret], false);
  jar.write(cookie, value);
  return headerOf(sentBy(jar));
}

test.each([
  ["old", 1, "kept"],
  ["oldest", 2, LONG],
])("a page signs anew what %s signed in %i parts, and keeps its expiry", (secret, parts, value) => {
  const header = signedBy(secret, value);
  vi.advanceTimersByTime(29 * DAY_MS);
  const sent = sentBy(rotated(header));
  expect(sent).toEqual(Array(parts).fill(expect.stringContaining("; Max-Age=86400;")));
  expect([readByNew(sent), sentBy(rotated(headerOf(sent)))]).toEqual([value, []]);
  vi.advanceTimersByTime(DAY_MS);
  expect([readByNew(sent), sentBy(rotated(header))]).toEqual([undefined, []]);
});

test("what the request writes or clears is not put back", () => {
  const [written, cleared] = [rotated(signedBy("old", LONG)), rotated(signedBy("old"))];
  written.write(NOTE, "newer");
  cleared.clear(NOTE);
  expect([readByNew(sentBy(written)), headerOf(sentBy(cleared))]).toEqual(["newer", "sufra_note="]);
});

test("nothing is signed anew for a data request, or for a secret that is not listed", () => {
  expect(sentBy(rotated(signedBy("old")), "application/json")).toEqual([]);
  expect(sentBy(rotated(signedBy("another")))).toEqual([]);
});

test("only a page that renews a visitor's preferences is kept out of the shared cache", () => {
  const headers = ["", ...["new", "old"].map((secret) => signedBy(secret, "dark", PREFERENCES))];
  expect(headers.map((header) => rotated(header).isPersonal)).toEqual([false, false, true]);
});
