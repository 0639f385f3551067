import type { CDPSession, Page } from "@playwright/test";

/** What sticks out of the window or out of its own box. A list that scrolls sideways is meant to. */
export function overflowing(page: Page) {
  return page.evaluate(() => {
    const width = document.documentElement.clientWidth;
    const isClipped = (element: Element) => {
      for (let box = element; box !== document.body; box = box.parentElement)
        if (!box.matches("dialog") && getComputedStyle(box).overflowX !== "visible") return true;
      return false;
    };
    const found = [...document.querySelectorAll("body *:not(svg *, option)")].filter((element) => {
      if (!element.checkVisibility({ visibilityProperty: true }) || isClipped(element))
        return false;
      const { left, right } = element.getBoundingClientRect();
      const spills =
        element.matches("a, button, label, summary, h1, h2, p, dt, dd") &&
        !element.matches(".cards h3 a") &&
        element.clientWidth > 0 &&
        element.scrollWidth > element.clientWidth + 1;
      return spills || left < -1 || right > width + 1;
    });
    const named = found.map(
      (element) =>
        `${element.localName}.${element.getAttribute("class") ?? ""} ${element.textContent.slice(0, 30)}`,
    );
    return document.documentElement.scrollWidth > width ? ["the page", ...named] : named;
  });
}

const sessions = new WeakMap<Page, CDPSession>();

/** As the browser's own setting for text size does it. */
export async function setTextSize(page: Page, percent: number) {
  const session = sessions.get(page) ?? (await page.context().newCDPSession(page));
  sessions.set(page, session);
  await session.send("Page.setFontSizes", { fontSizes: { standard: (16 * percent) / 100 } });
  await page.waitForFunction(
    `getComputedStyle(document.documentElement).fontSize === "${(16 * percent) / 100}px"`,
  );
}
