import type { Page } from "@playwright/test";

export const FIRST_SCREEN = { width: 390, height: 800 };

/** How many cards stand whole above the tabs, without scrolling. */
export async function wholeDishes(page: Page) {
  const { y: tabsTop } = await page.locator(".tabs").boundingBox();
  const bottoms = await page
    .locator(".cards li")
    .evaluateAll((cards) => cards.slice(0, 10).map((card) => card.getBoundingClientRect().bottom));
  return bottoms.filter((bottom) => bottom <= tabsTop).length;
}
