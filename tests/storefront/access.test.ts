import { expect, inject, test } from "vitest";
import routes from "~/routes";
import { v5Headers } from "~/v5/contract/headers";
import { bearersIn, callTable } from "../support/access/calls";
import { browsersIn, routeTable } from "../support/access/routes";
import { openWorld, PRIVATE } from "../support/access/world";

const server = inject("server");
const given = (value, hasSecret) => (typeof value === "function" ? value(hasSecret) : value);
const namesIn = (table) => [...new Set(table.map(([name]) => name))].sort();

/**
 * First everyone tries all that is not theirs, which must show and change nothing. Then those who
 * may do so send the same requests, which shows that each was refused for who sent it.
 */
async function tryTable(world, table, send, isSuccess) {
  const { customer, pending, payment, reservation } = world;
  const secrets = [PRIVATE, customer.phone.slice(4), pending.ref, payment.ref, reservation.ref];
  const tracesIn = (text) => secrets.filter((secret) => text.includes(secret));
  const before = await world.everything();
  for (const row of table) {
    const [name, { others }] = row;
    const answers = await Promise.all(others.map(([caller]) => send(row, caller, false)));
    expect
      .soft(
        answers.map(({ answer, text }, index) => [others[index][0], answer, ...tracesIn(text)]),
        name,
      )
      .toEqual(others);
  }
  expect(await world.everything()).toEqual(before);

  for (const row of table.filter(([, { may }]) => may !== "nobody")) {
    const [name, { may, isPublic }] = row;
    const { answer, text } = await send(row, may, true);
    expect
      .soft(isSuccess(answer, text), `${name} gave ${answer}: ${text.slice(0, 200)}`)
      .toBe(true);
    if (isPublic) expect.soft(tracesIn(text), name).toEqual([]);
  }
  expect(await world.everything()).not.toEqual(before);
}

test("each call of the API is for those whom the table names, and refuses all others", async () => {
  const world = await openWorld(server);
  const [table, bearers] = [await callTable(world), bearersIn(world)];
  const { paths } = (await world.api.call("openapi.json")).body;
  const operations = Object.entries(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map(
      (method) => `${method.toUpperCase()} ${path.slice(1).replace(/{\w+}/g, "{}")}`,
    ),
  );
  expect(namesIn(table)).toEqual(operations.sort());

  const send = async ([name, , values, input = {}], caller, hasSecret) => {
    const [method, pattern] = name.split(" ");
    const [parts, data] = [[...given(values, hasSecret)], given(input, hasSecret)];
    const path = pattern.replaceAll("{}", () => parts.shift());
    const isRead = method === "GET";
    const response = await fetch(
      `${server.api}/${path}?${isRead ? new URLSearchParams(data) : ""}`,
      {
        method,
        headers: v5Headers("en", Date.now(), bearers[caller]),
        body: isRead ? undefined : data instanceof Uint8Array ? data : JSON.stringify(data),
      },
    );
    return { answer: response.status, text: await response.text() };
  };
  await tryTable(world, table, send, (status) => status === 200);
});

test("each route of the storefront is for those whom the table names, and refuses all others", async () => {
  const world = await openWorld(server);
  const table = await routeTable(world);
  const browsers = await browsersIn(world);
  const modulesIn = (entries) =>
    entries.flatMap(({ file, children }) =>
      children ? modulesIn(children) : /routes\/(.*)\.ts/.exec(file)[1],
    );
  expect(namesIn(table)).toEqual(modulesIn(routes).sort());

  const send = async ([, , address, form], caller, hasSecret) => {
    const path = given(address, hasSecret);
    const { status, headers, html } = await browsers[caller].send(path, given(form, hasSecret));
    // A page may repeat its own address.
    const text = [...path.matchAll(/\w{20,}/g)].reduce(
      (rest, [sent]) => rest.replaceAll(sent, ""),
      JSON.stringify(headers) + html,
    );
    return { answer: headers.location?.split("?")[0].split("/").at(-1) ?? status, text };
  };
  const isSuccess = (answer) =>
    answer === 200 || (typeof answer === "string" && !["login", "open"].includes(answer));
  await tryTable(world, table, send, isSuccess);
});
