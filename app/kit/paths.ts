import type { Order } from "~/domain/order";
import { isCalledOff } from "~/domain/order-codes";
import { isReserveType, type ReserveType, type SellingType, type Way } from "~/domain/selling-type";
import type { Venue } from "~/domain/venue";

export function venuePath(referenceId: string, ...rest: (string | number)[]): string {
  return `/${[referenceId, ...rest].map(encodeURIComponent).join("/")}`;
}

export interface ShopPaths {
  readonly menu: string;
  readonly search: string;
  readonly cart: string;
  readonly cartEdits: string;
  readonly group: string;
  readonly checkout: string;
  readonly area: string;
  readonly time: string;
}

export function shopPaths(referenceId: string, way: Way): ShopPaths {
  const menu = venuePath(referenceId, way);
  return {
    menu,
    search: `${menu}/search`,
    cart: `${menu}/cart`,
    cartEdits: `${menu}/cart/edits`,
    group: `${menu}/group`,
    checkout: `${menu}/checkout`,
    area: `${menu}/area`,
    time: isReserveType(way) ? reservePath(referenceId, way) : `${menu}/time`,
  };
}

/** The not-found page is at one address for all, so it is told which menu to lead back to. */
export function notFoundPath(venue: string, type: Way): string {
  return `/404?${new URLSearchParams({ venue, type })}`;
}

export function venueOfNotFound({ pathname, searchParams }: URL): string | undefined {
  return (pathname === "/404" && searchParams.get("venue")) || undefined;
}

export function billPath(referenceId: string): string {
  return venuePath(referenceId, "bill");
}

export function reservePath(referenceId: string, type: ReserveType): string {
  return venuePath(referenceId, "reservation", type);
}

/** With its secret, it lets any browser in. */
export function orderPath(referenceId: string, id: number, secret?: string): string {
  return withSecret(venuePath(referenceId, "order", id), secret);
}

export function reservationPath(referenceId: string, id: number, secret?: string): string {
  return withSecret(venuePath(referenceId, "reservation", "success", id), secret);
}

function withSecret(path: string, secret: string | undefined): string {
  return secret ? `${path}?ref=${secret}` : path;
}

export function returningTo(path: string, returnTo: string): string {
  return `${path}?${new URLSearchParams({ returnTo })}`;
}

export function itemPath({ menu }: ShopPaths, item: { id: number; categoryId: number }): string {
  return `${menu}/${item.categoryId}/${item.id}`;
}

export function itemAnchor(itemId: number): string {
  return `item-${itemId}`;
}

/** A link to a venue's home that is about one selling type goes on to that type's menu. */
export function enterMenu(url: URL, { referenceId, sellingTypes }: Venue, type: SellingType): void {
  const isHome = url.pathname.split("/").length <= 2;
  if (isHome && sellingTypes.includes(type)) url.pathname = venuePath(referenceId, type);
}

/** An order that goes with a reservation is confirmed on the reservation's page. */
export function confirmationPath(
  { referenceId }: Venue,
  { id, secret, reservationId }: Order,
): string {
  return reservationId
    ? reservationPath(referenceId, reservationId, secret)
    : orderPath(referenceId, id);
}

/** For a customer who has changed their form and sent it again, after this order had been placed. */
export function placedEarlierPath(venue: Venue, order: Order): string {
  return isCalledOff(order.status)
    ? confirmationPath(venue, order)
    : `${orderPath(venue.referenceId, order.id)}?earlier`;
}

/** The desk's own pages, and the owner's. */
export function isDeskPath(address: string): boolean {
  return /^\/desk($|[/?])/.test(address);
}
