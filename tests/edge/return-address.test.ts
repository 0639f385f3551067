import { expect, test } from "vitest";
import { checkedReturnAddress } from "~/edge/parameters";

const check = (posted) =>
  checkedReturnAddress(posted, new Request("https://shop.example/demo"), "/fallback");

test("an address on this site is kept, with its anchor", () => {
  expect(check("/demo/car_pickup?page=2#item-4")).toBe("/demo/car_pickup?page=2#item-4");
});

test("what a header cannot hold is encoded", () => {
  expect(check("/demo/شاي\r\nSet-Cookie: a")).toBe("/demo/%D8%B4%D8%A7%D9%8ASet-Cookie:%20a");
});

test.each([
  "https://other.example",
  "//other.example",
  "/\\other.example",
  "/\t/other.example",
  "/.//other.example",
  "/a/..//other.example",
  "javascript:alert(1)",
  "//",
  "",
  null,
])("%j gives way to the fallback", (posted) => {
  expect(check(posted)).toBe("/fallback");
});
