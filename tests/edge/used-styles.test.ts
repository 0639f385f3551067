import { expect, test } from "vitest";
import { styleCutter } from "../../workers/storefront/document/used-styles";

const PAGE = '<p class="a b">x</p><i class="c"></i>';

test.each([
  ["a rule with no class stays", "p{top:0}", "p{top:0}"],
  ["a rule for an absent class goes", ".a{top:0}.z{top:1}", ".a{top:0}"],
  ["every class of a selector is needed", ".a .c{top:0}.a .z{top:1}", ".a .c{top:0}"],
  ["a list keeps the selectors that can match", ".z,.a,.y{top:0}", ".a{top:0}"],
  ["a class in brackets is not needed", ".a:not(.z,:is(.y)){top:0}", ".a:not(.z,:is(.y)){top:0}"],
  ["a longer name is another class", ".a-b{top:0}.ab{top:0}", ""],
  [
    "an emptied condition goes",
    "@media print{.z{top:0}}@media screen{.a{top:0}.z{top:1}}",
    "@media screen{.a{top:0}}",
  ],
  [
    "only played animations stay",
    "@keyframes x{to{top:0}}@keyframes y{to{top:1}}.a{animation:x 1s}.z{animation:y 1s}",
    ".a{animation:x 1s}@keyframes x{to{top:0}}",
  ],
])("%s", (_name, css, expected) => {
  expect(styleCutter(css)(PAGE)).toBe(expected);
});

test("each page gets its own rules", () => {
  const cut = styleCutter(".a{top:0}.z{top:1}");
  expect([PAGE, '<p class="z">', PAGE].map(cut)).toEqual([".a{top:0}", ".z{top:1}", ".a{top:0}"]);
});
