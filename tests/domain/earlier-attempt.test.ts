import { expect, test } from "vitest";
import { nextStep } from "~/ordering/earlier-attempt";

test.each([
  ["none", undefined, "send"],
  ["unreachable", undefined, "try-later"],
  ["hidden", false, "log-in"],
  ["hidden", true, "send"],
])("an earlier attempt that is %s (known: %s) leads to %s", (state, isKnown, step) => {
  expect(nextStep({ state, isKnown })).toBe(step);
});

test.each`
  isKnown  | isSame   | isCalledOff | step
  ${false} | ${true}  | ${false}    | ${"show"}
  ${false} | ${false} | ${false}    | ${"show-unchanged"}
  ${false} | ${true}  | ${true}     | ${"show"}
  ${false} | ${false} | ${true}     | ${"show"}
  ${true}  | ${true}  | ${false}    | ${"show"}
  ${true}  | ${false} | ${false}    | ${"send"}
  ${true}  | ${true}  | ${true}     | ${"send"}
  ${true}  | ${false} | ${true}     | ${"send"}
`(
  "one that is found (known: $isKnown, same: $isSame, called off: $isCalledOff) leads to $step",
  ({ step, ...facts }) => {
    expect(nextStep({ state: "found", ...facts })).toBe(step);
  },
);
