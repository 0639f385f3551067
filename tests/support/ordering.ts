import { TEA } from "./api";
import type { Page, Visitor } from "./visitor";

export const NOOR = { name: "Noor", phone: "5001 2345" };
export const NOOR_AT_HOME = { ...NOOR, address_street: "Palm Street", address_house_number: "7" };

export function placeOrder(guest: Visitor, page: Page, typed: Record<string, string> = {}) {
  return guest.submit(page, "[value=place-order]", typed);
}

export function problemsOn({ dom }: Page) {
  return dom.querySelectorAll(".error-summary li").map(({ text }) => text);
}

/** Adds a tea, and gives the checkout form with a note typed in it. */
export async function readyToOrder(guest: Visitor, menu: string) {
  await guest.open(menu, { add: TEA });
  return guest.checkoutForm(menu, { note: "Gate 2" });
}
