import type { Browser } from "@playwright/test";
import { slowPhone } from "./phone";

/** A customer reads for this long before each tap, and takes three times as long over the form. */
const PAUSE_MS = 1000;

/** From a cold link to a placed order, by a customer who never waits for a script. */
export async function wholeJourney(browser: Browser, url: string, javaScriptEnabled: boolean) {
  const { page, session, close } = await slowPhone(browser, { javaScriptEnabled });
  let [requests, bytes] = [0, 0];
  session.on("Network.responseReceived", ({ response }) => {
    if (!response.fromDiskCache && response.encodedDataLength > 0) requests++;
  });
  session.on("Network.requestWillBeSent", ({ redirectResponse }) => {
    if (redirectResponse) requests++;
  });
  session.on("Network.dataReceived", ({ encodedDataLength }) => {
    bytes += encodedDataLength;
  });
  const pause = (times = 1) => new Promise((resolve) => setTimeout(resolve, PAUSE_MS * times));
  const tap = async (selector: string, pauses = 1) => {
    const control = page.locator(`${selector}:not(.unseen):visible`).first();
    await control.waitFor();
    await pause(pauses);
    await control.tap({ noWaitAfter: true });
  };

  const start = performance.now();
  await page.goto(url, { waitUntil: "commit" });
  for (const id of [1, 2]) {
    await tap(`[name=add][value="${id}"]`);
    await page.locator(`#item-${id} :is(.stepper b, [data-taps])`).first().waitFor();
  }
  await tap(".cart-bar");
  await tap(".page .action-bar a");
  await page.locator("[name=name]").fill("Noor");
  await page.locator("[name=phone]").fill("50012345");
  await tap(".place-order button", 3);
  await page.locator(".order-head").waitFor();
  const time = performance.now() - start;
  const lines = await page
    .locator(".bill-lines li")
    .nth(1)
    .waitFor()
    .then(() => page.locator(".bill-lines li").count());
  if (lines !== 2)
    throw new Error(`The order has ${lines} lines, and not the two that were tapped`);
  await close();
  return { time, requests, bytes };
}
