import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { DOWN, type Fault } from "./api-proxy";
import { RAW_KEY } from "./messages";
import type { Page } from "./visitor";

const answering =
  (status: number, body: string): Fault =>
  async () => ({ status, body });
/** The API has done the work by the time that these spoil its answer. */
const spoiling =
  (spoil: (answer) => unknown): Fault =>
  async (_path, forward) =>
    spoil(await forward());

export const LOSES_ANSWER = spoiling(() => undefined);

export const QUICK_FAULTS: Record<string, Fault> = {
  "is down": DOWN,
  "drops the connection after it has committed": LOSES_ANSWER,
  "drops the connection within its answer": spoiling((answer) => ({ ...answer, cut: "drop" })),
  "answers 429": answering(429, '{"message":"Slow down"}'),
  "answers 500": answering(500, "{}"),
  "answers HTML": answering(200, "<html>Maintenance"),
  "answers cut-off JSON": spoiling(({ status, body }) => ({ status, body: body.slice(0, -9) })),
  "answers an empty object": spoiling(() => ({ status: 200, body: "{}" })),
  "answers a list": spoiling(() => ({ status: 200, body: "[1]" })),
  "answers null": spoiling(() => ({ status: 200, body: "null" })),
  "answers its fields with the wrong types": spoiling(({ body }) => ({
    status: 200,
    body: JSON.stringify(
      Object.fromEntries(
        Object.keys(JSON.parse(body)).map((key) => [key, key === "error" ? 0 : 7]),
      ),
    ),
  })),
};

export const SLOW_FAULTS: Record<string, Fault> = {
  hangs: () => new Promise(() => {}),
  "hangs within its answer": spoiling((answer) => ({ ...answer, cut: "hang" })),
  "takes 3.5 s over each answer": (_path, forward) => sleep(3500).then(forward),
};

/** Not a crash, and with something to read and a way on. */
export function expectUseful({ status, text, dom, path }: Page, outageStatus = 503) {
  expect([200, 502, outageStatus], path).toContain(status);
  expect(dom.querySelector("main h1")?.text, path).toBeTruthy();
  expect(dom.querySelectorAll("a[href]").length, path).toBeGreaterThan(0);
  expect(text, path).not.toMatch(/undefined|NaN|\[object|Error:|Maintenance/);
  expect(
    dom
      .querySelectorAll("main :is(h1, h2, p, a, li, button, label, legend, summary, option)")
      .map((part) => part.text)
      .join(" "),
    path,
  ).not.toMatch(RAW_KEY);
  if (status !== 200) expect(text, path).toMatch(/try (again|later)/i);
}
