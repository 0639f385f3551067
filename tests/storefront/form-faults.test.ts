import { beforeAll, describe, expect, inject, test } from "vitest";
import { apiAt } from "../support/api";
import { DOWN } from "../support/api-proxy";
import { customersAt } from "../support/customers";
import { formsAt } from "../support/every-form";
import { LOSES_ANSWER } from "../support/faults";
import { sendThrough } from "../support/form-trial";
import { NOOR, problemsOn } from "../support/ordering";
import { type ProxiedStorefront, startProxiedStorefront } from "../support/proxied-storefront";
import { at, DAY, openBistro } from "../support/reservations";
import { Visitor } from "../support/visitor";

const server = inject("server");

let storefront: ProxiedStorefront;
beforeAll(async () => {
  storefront = await startProxiedStorefront(server);
  return storefront.stop;
});

describe.each(Object.entries(formsAt(server)))("%s takes effect once", (_name, form) => {
  test("though the API was down", () => sendThrough(storefront, [form], DOWN, "every call"));

  test("though its answer was lost", () =>
    sendThrough(storefront, [form], LOSES_ANSWER, "its own call"));

  test("though its answer was lost as an outage began", () =>
    sendThrough(storefront, [form], LOSES_ANSWER, "its own call and all that follow"));
});

test("a customer whom the outage has logged out is told of their reservation, and may make another", async () => {
  storefront.reset();
  const tables = [1, 2].map((name) => ({ name, seats: 2 }));
  const venue = await openBistro(apiAt(server), { tables });
  const customer = new Visitor(storefront.origin);
  await customersAt(server).logInAs(customer, `/${venue.id}/profile`);
  const openForm = () => customer.open(`${venue.form}?date=${DAY}`);
  const reserve = (form, time) =>
    customer.submit(form, ".button[value=reserve]", { ...NOOR, time: at(time) });

  const form = await openForm();
  storefront.proxy.fault = LOSES_ANSWER;
  await reserve(form, "19:00");
  await customer.send(`/${venue.id}/account`);
  storefront.reset();
  expect(problemsOn(await reserve(await openForm(), "19:00"))).toEqual([
    "This reservation has already been made from an account. Log in to see it.",
  ]);
  expect(await venue.listed()).toHaveLength(1);
  expect((await reserve(await openForm(), "21:00")).text).toContain("Reservation #2");
});
