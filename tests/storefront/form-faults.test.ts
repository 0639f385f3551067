import { afterAll, describe, expect, inject, test } from "vitest";
import { DOWN } from "../support/api-proxy";
import { formsAt } from "../support/every-form";
import { LOSES_ANSWER } from "../support/faults";
import { sendThrough } from "../support/form-trial";
import { startProxiedStorefront } from "../support/proxied-storefront";

const server = inject("server");

const storefront = await startProxiedStorefront(server);
afterAll(storefront.stop);

describe.each(Object.entries(formsAt(server)))("%s takes effect once", (_name, form) => {
  test("though the API was down", () => sendThrough(storefront, [form], DOWN, "every call"));

  test("though its answer was lost", () =>
    sendThrough(storefront, [form], LOSES_ANSWER, "its own call"));

  test("though its answer was lost as an outage began", () =>
    sendThrough(storefront, [form], LOSES_ANSWER, "its own call and all that follow"));
});

test("a top-up that is sent again is the same purchase", async () => {
  await sendThrough(storefront, [formsAt(server)["topping up"]], LOSES_ANSWER, "its own call");
  const keys = storefront.proxy.calls
    .filter(({ path }) => path.endsWith("wallet/purchase"))
    .map(({ body }) => JSON.parse(body).idempotency_key);
  expect(keys).toEqual([keys[0], keys[0], keys[0]]);
});
