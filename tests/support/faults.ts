import { setTimeout as sleep } from "node:timers/promises";
import { DOWN, type Fault } from "./api-proxy";

const answering =
  (status: number, body: string): Fault =>
  async () => ({ status, body });
/** The API has done the work by the time that these spoil its answer. */
const spoiling =
  (spoil: (answer) => unknown): Fault =>
  async (_path, forward) =>
    spoil(await forward());

export const QUICK_FAULTS: Record<string, Fault> = {
  "is down": DOWN,
  "drops the connection after it has committed": spoiling(() => undefined),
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
