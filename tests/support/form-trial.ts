import { expect } from "vitest";
import { type Fault, WORKING } from "./api-proxy";
import type { OpenForm, ReadyForm } from "./every-form";
import { expectUseful } from "./faults";
import type { ProxiedStorefront } from "./proxied-storefront";
import { fieldValue, type Page, Visitor } from "./visitor";

/** Which calls a fault strikes, given whether a call is the one that makes a form's change. */
const REACHES = {
  "every call": () => () => true,
  "its own call": () => (isOwn: boolean) => isOwn,
  "its own call and all that follow": () => {
    let hasBegun = false;
    return (isOwn: boolean) => (hasBegun ||= isOwn);
  },
};

/** Sends the forms at once during the fault. After it, each customer tries again in the way that their page offers. */
export async function sendThrough(
  { origin, proxy, log, reset }: ProxiedStorefront,
  openers: OpenForm[],
  fault: Fault,
  reach: keyof typeof REACHES,
) {
  reset();
  const visits = await Promise.all(
    openers.map(async (open) => {
      const visitor = new Visitor(origin, { "Accept-Language": "en" });
      return { visitor, form: await open(visitor), session: visitor.cookie("session") };
    }),
  );
  const strikes = REACHES[reach]();
  const struck: string[] = [];
  proxy.fault = (path, forward) => {
    if (!strikes(visits.some(({ form }) => form.call.test(path)))) return forward();
    struck.push(path);
    return fault(path, forward);
  };
  const pages = await Promise.all(
    visits.map(({ visitor, form }) => visitor.submit(form.page, form.button, form.typed)),
  );
  proxy.fault = WORKING;
  for (const [index, { visitor, form, session }] of visits.entries()) {
    // A form may not get as far as its own call when every call fails.
    expect(struck).toContainEqual(expect.stringMatching(reach === "every call" ? /./ : form.call));
    expectUseful(pages[index], form.status);
    await form.expectDoneOnce(await tryAgain(visitor, form, pages[index], session));
  }
  expect(log.filter((line) => line.includes("Unexpected failure"))).toEqual([]);
}

async function tryAgain(
  visitor: Visitor,
  { button, typed = {}, page: { path } }: ReadyForm,
  shown: Page,
  session: string | undefined,
) {
  const sendIfAsked = (page: Page, retyped: Record<string, string>) =>
    page.dom.querySelector(button) ? visitor.submit(page, button, retyped) : page;
  if (session && !visitor.cookie("session")) {
    expect(shown.text, shown.path).toContain("You have been logged out");
    // A second passcode could not be had for half a minute.
    visitor.cookies.set(...session);
    return sendIfAsked(await visitor.open(path), typed);
  }
  const link = shown.dom.querySelectorAll("main a").find(({ text }) => text === "Try again");
  const page = link ? await visitor.open(link.getAttribute("href")) : shown;
  const { password, ...kept } = typed;
  if (page.dom.querySelector(button))
    for (const [name, value] of Object.entries(kept))
      expect(fieldValue(page.dom, name), `${page.path} ${name}`).toContain(value);
  return sendIfAsked(page, password ? { password } : {});
}
