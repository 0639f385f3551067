import { beforeAll, describe, test } from "vitest";
import { formsAt, type OpenForm } from "../support/every-form";
import { QUICK_FAULTS, SLOW_FAULTS } from "../support/faults";
import { sendThrough } from "../support/form-trial";
import { type ProxiedStorefront, startProxiedStorefront } from "../support/proxied-storefront";
import { startWithStandIns } from "../support/server";

let storefront: ProxiedStorefront;
let forms: OpenForm[];
beforeAll(async () => {
  const server = await startWithStandIns();
  storefront = await startProxiedStorefront(server.addresses);
  forms = Object.values(formsAt(server.addresses));
  return () => storefront.stop().then(server.stop);
});

describe.each(Object.entries({ ...QUICK_FAULTS, ...SLOW_FAULTS }))(
  "when the API %s",
  (_name, fault) => {
    test.each(["every call", "its own call"] as const)(
      "on %s, every form takes effect once",
      (reach) => sendThrough(storefront, forms, fault, reach),
    );
  },
);
