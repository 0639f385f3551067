import { expect, test, vi } from "vitest";
import { inLogScope, log } from "~/log/log.server";
import { describeError } from "~/log/scrub";

test.each([
  ["The number +965 5001 2345 is unverified", "The number … is unverified"],
  ["No mailbox for noor@example.com here", "No mailbox for … here"],
  ["Invalid key sk_test_4eC39HqLyjWDarjtT1zdp7dc", "Invalid key …"],
  ['Unexpected token, "Noor, Gate 2" is not valid JSON', "Unexpected token, … is not valid JSON"],
  [
    "Failed query: insert into orders\nparams: Noor,Gate 2\nBlock 4",
    "Failed query: insert into orders",
  ],
  ["Status 503", "Status 503"],
])("an error that says %j is logged as %j", (message, logged) => {
  expect(describeError(new Error("Outer", { cause: new Error(message) }))).toBe(
    `Error: Outer ← Error: ${logged}`,
  );
});

test("a line is JSON with its request's id, and one below the level is left out", async () => {
  const [info, error] = (["info", "error"] as const).map((level) =>
    vi.spyOn(console, level).mockImplementation(() => undefined),
  );
  await inLogScope({ worker: "api", requestId: "one", level: "warn" }, async () => {
    await Promise.resolve();
    log("info", "Quiet");
    log("error", "Loud", { order: 7 }, new Error('For "Noor"\n    at home'));
  });
  expect(info).not.toHaveBeenCalled();
  const line = JSON.parse(error.mock.calls[0][0]);
  expect(line).toMatchObject({
    level: "error",
    worker: "api",
    requestId: "one",
    event: "Loud",
    order: 7,
  });
  expect(line.stack[0]).toContain("log.test.ts");
});
