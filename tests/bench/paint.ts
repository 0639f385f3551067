import type { Browser } from "@playwright/test";
import { type Arrival, slowPhone } from "./phone";

const entries = (type: string) =>
  `new Promise((resolve) => { const seen = []; new PerformanceObserver((list) => seen.push(...list.getEntries().map((entry) => entry.toJSON()))).observe({ type: "${type}", buffered: true }); setTimeout(() => resolve(seen), 200); })`;
const firstPaintTime = () => performance.getEntriesByName("first-contentful-paint")[0]?.startTime;

export async function firstPaint(browser: Browser, url: string, arrival?: Arrival) {
  const { page, close } = await slowPhone(browser, arrival);
  await page.goto(url, { waitUntil: "commit" });
  // Asking sooner would take the CPU from the page.
  await page.waitForTimeout(600);
  const time = await (await page.waitForFunction(firstPaintTime)).jsonValue();
  await close();
  return time;
}

/** From the finger's lifting to the end of the frame that counts the tap, and of the one with the stepper. */
const TAP_FEEDBACK = `addEventListener("click", ({ timeStamp, target }) => {
  const watch = (name, selector) => requestAnimationFrame(() => target.closest("li").querySelector(selector)
    ? setTimeout(() => { window[name] = performance.now() - timeStamp; })
    : watch(name, selector));
  watch("feedback", "[data-taps], .stepper b");
  watch("stepper", ".stepper b");
}, { capture: true, once: true })`;

/** How long a finger rests on the glass in a quick tap. */
const PRESS_MS = 60;

/** When the last of the pictures that show in the window had arrived. */
const lastPictureTime = () => {
  const shown = [...document.images].filter((picture) => {
    const { top, left, right, width } = picture.getBoundingClientRect();
    return width > 0 && top < innerHeight && left < innerWidth && right > 0;
  });
  return Math.max(
    ...shown.map(({ currentSrc }) => performance.getEntriesByName(currentSrc)[0].responseEnd),
  );
};

/** A whole load of the menu, and then a tap on Add. */
export async function wholeLoad(browser: Browser, url: string) {
  const { page, session, close } = await slowPhone(browser);
  await page.goto(url, { waitUntil: "networkidle" });
  await page.waitForFunction(() => window.cartQueue.onChange, undefined, { polling: 250 });
  const paints = await page.evaluate<{ startTime: number; url: string }[]>(
    entries("largest-contentful-paint"),
  );
  const shifts = await page.evaluate<{ value: number }[]>(entries("layout-shift"));
  const pictures = await page.evaluate(lastPictureTime);
  const add = page.locator("[name=add]").first();
  await add.evaluate((button) => button.scrollIntoView({ block: "center" }));
  await page.waitForTimeout(1500);
  const { x, y, width, height } = await add.boundingBox();
  await page.evaluate(TAP_FEEDBACK);
  const touchPoints = [{ x: x + width / 2, y: y + height / 2 }];
  await session.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
  await new Promise((resolve) => setTimeout(resolve, PRESS_MS));
  await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await page.waitForTimeout(500);
  await page.waitForFunction(() => window.stepper, undefined, { polling: 250 });
  const [tap, stepper] = await page.evaluate<number[]>("[window.feedback, window.stepper]");
  await close();
  return {
    largest: paints.at(-1).startTime,
    isPictureLargest: Boolean(paints.at(-1).url),
    pictures,
    shift: shifts.reduce((sum, { value }) => sum + value, 0),
    tap,
    stepper,
  };
}
