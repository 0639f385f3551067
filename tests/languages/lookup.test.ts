import { expect, test } from "vitest";
import { lookUpIn } from "~/domain/messages";
import { messageFile } from "../support/messages";

const t = lookUpIn(messageFile("ar"), "ar");

test("the browser's lookup picks the plural form", () => {
  expect([1, 2, 3, 11].map((count) => t("common.itemCount", { count }))).toEqual([
    "صنف واحد",
    "صنفان",
    "3 أصناف",
    "11 صنفًا",
  ]);
});

test("a value stays text", () => {
  expect(t("card.add", { name: "$& {{name}}" })).toBe("أضف $& {{name}}");
});

test("a missing message shows its key", () => {
  expect(lookUpIn({}, "en")("cart.title")).toBe("cart.title");
});
