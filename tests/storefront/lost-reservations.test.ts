import { afterAll, expect, inject, test } from "vitest";
import { apiAt } from "../support/api";
import { DOWN, onCalls } from "../support/api-proxy";
import { customersAt } from "../support/customers";
import { LOSES_ANSWER } from "../support/faults";
import { NOOR, problemsOn } from "../support/ordering";
import { startProxiedStorefront } from "../support/proxied-storefront";
import { at, DAY, openBistro } from "../support/reservations";
import { fieldValue, Visitor } from "../support/visitor";

const server = inject("server");

const storefront = await startProxiedStorefront(server);
afterAll(storefront.stop);

/** At a bistro with one table. */
async function arrive({ logsIn = false } = {}) {
  storefront.reset();
  const venue = await openBistro(apiAt(server));
  const customer = new Visitor(storefront.origin);
  if (logsIn) await customersAt(server).logInAs(customer, `/${venue.id}/profile`);
  const openForm = () => customer.open(`${venue.form}?date=${DAY}`);
  const reserve = (form, time = "19:00") =>
    customer.submit(form, ".button[value=reserve]", { ...NOOR, time: at(time) });
  const reserveUnanswered = async (fault = LOSES_ANSWER) => {
    const form = await openForm();
    storefront.proxy.fault = onCalls(/reserve-table$/, fault);
    expect((await reserve(form)).status).toBe(503);
    storefront.reset();
  };
  return { venue, customer, openForm, reserve, reserveUnanswered };
}

test("a lost reservation that took the last table is still on the form, and is found by it", async () => {
  const { venue, customer, reserveUnanswered } = await arrive();
  await reserveUnanswered();
  const page = await customer.submit(await customer.open(venue.form), ".button[value=reserve]");
  expect(page.text).toMatch(/Reservation #1.*7:00/);
  expect(await venue.listed()).toHaveLength(1);
});

test("one that never arrived loses its time to whoever took it since", async () => {
  const { venue, openForm, reserve, reserveUnanswered } = await arrive();
  await reserveUnanswered(DOWN);
  await venue.reserve("19:00");
  const page = await reserve(await openForm());
  expect([problemsOn(page), page.dom.querySelector(`[value="${at("19:00")}"]`)]).toEqual([
    ["That time is no longer free. Choose another."],
    null,
  ]);
});

test("a customer whom the outage has logged out is told of it, and may make another", async () => {
  const { venue, customer, openForm, reserve, reserveUnanswered } = await arrive({ logsIn: true });
  await reserveUnanswered();
  storefront.proxy.fault = DOWN;
  await customer.send(`/${venue.id}/account`);
  storefront.reset();
  const told = await reserve(await openForm());
  expect([problemsOn(told), fieldValue(told.dom, "date")]).toEqual([
    ["This reservation has already been made from an account. Log in to see it."],
    DAY,
  ]);
  expect(await venue.listed()).toHaveLength(1);
  expect((await reserve(told, "21:00")).text).toContain("Reservation #2");
});

test("a customer who finds it in their history and cancels it can reserve that time anew", async () => {
  const { venue, customer, openForm, reserve, reserveUnanswered } = await arrive({ logsIn: true });
  await reserveUnanswered();
  const { dom } = await customer.open(`/${venue.id}/reservation/history`);
  const found = await customer.open(dom.querySelector(".row-link").getAttribute("href"));
  await customer.submit(found, "[value=cancel-reservation]");
  expect((await reserve(await openForm())).text).toMatch(/Reservation #2.*Waiting for the venue/);
});

test("with no answer lost, two tabs make two reservations", async () => {
  const { customer, openForm, reserve } = await arrive();
  const first = await customer.submit(await openForm(), "[value=update]", { party: "4" });
  const second = await openForm();
  expect((await reserve(first)).text).toContain("Reservation #1");
  expect((await reserve(second, "21:00")).text).toContain("Reservation #2");
});

test("one whose answer never reached the browser is not made again from a reloaded form", async () => {
  const { venue, customer, openForm, reserve } = await arrive();
  const form = await openForm();
  await customer.copy().submit(form, ".button[value=reserve]", { ...NOOR, time: at("19:00") });
  expect((await reserve(await openForm(), "21:00")).text).toMatch(
    /later changes.*Reservation #1|Reservation #1.*7:00/,
  );
  expect(await venue.listed()).toHaveLength(1);
  expect((await reserve(await openForm(), "21:00")).text).toContain("Reservation #2");
});
