import { Worker } from "node:worker_threads";
import { expect, test } from "vitest";
import { ignoreLateWakeUps } from "../../cli/local/late-wake-ups";

test("a wait outlasts a signal that comes before its answer", async () => {
  ignoreLateWakeUps();
  const cells = new Int32Array(new SharedArrayBuffer(4));
  // It answers only to a waiter that it has woken once and found waiting again.
  const worker = new Worker(
    `const cells = require("node:worker_threads").workerData;
    for (let woken = 0; woken < 2; ) woken += Atomics.notify(cells, 0);
    Atomics.store(cells, 0, 1);
    Atomics.notify(cells, 0);`,
    { eval: true, workerData: cells },
  );
  Atomics.wait(cells, 0, 0);
  const answer = Atomics.load(cells, 0);
  await worker.terminate();
  expect(answer).toBe(1);
});
